// Exact rational numbers that detect overflow.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "make24/result.hpp"

namespace make24 {

// Always in lowest terms with a positive denominator. The numerator is never INT64_MIN, so it can be negated.
class Fraction {
 public:
  constexpr Fraction() = default;
  constexpr Fraction(std::int64_t whole) : numerator_(whole) {}

  // Empty when the denominator is 0 or either argument is INT64_MIN.
  static std::optional<Fraction> of(std::int64_t numerator, std::int64_t denominator);

  constexpr std::int64_t numerator() const { return numerator_; }
  constexpr std::int64_t denominator() const { return denominator_; }
  constexpr bool is_whole() const { return denominator_ == 1; }
  constexpr bool is_zero() const { return numerator_ == 0; }
  constexpr bool is_negative() const { return numerator_ < 0; }
  constexpr Fraction operator-() const { return {-numerator_, denominator_}; }
  constexpr Fraction abs() const { return is_negative() ? -*this : *this; }
  // Not for zero.
  constexpr Fraction reciprocal() const {
    return is_negative() ? Fraction(-denominator_, -numerator_) : Fraction(denominator_, numerator_);
  }
  constexpr double approximate() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }

  friend constexpr bool operator==(Fraction, Fraction) = default;
  friend std::strong_ordering operator<=>(Fraction a, Fraction b);
  friend std::optional<Fraction> add(Fraction a, Fraction b);
  friend std::optional<Fraction> multiply(Fraction a, Fraction b);

 private:
  constexpr Fraction(std::int64_t numerator, std::int64_t denominator)
      : numerator_(numerator), denominator_(denominator) {}

  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

// Each is empty when the result does not fit; `divide` also when `b` is 0.
std::optional<Fraction> add(Fraction a, Fraction b);
std::optional<Fraction> subtract(Fraction a, Fraction b);
std::optional<Fraction> multiply(Fraction a, Fraction b);
std::optional<Fraction> divide(Fraction a, Fraction b);

// "8", "-1/3".
std::string to_string(Fraction value);
// Reads "8", "-1/3" and "2.5".
Result<Fraction> parse_fraction(std::string_view text);

}  // namespace make24
