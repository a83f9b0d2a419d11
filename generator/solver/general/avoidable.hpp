// Which operators, and whether fractions, a value can be made without. A puzzle needs all the others.
#pragma once

#include <cstdint>
#include <limits>

#include "table/rules/operators.hpp"

namespace make24 {

// Sets of things that some writing does without: bit(op) for each operator, and kFractions.
struct Avoidable {
  using Set = std::uint16_t;
  static constexpr unsigned kFractions = 1U << std::tuple_size_v<decltype(kOperatorTable)>;
  static constexpr unsigned kEverything = 2 * kFractions - 1;
  static_assert(kEverything <= std::numeric_limits<Set>::max());

  Set itself = 0;
  // The same for writings of the value's negative. The forest usually holds only magnitudes, but a solution
  // may avoid `+` by going below zero: 20+(3-1)*2 is also 20-(1-3)*2.
  Set negated = 0;

  void merge(Avoidable other) {
    itself |= other.itself;
    negated |= other.negated;
  }

  // One step, before `at` is applied to its result. An operand that the step lacks avoids everything.
  static Avoidable step(Operator op, Avoidable a, Avoidable b) {
    const unsigned alike = a.itself & b.itself;
    const unsigned unlike = (a.itself & b.negated) | (a.negated & b.itself);
    const unsigned both_negated = a.negated & b.negated;
    const unsigned no_plus = ~bit(Operator::add);
    const unsigned no_minus = ~bit(Operator::subtract);
    const auto of = [](unsigned positive, unsigned negative) {
      return Avoidable{static_cast<Set>(positive), static_cast<Set>(negative)};
    };
    switch (row_of(op).chain) {
      case Chain::product:
        return of((alike | both_negated) & ~bit(op), unlike & ~bit(op));
      case Chain::sum:
        if (is_inverse(op)) return step(Operator::add, a, {b.negated, b.itself});
        return of((alike & no_plus) | (unlike & no_minus), (both_negated & no_plus) | (unlike & no_minus));
      case Chain::none:
        break;
    }
    return of(alike & ~bit(op), 0);
  }

  // `mirrored`: negatives are allowed but left out of the forest.
  Avoidable at(Fraction value, bool mirrored) const {
    const unsigned possible = value.is_whole() ? kEverything : kEverything & ~kFractions;
    const unsigned other_sign = !mirrored ? 0 : value.is_zero() ? itself | negated : negated;
    return {static_cast<Set>((value.is_zero() ? itself | other_sign : itself) & possible),
            static_cast<Set>(other_sign & possible)};
  }
};

}  // namespace make24
