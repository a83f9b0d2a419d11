// The reference solver's own exact fractions.
#pragma once

#include <compare>
#include <optional>
#include <string>

namespace reference {

__extension__ using Wide = __int128;

// In lowest terms, with a positive denominator. Arithmetic throws std::overflow_error rather than wrap.
struct Number {
  Wide top = 0;
  Wide bottom = 1;

  bool whole() const { return bottom == 1; }
  friend bool operator==(const Number&, const Number&) = default;
};

std::strong_ordering operator<=>(const Number& a, const Number& b);

inline Number magnitude(const Number& a) { return {a.top < 0 ? -a.top : a.top, a.bottom}; }

// `op` is one of "+-*/^", or '!' or 'r' for the factorial or square root of `a`. Empty where the step is
// undefined, or a power is past the limit.
std::optional<Number> compute(char op, const Number& a, const Number& b, long long power_limit = 0);

// "8", "-1/3".
std::string to_string(const Number& a);

}  // namespace reference
