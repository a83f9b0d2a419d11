// Filling in the Mustache files of templates/.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

using Fields = nlohmann::json;
using Rows = std::vector<Fields>;

// {{name}} escapes its text for HTML. {{{name}}} does not, and is never for a user's text. A section is left
// out for false, null, an empty list or empty text.
std::string fill(std::string_view source, const Fields& fields);

}  // namespace make24
