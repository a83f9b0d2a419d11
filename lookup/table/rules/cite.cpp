#include "table/rules/cite.hpp"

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

}  // namespace make24
