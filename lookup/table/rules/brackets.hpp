// The rules `brackets` and `precedence`. Both ask only how the two operands of a step end.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "table/rules/operators.hpp"

namespace make24 {

// What a further step needs to know of an expression. A number, joined or negative too, has the default.
struct Bracketing {
  Chain last = Chain::none;  // of its last step
  std::uint8_t pairs = 0;    // those that matter: not the ones of (2*3)+4 or 2+(3+4)

  friend auto operator<=>(Bracketing, Bracketing) = default;
};

inline bool limits_brackets(const Rules& rules) { return rules.brackets || rules.left_to_right; }

// That of `left op right`, or nothing if the rules forbid it. Where they limit nothing it is always the
// default, and under left to right all steps give the same, so that expressions differ only where it matters.
inline std::optional<Bracketing> bracketing_after(const Rules& rules, Operator op, Bracketing left,
                                                  Bracketing right) {
  const Chain chain = row_of(op).chain;
  if (!limits_brackets(rules) || chain == Chain::none) return Bracketing{};
  if (rules.left_to_right)
    return right.last == Chain::none ? std::optional(Bracketing{Chain::sum}) : std::nullopt;
  const bool round_left = chain == Chain::product && left.last == Chain::sum;
  const bool round_right =
      (chain == Chain::product && right.last == Chain::sum) || (is_inverse(op) && right.last == chain);
  const int pairs = left.pairs + right.pairs + (round_left ? 1 : 0) + (round_right ? 1 : 0);
  if (pairs > rules.brackets) return std::nullopt;
  return Bracketing{chain, static_cast<std::uint8_t>(pairs)};
}

}  // namespace make24
