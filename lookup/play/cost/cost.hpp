// How hard a person finds one step. The solver ranks solutions by it, and the search chooses its route by it.
// generator/rating/README.md explains the model.
#pragma once

#include <cstdint>

#include "make24/fraction.hpp"
#include "make24/rules.hpp"

namespace make24 {

// In fixed point, so that every machine gives the same result. One bit more means half as likely to be seen.
using Cost = std::int32_t;
inline constexpr Cost kCostUnit = 256;  // one bit

struct RatedStep {
  Operator op;
  Fraction left;
  Fraction right;  // 0, of 0 cards, for a factorial or a root
  Fraction result;
  int left_cards;
  int right_cards;
  bool last;  // its result is the target
};

// The same for both orders of + and *. It is positive, and below 2^16.
Cost step_cost(const RatedStep& step);
// Of one card, which is nothing, or of several written side by side.
Cost number_cost(int cards);

// How much a step's result counts against an expression. Where signs are part of the game, one fraction
// counts for more than all the negative results of a solution.
inline int awkwardness(const Rules& rules, Fraction value) {
  return (value.is_whole() ? 0 : strict_minus(rules) ? kMaxCards : 1) + (value.is_negative() ? 1 : 0);
}

// What outweighs any cost when the easiest expression is chosen: where one solution is kept, a power,
// factorial, root or join; then a fraction or a negative; then one more card.
Cost step_penalty(const Rules& rules, Operator op, Fraction result);

// The easiest expression is the one whose steps have the least sum of this.
inline Cost step_effort(const Rules& rules, const RatedStep& step) {
  return step_penalty(rules, step.op, step.result) +
         (step.op == Operator::join ? number_cost(2) : step_cost(step));
}

}  // namespace make24
