// Help with a mistyped name.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace make24 {

// "; did you mean 'solve'?", or nothing if no known name is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace make24
