// Messages that name the rule behind a refusal.
#pragma once

#include <string>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// " (deck = 1-13x4)".
std::string cite(const Rules& rules, std::string_view key);
// Fails with ErrorCode::outside_rules unless the target is one of the rules' targets.
Status admit_target(const Rules& rules, int target);

}  // namespace make24
