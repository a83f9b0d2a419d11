// One function for each kind of error.
#pragma once

#include <string_view>

#include "make24/result.hpp"

namespace make24 {

Error bad_input(std::string_view message);
Error outside_rules(std::string_view message);
Error too_large(std::string_view message);

}  // namespace make24
