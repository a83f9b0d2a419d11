#include "solver/general/inverses.hpp"

#include <algorithm>
#include <cmath>

namespace make24 {
namespace {

// Of a positive number; 0 if it is not whole.
std::int64_t exact_root(std::int64_t number, std::int64_t degree) {
  if (degree == 1 || number == 1) return number;
  if (degree >= 63 || number >> degree == 0) return 0;
  const std::int64_t root =
      std::llround(std::pow(static_cast<double>(number), 1 / static_cast<double>(degree)));
  return apply(Operator::power, root, degree).value == number ? root : 0;
}

}  // namespace

// The powers of 0, 1 and -1 repeat. Any other base has at most one exponent, which is near the logarithm.
Partners likely_exponents(Fraction base, Fraction result) {
  const Fraction size = result.abs();
  if (base.is_zero() || base.abs() == 1 || size.is_zero()) return {};
  const auto height = [](Fraction value) {
    return std::log(static_cast<double>(std::max(std::abs(value.numerator()), value.denominator())));
  };
  const std::int64_t times = std::llround(height(size) / height(base));
  return {(size < 1) == (base.abs() < 1) ? times : -times};
}

Partners likely_bases(Fraction exponent, Fraction result) {
  if (!exponent.is_whole() || exponent.is_zero()) return {};
  if (result.is_zero()) return {result};
  const std::int64_t degree = std::abs(exponent.numerator());
  const std::int64_t above = exact_root(std::abs(result.numerator()), degree);
  const std::int64_t below = above == 0 ? 0 : exact_root(result.denominator(), degree);
  if (below == 0) return {};
  const Fraction root = exponent.is_negative() ? *Fraction::of(below, above) : *Fraction::of(above, below);
  return {root, -root};
}

bool swallows(Operator op, Fraction known, bool on_left, Fraction result) {
  for (const Fraction value : {known, result})
    if (!value.is_whole() || std::abs(value.numerator()) > 1) return false;
  const auto gives_result = [&](Fraction other) {
    const Outcome outcome = on_left ? apply(op, known, other) : apply(op, other, known);
    return outcome && outcome.value == result;
  };
  return (gives_result(2) && gives_result(4)) || (gives_result(3) && gives_result(5));
}

}  // namespace make24
