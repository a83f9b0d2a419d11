#include "rules/operators.hpp"

#include <cstdlib>

namespace make24 {
namespace {

Outcome power(Fraction base, Fraction exponent, std::int64_t limit) {
  if (!exponent.is_whole()) return {0, Fault::fractional_exponent};
  if (base.is_zero()) return {0, exponent.numerator() > 0 ? Fault::none : Fault::division_by_zero};
  const std::int64_t times = std::abs(exponent.numerator());
  if (base.abs() == 1) return {times % 2 == 0 ? 1 : base};
  if (exponent.is_negative()) base = base.reciprocal();
  Fraction value = 1;
  // The numerator or the denominator at least doubles each time, so the limit ends the loop.
  for (std::int64_t done = 0; done < times; ++done) {
    const auto next = multiply(value, base);
    if (!next || std::abs(next->numerator()) > limit || next->denominator() > limit)
      return {0, Fault::past_power_limit};
    value = *next;
  }
  return {value};
}

Outcome checked(std::optional<Fraction> value) {
  return value ? Outcome{*value} : Outcome{0, Fault::overflow};
}

}  // namespace

Outcome apply(Operator op, Fraction left, Fraction right, std::int64_t power_limit) {
  switch (op) {
    case Operator::add:
      return checked(add(left, right));
    case Operator::subtract:
      return checked(subtract(left, right));
    case Operator::multiply:
      return checked(multiply(left, right));
    case Operator::divide:
      return right.is_zero() ? Outcome{0, Fault::division_by_zero} : checked(divide(left, right));
    case Operator::power:
      break;
  }
  return power(left, right, power_limit);
}

}  // namespace make24
