// What the solver may leave out, and the rules for which that is right.
#pragma once

#include "table/rules/deck.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

// Whether every rule has its default, but for those named and those that only choose the puzzles, what is
// stored, and which values a step may give. Each shortcut names the rules that it is known to be right for,
// so any use of a new rule turns them all off.
template <typename... Type>
bool changes_only(const Rules& rules, Type Rules::*... named) {
  Rules known;
  const auto take = [&](auto... members) { ((known.*members = rules.*members), ...); };
  take(&Rules::deck, &Rules::faces, &Rules::cards, &Rules::targets, &Rules::draw, &Rules::target_card,
       &Rules::use, &Rules::dedup, &Rules::keep, &Rules::power_limit, &Rules::fractions, &Rules::negatives,
       named...);
  return known == rules;
}

// Whether each writing has a twin of the same form, with no more brackets, whose steps give their magnitudes.
// It takes `+`, and the freedom to write 5-3 for 3-5; and no card, target or power may have a use for a sign.
inline bool has_positive_twins(const Rules& rules) {
  return changes_only(rules, &Rules::operators, &Rules::aces, &Rules::factorial, &Rules::roots, &Rules::join,
                      &Rules::brackets) &&
         rules.allows(Operator::add) && (rules.operators & ~kFourOperators) == 0 && !has_signs(rules);
}

// Magnitudes only: no negative value is planned. `keep = all` must still tell whether a puzzle can do without
// `+` by going below zero, and `Avoidable` does not count the brackets that this takes.
inline bool plans_magnitudes_only(const Rules& rules) {
  return has_positive_twins(rules) && !(rules.brackets && rules.keep == Keep::all);
}

// A step such as 0*x or 1^x swallows x whatever it is worth, so every value of x's cards would have to be
// listed. When one solution is enough, the same cards can be swallowed one at a time instead: 0*a*b*c,
// ((1^a)^b)^c, and for x^0, if the order is free, ((a^0)^b)^c.
class SingleSwallowing {
 public:
  explicit SingleSwallowing(const Rules& rules)
      : rules_(rules),
        on_(rules.keep != Keep::all &&
            changes_only(rules, &Rules::operators, &Rules::order, &Rules::aces, &Rules::factorial,
                         &Rules::roots, &Rules::join, &Rules::brackets)) {}

  bool replaces(Operator op, Fraction swallower, bool on_left) const {
    if (!on_) return false;
    if (swallower == 1) return op == Operator::power && on_left;
    if (!swallower.is_zero()) return false;
    if (op == Operator::power && !on_left) return rules_.order == Order::any;
    return rules_.allows(Operator::multiply) &&
           (op == Operator::multiply || (on_left && (op == Operator::divide || op == Operator::power)));
  }

 private:
  const Rules& rules_;
  bool on_;
};

// The bitset engine's sets hold the magnitudes of whole numbers, and no more than one way to each.
inline bool sets_of_wholes_are_enough(const Rules& rules) {
  return changes_only(rules) && rules.keep != Keep::all && !rules.fractions && !has_signs(rules);
}

}  // namespace make24
