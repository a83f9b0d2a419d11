#include "table/rules/operators.hpp"

#include <cmath>
#include <cstdlib>
#include <optional>

namespace make24 {
namespace {

template <std::optional<Fraction> (*Arithmetic)(Fraction, Fraction)>
Outcome checked(Fraction left, Fraction right, std::int64_t /*limit*/) {
  const std::optional<Fraction> value = Arithmetic(left, right);
  return value ? Outcome{*value} : Outcome{0, Fault::overflow};
}

Outcome quotient(Fraction left, Fraction right, std::int64_t limit) {
  return right.is_zero() ? Outcome{0, Fault::division_by_zero} : checked<divide>(left, right, limit);
}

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

Outcome factorial(Fraction value, Fraction /*right*/, std::int64_t /*limit*/) {
  if (!value.is_whole() || value.is_negative()) return {0, Fault::no_factorial};
  if (value.numerator() > kMaxFactorial) return {0, Fault::past_factorial_limit};
  std::int64_t product = 1;
  for (std::int64_t factor = 2; factor <= value.numerator(); ++factor) product *= factor;
  return {product};
}

// The rounded root of a 64-bit square is exact, and squaring it again tells a square from any other number.
std::optional<std::int64_t> whole_root(std::int64_t square) {
  if (square < 0) return std::nullopt;
  const auto root = static_cast<std::uint64_t>(std::llround(std::sqrt(static_cast<double>(square))));
  if (root * root != static_cast<std::uint64_t>(square)) return std::nullopt;
  return static_cast<std::int64_t>(root);
}

Outcome square_root(Fraction value, Fraction /*right*/, std::int64_t /*limit*/) {
  const auto above = whole_root(value.numerator());
  const auto below = above ? whole_root(value.denominator()) : std::nullopt;
  const auto root = above && below ? Fraction::of(*above, *below) : std::nullopt;
  return root ? Outcome{*root} : Outcome{0, Fault::no_root};
}

Outcome joined(Fraction left, Fraction right, std::int64_t /*limit*/) {
  if (!left.is_whole() || !right.is_whole() || left <= 0 || right < 0 || right >= kMaxStep)
    return {0, Fault::no_join};
  std::int64_t shift = 10;
  while (shift <= right.numerator()) shift *= 10;
  if (left.numerator() >= kMaxStep / shift) return {0, Fault::no_join};
  return {left.numerator() * shift + right.numerator()};
}

constexpr Inverse kNoValue{Inverse::Count::none, 0};

Inverse unknown(Fraction /*result*/, Fraction /*other*/) { return {}; }
Inverse only(std::optional<Fraction> value) {
  return value ? Inverse{Inverse::Count::one, *value} : Inverse{};
}

Inverse addend(Fraction sum, Fraction other) { return only(subtract(sum, other)); }
Inverse minuend(Fraction difference, Fraction right) { return only(add(difference, right)); }
Inverse subtrahend(Fraction difference, Fraction left) { return only(subtract(left, difference)); }

Inverse factor(Fraction product, Fraction other) {
  return other.is_zero() && !product.is_zero() ? kNoValue : only(divide(product, other));
}

Inverse dividend(Fraction result, Fraction right) {
  return right.is_zero() ? kNoValue : only(multiply(result, right));
}

Inverse divisor(Fraction result, Fraction left) {
  return left.is_zero() != result.is_zero() ? kNoValue : only(divide(left, result));
}

// For 1 it gives 0, since 1! changes nothing.
Inverse before_factorial(Fraction result, Fraction /*right*/) {
  for (int number = 0; number <= kMaxFactorial; ++number)
    if (factorial(number, 0, 0).value == result) return only(Fraction(number));
  return kNoValue;
}

Inverse before_root(Fraction result, Fraction /*right*/) {
  const std::optional<Fraction> square = multiply(result, result);
  return square && !result.is_negative() ? only(square) : kNoValue;
}

}  // namespace

// clang-format off
constexpr std::array<OperatorRow, 8> kOperatorTable{{
    {Operator::add, "addition", {"+", "+", "+"},
     Placing::between, Precedence::sum, Chain::sum, false, checked<add>, addend, addend},
    {Operator::subtract, "subtraction", {"-", "−", "-"},
     Placing::between, Precedence::sum, Chain::sum, true, checked<subtract>, minuend, subtrahend},
    {Operator::multiply, "multiplication", {"*", "×", "\\times"},
     Placing::between, Precedence::product, Chain::product, false, checked<multiply>, factor, factor},
    {Operator::divide, "division", {"/", "÷", "\\div"},
     Placing::between, Precedence::product, Chain::product, true, quotient, dividend, divisor},
    {Operator::power, "powers", {"^", "^", "^"},
     Placing::between, Precedence::power, Chain::none, false, power, unknown, unknown},
    {Operator::factorial, "factorials", {"!", "!", "!"},
     Placing::after, Precedence::suffix, Chain::none, false, factorial, before_factorial, unknown},
    {Operator::root, "square roots", {"sqrt", "√", "\\sqrt"},
     Placing::before, Precedence::power, Chain::none, false, square_root, before_root, unknown},
    {Operator::join, "joined cards", {"||", "‖", "\\|"},
     Placing::between, Precedence::suffix, Chain::none, false, joined, unknown, unknown},
}};
// clang-format on

std::string_view to_string(Operator op) { return row_of(op).spellings[0]; }

bool is_unary(Operator op) { return row_of(op).placing != Placing::between; }

std::optional<Operator> take_sign(std::string_view& text) {
  for (const OperatorRow& row : kOperatorTable) {
    for (const std::string_view spelt : row.spellings) {
      if (text.empty() || text.front() != spelt.front() || !text.starts_with(spelt)) continue;
      text.remove_prefix(spelt.size());
      return row.op;
    }
  }
  return std::nullopt;
}

Outcome apply(const Rules& rules, Operator op, Fraction left, Fraction right) {
  const Outcome outcome = apply(op, left, right, rules.power_limit);
  if (rules.factorial == 0 && !rules.roots) return outcome;
  if (op == Operator::factorial && outcome && left > rules.factorial) return {0, Fault::past_factorial_limit};
  const bool past = outcome.fault == Fault::overflow || std::abs(outcome.value.numerator()) > kMaxStep ||
                    outcome.value.denominator() > kMaxStep;
  return past ? Outcome{0, Fault::past_step_limit} : outcome;
}

}  // namespace make24
