// From a step's result and one operand to the other.
#pragma once

#include <array>
#include <optional>

#include "table/rules/operators.hpp"

namespace make24 {

// Whether the step gives this result whatever its other operand is, or for all odd or all even ones.
bool swallows(Operator op, Fraction known, bool on_left, Fraction result);

// The few values that might be a power's other operand. The step itself must confirm each. Not for a step
// that `swallows`.
using Partners = std::array<std::optional<Fraction>, 2>;
Partners likely_exponents(Fraction base, Fraction result);
Partners likely_bases(Fraction exponent, Fraction result);

}  // namespace make24
