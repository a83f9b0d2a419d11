#include "number.hpp"

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace reference {
namespace {

Wide absolute(Wide a) { return a < 0 ? -a : a; }

bool is_small(Wide a) { return absolute(a) <= INT64_MAX; }

// Checked by division, since clang 14 cannot link its 128-bit __builtin_mul_overflow everywhere.
Wide times(Wide a, Wide b) {
  constexpr Wide kLargest = (Wide{1} << 126) - 1;  // so that two products can be added
  if (!(is_small(a) && is_small(b)) && a != 0 && absolute(b) > kLargest / absolute(a)) {
    throw std::overflow_error("the reference solver's numbers are too small for this hand");
  }
  return a * b;
}

Number reduced(Wide top, Wide bottom) {
  if (bottom == 1) return {top, 1};
  Wide divisor = absolute(top);
  Wide rest = absolute(bottom);
  while (rest != 0) divisor = std::exchange(rest, divisor % rest);
  if (bottom < 0) divisor = -divisor;
  return {top / divisor, bottom / divisor};
}

std::optional<Number> power(const Number& base, const Number& exponent, long long limit) {
  if (!exponent.whole()) return std::nullopt;
  if (base.top == 0) return exponent.top > 0 ? std::optional(base) : std::nullopt;
  if (magnitude(base) == Number{1}) return exponent.top % 2 == 0 ? Number{1} : base;
  Number result{1};
  for (Wide i = 0; i < absolute(exponent.top); ++i) {
    result = {times(result.top, base.top), times(result.bottom, base.bottom)};
    if (absolute(result.top) > limit || result.bottom > limit) return std::nullopt;
  }
  return exponent.top < 0 ? reduced(result.bottom, result.top) : result;
}

std::optional<Number> factorial(const Number& n) {
  if (!n.whole() || n.top < 0 || n.top > 20) return std::nullopt;
  Wide product = 1;
  for (Wide i = n.top; i > 0; --i) product *= i;
  return Number{product};
}

// The largest number, up to 2^32, whose square is not past this one.
Wide floor_root(Wide square) {
  Wide root = 0;
  for (Wide bit = Wide{1} << 31; bit > 0; bit /= 2)
    if ((root + bit) * (root + bit) <= square) root += bit;
  return root;
}

std::optional<Number> square_root(const Number& a) {
  const Number root{floor_root(a.top), floor_root(a.bottom)};
  return Number{root.top * root.top, root.bottom * root.bottom} == a ? std::optional(root) : std::nullopt;
}

std::string digits(Wide a) {
  return (a >= 10 ? digits(a / 10) : "") + static_cast<char>('0' + static_cast<int>(a % 10));
}

}  // namespace

std::strong_ordering operator<=>(const Number& a, const Number& b) {
  if (a.bottom == b.bottom) return a.top <=> b.top;
  if (is_small(a.top) && is_small(a.bottom) && is_small(b.top) && is_small(b.bottom)) {
    return a.top * b.bottom <=> b.top * a.bottom;
  }
  // Continued fractions compare any two numbers without a product that could overflow.
  if (a.top <= 0 && b.top <= 0) return magnitude(b) <=> magnitude(a);
  if (a.top <= 0 || b.top <= 0) return a.top <=> b.top;
  if (a.top / a.bottom != b.top / b.bottom) return a.top / a.bottom <=> b.top / b.bottom;
  if (a.whole() || b.whole()) return a.bottom <=> b.bottom;
  return Number{b.bottom, b.top % b.bottom} <=> Number{a.bottom, a.top % a.bottom};
}

std::optional<Number> compute(char op, const Number& a, const Number& b, long long power_limit) {
  switch (op) {
    case '+':
      return reduced(times(a.top, b.bottom) + times(b.top, a.bottom), times(a.bottom, b.bottom));
    case '-':
      return reduced(times(a.top, b.bottom) - times(b.top, a.bottom), times(a.bottom, b.bottom));
    case '*':
      return reduced(times(a.top, b.top), times(a.bottom, b.bottom));
    case '/':
      if (b.top == 0) return std::nullopt;
      return reduced(times(a.top, b.bottom), times(a.bottom, b.top));
    case '!':
      return factorial(a);
    case 'r':
      return square_root(a);
    default:
      return power(a, b, power_limit);
  }
}

std::string to_string(const Number& a) {
  return (a.top < 0 ? "-" : "") + digits(absolute(a.top)) + (a.whole() ? "" : "/" + digits(a.bottom));
}

}  // namespace reference
