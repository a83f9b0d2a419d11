// What the general engine may leave out, and the rules for which that is right.
#pragma once

#include "table/rules/deck.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

// Magnitudes only: no negative value is planned. That is right when each writing has a twin of the same form
// whose steps give their magnitudes. It takes `+`, and the freedom to write 5-3 for 3-5; and no card, target
// or power may have a use for a sign.
inline bool plans_magnitudes_only(const Rules& rules) {
  constexpr unsigned kBlindToSign =
      kFourOperators | bit(Operator::factorial) | bit(Operator::root) | bit(Operator::join);
  return !rules.negatives ||
         (rules.allows(Operator::add) && (rules.allowed_operators() & ~kBlindToSign) == 0 &&
          rules.order == Order::any && !has_signs(rules));
}

// A step such as 0*x or 1^x swallows x whatever it is worth, so every value of x's cards would have to be
// listed. When one solution is enough, the same cards can be swallowed one at a time instead: 0*a*b*c,
// ((1^a)^b)^c, and for x^0, if the order is free, ((a^0)^b)^c.
inline bool can_swallow_singly(const Rules& rules, Operator op, Fraction swallower, bool on_left) {
  if (rules.keep == Keep::all) return false;
  if (swallower == 1) return op == Operator::power && on_left;
  if (!swallower.is_zero()) return false;
  if (op == Operator::power && !on_left) return rules.order == Order::any;
  return rules.allows(Operator::multiply) &&
         (op == Operator::multiply || (on_left && (op == Operator::divide || op == Operator::power)));
}

}  // namespace make24
