// The table of operators, and whether the rules allow a step's result.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "make24/fraction.hpp"
#include "make24/rules.hpp"

namespace make24 {

// Why a step has no result.
enum class Fault : std::uint8_t {
  none,
  division_by_zero,     // also 0 to a power of 0 or less
  fractional_exponent,  // exponents are whole
  past_power_limit,
  no_factorial,  // of a fraction or a negative number
  past_factorial_limit,
  no_root,          // the value is not the square of a fraction
  no_join,          // a leading 0, a negative card, or more than 18 digits
  past_step_limit,  // kMaxStep
  overflow,         // the result exists but does not fit: never a reason to call a puzzle unsolvable
};

struct Outcome {
  Fraction value;
  Fault fault = Fault::none;
  explicit operator bool() const { return fault == Fault::none; }
};

// Which values of one operand give a wanted result.
struct Inverse {
  enum class Count : std::uint8_t {
    none,
    one,
    unknown
  };  // `unknown`: try every value that the operand can have

  Count count = Count::unknown;
  Fraction value;  // when there is one
};

enum class Placing : std::uint8_t { between, before, after };  // of the sign; only `between` has two operands
enum class Precedence : std::uint8_t { sum, product, power, suffix, number };  // loosest first
// Steps of one kind of chain may be regrouped and reordered, as the terms of a sum may.
enum class Chain : std::uint8_t { none, sum, product };

struct OperatorRow {
  Operator op;
  std::string_view name;                      // "addition"
  std::array<std::string_view, 3> spellings;  // in ASCII, Unicode and LaTeX
  Placing placing;
  Precedence precedence;
  Chain chain;
  bool inverse;  // it takes its right operand away from the chain, as - and / do
  // A unary operator ignores `right`.
  Outcome (*apply)(Fraction left, Fraction right, std::int64_t power_limit);
  Inverse (*left_operand)(Fraction result, Fraction right);
  Inverse (*right_operand)(Fraction result, Fraction left);
};

// In the order of `Operator`.
extern const std::array<OperatorRow, 8> kOperatorTable;

inline const OperatorRow& row_of(Operator op) { return kOperatorTable[static_cast<std::size_t>(op)]; }
inline bool is_additive(Operator op) { return row_of(op).chain == Chain::sum; }
inline bool is_inverse(Operator op) { return row_of(op).inverse; }
inline bool commutes(Operator op) { return row_of(op).chain != Chain::none && !is_inverse(op); }

// Takes the sign that starts the text, in any of its spellings.
std::optional<Operator> take_sign(std::string_view& text);

inline Outcome apply(Operator op, Fraction left, Fraction right, std::int64_t power_limit = kMaxPowerLimit) {
  return row_of(op).apply(left, right, power_limit);
}
// The same within the rules' limits on powers, factorials and the size of a step. Whether they allow the
// operator and the value is for `Rules::allows` and `allows_value` to say.
Outcome apply(const Rules& rules, Operator op, Fraction left, Fraction right = 0);

// Whether the `fractions` and `negatives` rules let a step give this value.
inline bool allows_value(const Rules& rules, Fraction value) {
  return (rules.fractions || value.is_whole()) && (rules.negatives || !value.is_negative());
}

}  // namespace make24
