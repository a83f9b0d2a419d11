// Messages that name the rule behind a refusal.
#pragma once

#include <string>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// " (deck = 1-13x4)".
std::string cite(const Rules& rules, std::string_view key);

}  // namespace make24
