#include "make24/hint.hpp"

#include "make24/table.hpp"
#include "rules/cite.hpp"
#include "rules/operators.hpp"

namespace make24 {

Result<Hint> hint(const Table& table, std::span<const Fraction> values, int target) {
  const Rules& rules = table.rules();
  if (const Status status = admit_target(rules, target); !status) return status.error();
  if (values.size() > static_cast<std::size_t>(rules.cards)) {
    return Error{ErrorCode::outside_rules, std::to_string(values.size()) +
                                               " values given, but a hand has fewer" + cite(rules, "cards")};
  }
  for (const Fraction value : values) {
    if (allows_value(rules, value)) continue;
    return Error{ErrorCode::outside_rules,
                 to_string(value) + " cannot come up in this game" +
                     cite(rules, rules.fractions || value.is_whole() ? "negatives" : "fractions")};
  }
  return hint(rules, values, target);
}

}  // namespace make24
