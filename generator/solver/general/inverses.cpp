#include "solver/general/inverses.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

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

// The powers of 0, 1 and -1 repeat. Any other base has at most one exponent, which is near the logarithm.
Partners likely_exponents(Fraction base, Fraction size) {
  if (base.is_zero() || base.abs() == 1 || size.is_zero()) return {};
  const auto height = [](Fraction value) {
    return std::log(static_cast<double>(std::max(std::abs(value.numerator()), value.denominator())));
  };
  const std::int64_t times = std::llround(height(size) / height(base));
  return {{(size < 1) == (base.abs() < 1) ? times : -times}, 1};
}

Partners likely_bases(Fraction exponent, Fraction result) {
  if (!exponent.is_whole() || exponent.is_zero()) return {};
  if (result.is_zero()) return {{0}, 1};
  const std::int64_t degree = std::abs(exponent.numerator());
  const std::int64_t above = exact_root(std::abs(result.numerator()), degree);
  const std::int64_t below = above == 0 ? 0 : exact_root(result.denominator(), degree);
  if (below == 0) return {};
  const Fraction root = exponent.is_negative() ? *Fraction::of(below, above) : *Fraction::of(above, below);
  return {{root, -root}, 2};
}

}  // namespace

bool swallows(Operator op, Fraction known, bool on_left, Fraction result) {
  for (const Fraction value : {known, result})
    if (!value.is_whole() || std::abs(value.numerator()) > 1) return false;
  const auto gives_result = [&](Fraction other) {
    const Outcome outcome = on_left ? apply(op, known, other) : apply(op, other, known);
    return outcome && outcome.value == result;
  };
  return (gives_result(2) && gives_result(4)) || (gives_result(3) && gives_result(5));
}

Partners partners_of(const Rules& rules, Operator op, Fraction known, bool on_left, Fraction result) {
  const OperatorRow& row = row_of(op);
  if (row.chain != Chain::none) {
    const Inverse other = on_left ? row.right_operand(result, known) : row.left_operand(result, known);
    return {
        {other.value}, other.count == Inverse::Count::one ? 1U : 0U, other.count == Inverse::Count::unknown};
  }
  if (op != Operator::power) throw std::logic_error("the solver cannot work this operator backwards");
  const Partners likely = on_left ? likely_exponents(known, result.abs()) : likely_bases(known, result);
  Partners exact;
  for (std::size_t i = 0; i < likely.count; ++i) {
    const Fraction other = likely.values[i];
    const Outcome outcome = apply(op, on_left ? known : other, on_left ? other : known, rules.power_limit);
    if (outcome && outcome.value == result) exact.values[exact.count++] = other;
  }
  return exact;
}

}  // namespace make24
