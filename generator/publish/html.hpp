// Small pieces of a page.
#pragma once

#include <string>
#include <string_view>

#include "support/escape.hpp"

namespace make24 {

// `opening` is the tag's name and its attributes. `inner` is already HTML.
inline std::string element(const std::string& opening, const std::string& inner) {
  return "<" + opening + ">" + inner + "</" + opening.substr(0, opening.find(' ')) + ">";
}

inline std::string text_element(const std::string& opening, std::string_view text) {
  return element(opening, escape_html(text));
}

inline std::string attribute(const std::string& name, std::string_view value) {
  return " " + name + "=\"" + escape_html(value) + "\"";
}

}  // namespace make24
