// What the difficulty model sees in a step and in a hand. The product and the fit both read it from here.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "play/cost/cost.hpp"
#include "play/cost/logarithm.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

// Each has one fitted weight, in this order, in weights.hpp. The fit copies these names and comments there.
enum class Feature : std::uint8_t {
  inverse,       // a subtraction or a division
  product,       // a multiplication that does real work
  cancel,        // x-x or x/x
  by_one,        // adding or subtracting 1
  doubling,      // x+x
  card_first,    // a card minus, or over, something worked out
  large_pair,    // one card minus another, per bit of the smaller
  size,          // a result to be kept in mind, per bit of its numerator
  denominator,   // a fractional result, per bit of its denominator
  odd_result,    // an odd result to be kept in mind
  last_product,  // the last step multiplies or divides
  last_odd,      // the last step adds or subtracts two odd numbers
  last_card,     // the last step adds a card, per bit of that card
  variety,       // the hand, per bit of its number of different values
  aces,          // the hand, by its share of ones
  tempting,      // the hand, by its share of cards with no prime factor above 3
};
inline constexpr std::size_t kFeatureCount = static_cast<std::size_t>(Feature::tempting) + 1;

namespace detail {

constexpr Cost bits_of(Fraction value) {
  return log2_cost(static_cast<std::uint64_t>(value.abs().numerator()) + 1);
}

// The players saw no card above 13, so the trend is not followed beyond it.
constexpr Cost card_bits(Fraction card) { return std::min(bits_of(card), bits_of(13)); }

constexpr bool is_odd(Fraction value) { return value.is_whole() && value.numerator() % 2 != 0; }

// Such as x+0, x*1 and x*0.
inline bool only_uses_up_cards(const RatedStep& step) {
  if (is_additive(step.op)) return step.left.is_zero() || step.right.is_zero();
  return step.result.is_zero() || step.right == 1 || (step.left == 1 && step.op != Operator::divide);
}

template <class Count>
void working_sum_features(const RatedStep& step, Count count) {
  if (step.left == 1 || step.right == 1) count(Feature::by_one, kCostUnit);
  if (step.last && is_odd(step.left) && is_odd(step.right)) count(Feature::last_odd, kCostUnit);
  if (step.op == Operator::subtract) {
    if (step.left_cards + step.right_cards == 2) {
      count(Feature::large_pair, std::min(card_bits(step.left), card_bits(step.right)));
    }
    return;
  }
  if (step.left == step.right) count(Feature::doubling, kCostUnit);
  if (step.last) {
    count(Feature::last_card, (step.left_cards == 1 ? card_bits(step.left) : 0) +
                                  (step.right_cards == 1 ? card_bits(step.right) : 0));
  }
}

}  // namespace detail

// The part of a step's cost that the players' times cannot tell, since all their hands take three steps with
// the four operators, and need no negative number.
inline Cost unfitted_cost(Operator op) {
  // About what the further ways that one more card opens are worth, so that hands of any size share a scale.
  constexpr Cost kOneMoreCard = 3 * kCostUnit;
  constexpr Cost kUnusualOperator = 2 * kCostUnit;
  const OperatorRow& row = row_of(op);
  return (row.placing == Placing::between ? kOneMoreCard : 0) +
         (row.chain == Chain::none ? kUnusualOperator : 0);
}

inline Cost unfitted_cost(const RatedStep& step) {
  // Between equals, people write 4*6+5-5 rather than 4*6-5+5 or 4*6*5/5.
  const Cost tie_break = static_cast<Cost>(step.op);
  return unfitted_cost(step.op) + (step.result.is_negative() ? 2 * kCostUnit : 0) + tie_break;
}

// Calls count(feature, amount) for each feature that is present. An amount of kCostUnit means once.
template <class Count>
void step_features(const RatedStep& step, Count count) {
  if (is_inverse(step.op)) count(Feature::inverse, kCostUnit);
  if (!step.last) count(Feature::size, detail::bits_of(step.result));
  if (!step.result.is_whole()) {
    count(Feature::denominator, log2_cost(static_cast<std::uint64_t>(step.result.denominator())));
  }
  if (is_unary(step.op) || detail::only_uses_up_cards(step)) return;
  if (is_inverse(step.op)) {
    if (step.left == step.right) {
      count(Feature::cancel, kCostUnit);
      return;
    }
    if (step.left_cards == 1 && step.right_cards > 1) count(Feature::card_first, kCostUnit);
  }
  if (!step.last && detail::is_odd(step.result)) count(Feature::odd_result, kCostUnit);
  if (is_additive(step.op)) {
    detail::working_sum_features(step, count);
    return;
  }
  if (step.op == Operator::multiply) count(Feature::product, kCostUnit);
  if (step.last) count(Feature::last_product, kCostUnit);
}

// These stand for the wrong turns that a hand offers. `hand` is not empty.
template <class Count>
void hand_features(const Hand& hand, Count count) {
  constexpr int kTwosAndThrees = 512 * 729;  // every card with no other prime factor divides it
  static_assert(2 * 512 > kMaxCardValue && 3 * 729 > kMaxCardValue);
  std::uint64_t values = 0;
  Cost aces = 0;
  Cost tempting = 0;
  for (std::size_t i = 0; i < hand.size(); ++i) {
    if (std::find(hand.begin(), hand.end(), hand[i]) == hand.begin() + i) ++values;
    if (hand[i] == 1) aces += kCostUnit;
    if (hand[i] != 0 && kTwosAndThrees % hand[i] == 0) tempting += kCostUnit;
  }
  count(Feature::variety, log2_cost(values));
  count(Feature::aces, aces / static_cast<Cost>(hand.size()));
  count(Feature::tempting, tempting / static_cast<Cost>(hand.size()));
}

}  // namespace make24
