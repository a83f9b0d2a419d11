#include "core/cite.hpp"

namespace make24 {

std::string cite(const Rules& rules, std::string_view key) {
  constexpr std::size_t kLongest = 60;
  std::string text;
  for (RuleText& rule : describe(rules)) {
    if (rule.key != key) continue;
    if (rule.value.size() > kLongest) rule.value.erase(kLongest).append("...");
    text.append(" (").append(key).append(" = ").append(rule.value).append(")");
  }
  return text;
}

Status admit_target(const Rules& rules, int target) {
  if (rules.has_target(target)) return Done{};
  return Error{ErrorCode::outside_rules, std::to_string(target) + " is not a target" + cite(rules, "target")};
}

}  // namespace make24
