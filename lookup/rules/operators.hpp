// One step of a solution, and whether the rules allow its result.
#pragma once

#include <cstdint>

#include "make24/fraction.hpp"
#include "make24/rules.hpp"

namespace make24 {

enum class Fault : std::uint8_t {
  none,
  division_by_zero,     // also 0 to a power of 0 or less
  fractional_exponent,  // exponents are whole
  past_power_limit,
  overflow,  // the result exists but does not fit: never a reason to call a puzzle unsolvable
};

struct Outcome {
  Fraction value;
  Fault fault = Fault::none;
  explicit operator bool() const { return fault == Fault::none; }
};

Outcome apply(Operator op, Fraction left, Fraction right, std::int64_t power_limit = kMaxPowerLimit);

// Whether the `fractions` and `negatives` rules let a step give this value.
inline bool allows_value(const Rules& rules, Fraction value) {
  return (rules.fractions || value.is_whole()) && (rules.negatives || !value.is_negative());
}

constexpr bool commutes(Operator op) { return op == Operator::add || op == Operator::multiply; }
constexpr bool is_additive(Operator op) { return op == Operator::add || op == Operator::subtract; }
constexpr bool is_inverse(Operator op) { return op == Operator::subtract || op == Operator::divide; }

}  // namespace make24
