// From a step's result and one operand to the other.
#pragma once

#include <array>
#include <cstddef>

#include "table/rules/operators.hpp"

namespace make24 {

// Whether the step gives this result whatever its other operand is, or for all odd or all even ones.
bool swallows(Operator op, Fraction known, bool on_left, Fraction result);

struct Partners {
  std::array<Fraction, 2> values;
  std::size_t count = 0;
  bool overflowed = false;  // there is one, but it does not fit in 64 bits
};

// The other operands that give the result. Not for a step that `swallows`.
Partners partners_of(const Rules& rules, Operator op, Fraction known, bool on_left, Fraction result);

}  // namespace make24
