// Which operators, and whether fractions, a value cannot be made without.
#pragma once

#include <cstdint>

#include "rules/operators.hpp"

namespace make24 {

// Sets of things that some writing does without: bit(op) for each operator, and kFractions.
struct Spare {
  static constexpr unsigned kFractions = 1U << kOperators.size();
  static constexpr unsigned kEverything = 2 * kFractions - 1;

  std::uint8_t itself = 0;
  // The same for writings of the value's negative. The forest usually holds only magnitudes, but a solution
  // may avoid `+` by going below zero: 20+(3-1)*2 is also 20-(1-3)*2.
  std::uint8_t negated = 0;

  static Spare card(Fraction value, bool mirrored) { return Spare{kEverything, 0}.at(value, mirrored); }

  void merge(Spare other) {
    itself |= other.itself;
    negated |= other.negated;
  }

  // One step, before `at` is applied to its result.
  static Spare step(Operator op, Spare a, Spare b) {
    const auto pack = [](unsigned positive, unsigned negative) {
      return Spare{static_cast<std::uint8_t>(positive), static_cast<std::uint8_t>(negative)};
    };
    if (!is_additive(op)) {
      return pack(((a.itself & b.itself) | (a.negated & b.negated)) & ~bit(op),
                  ((a.itself & b.negated) | (a.negated & b.itself)) & ~bit(op));
    }
    if (op == Operator::subtract) b = {b.negated, b.itself};
    const unsigned by_minus = ((a.itself & b.negated) | (a.negated & b.itself)) & ~bit(Operator::subtract);
    return pack((a.itself & b.itself & ~bit(Operator::add)) | by_minus,
                (a.negated & b.negated & ~bit(Operator::add)) | by_minus);
  }

  // `mirrored`: negatives are allowed but left out of the forest.
  Spare at(Fraction value, bool mirrored) const {
    const unsigned possible = value.is_whole() ? kEverything : kEverything & ~kFractions;
    const unsigned other_sign = !mirrored ? 0 : value.is_zero() ? itself | negated : negated;
    return {static_cast<std::uint8_t>((value.is_zero() ? itself | other_sign : itself) & possible),
            static_cast<std::uint8_t>(other_sign & possible)};
  }
};

}  // namespace make24
