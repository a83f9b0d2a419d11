// The languages of the messages that a player sees.
#pragma once

#include <string_view>

#include "make24/result.hpp"

namespace make24 {

enum class Language {
  en,  // English
  zh,  // Simplified Chinese
};

// The enumerator's own name.
std::string_view to_string(Language language);
// Reads "en" or "zh". What follows in a locale's name, as in "zh-CN" or "en_GB.UTF-8", is ignored.
Result<Language> parse_language(std::string_view text);

}  // namespace make24
