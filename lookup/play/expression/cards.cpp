// Matching the numbers of an expression to the cards of a hand.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "play/expression/judge.hpp"
#include "table/base/messages.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Tries every way to spend cards on the numbers, from the last digit of the last number backwards.
class CardMatcher {
 public:
  CardMatcher(const Rules& rules, const Hand& hand)
      : join_(rules.join), cards_(hand.size()), may_leave_(rules.use == Use::any ? cards_ : 0) {
    for (std::size_t card = 0; card < cards_; ++card)
      readings_[card] = readings_of(rules, hand.begin() + card);
  }

  // The positions of the cards that writing all the numbers leaves over, as bits: no more than the rules
  // allow, or else as few as can be. Empty if the numbers cannot all be written.
  std::optional<unsigned> unused(std::span<const Fraction> numbers, Order order) {
    order_ = order;
    fewest_.reset();
    if (numbers.size() <= cards_) write(numbers, {(1U << cards_) - 1, cards_, cards_});
    return fewest_ ? std::optional(fewest_->positions) : std::nullopt;
  }

 private:
  struct Left {
    unsigned positions;
    std::size_t count;
    std::size_t end;  // only the cards before this position may come next
  };

  void write(std::span<const Fraction> numbers, Left left) {
    if (numbers.empty()) {
      if (!fewest_ || left.count < fewest_->count) fewest_ = left;
    } else if (numbers.back().is_whole()) {
      write_digits(numbers.back().numerator(), numbers.first(numbers.size() - 1), left);
    }
  }

  void write_digits(std::int64_t digits, std::span<const Fraction> before, Left left) {
    for (std::size_t card = left.end; card-- > 0 && !(fewest_ && fewest_->count <= may_leave_);) {
      if ((left.positions >> card & 1) == 0) continue;
      const Left rest{left.positions & ~(1U << card), left.count - 1, order_ == Order::fixed ? card : cards_};
      for (const int value : readings_[card]) {
        if (value == digits) write(before, rest);
        if (!join_ || value < 0) continue;
        const std::int64_t shift = value < 10 ? 10 : value < 100 ? 100 : value < 1000 ? 1000 : 10000;
        if (digits >= shift && digits % shift == value) write_digits(digits / shift, before, rest);
      }
    }
  }

  bool join_;
  std::size_t cards_;
  std::size_t may_leave_;
  std::array<std::span<const int>, kMaxLiveCards> readings_;
  Order order_ = Order::any;
  std::optional<Left> fewest_;
};

Verdict wrong_cards(Detail detail, const Message& message, const std::vector<Fraction>& values,
                    const Hand& hand, Language language) {
  Verdict verdict = verdict_of(Reason::wrong_cards, {}, detail);
  std::string named;
  for (const Fraction value : values) {
    if (named.empty() || detail == Detail::card_missing)
      named.append(named.empty() ? "" : say(messages::kAnd, language)).append(to_string(value));
    if (value.is_whole()) verdict.cards.push_back(value.numerator());
  }
  verdict.message = say(message, language, {named, to_string(hand)});
  return verdict;
}

// For numbers that the hand cannot write together: those that it cannot write at all, else those that come
// when their cards are spent.
Verdict surplus(const Expression& expression, CardMatcher& matcher, const Hand& hand, Language language) {
  std::vector<Fraction> foreign;
  std::vector<Fraction> overused;
  std::vector<Fraction> written;
  const auto listed = [](const std::vector<Fraction>& list, Fraction number) {
    return std::find(list.begin(), list.end(), number) != list.end();
  };
  for (const Term& term : expression.terms) {
    const Fraction number = term.value;
    if (term.kind != Term::Kind::number || listed(foreign, number) || listed(overused, number)) continue;
    written.push_back(number);
    if (matcher.unused(written, Order::any)) continue;
    written.pop_back();
    (matcher.unused({&number, 1}, Order::any) ? overused : foreign).push_back(number);
  }
  if (foreign.empty())
    return wrong_cards(Detail::card_overused, messages::kCardOverused, overused, hand, language);
  return wrong_cards(Detail::card_foreign, messages::kCardForeign, foreign, hand, language);
}

}  // namespace

std::optional<Verdict> judge_cards(const Expression& expression, const Rules& rules, const Hand& hand,
                                   Language language) {
  std::array<Fraction, kMaxLiveCards + 1> first;  // one more than can be written
  std::size_t count = 0;
  for (const Term& term : expression.terms)
    if (term.kind == Term::Kind::number && count < first.size()) first[count++] = term.value;
  const std::span<const Fraction> numbers(first.data(), count);
  const auto enough = [&](std::optional<unsigned> unused) {
    return unused && (*unused == 0 || rules.use == Use::any);
  };

  CardMatcher matcher(rules, hand);
  if (enough(matcher.unused(numbers, rules.order))) return std::nullopt;
  const std::optional<unsigned> unused = matcher.unused(numbers, Order::any);
  if (!unused) return surplus(expression, matcher, hand, language);
  if (enough(unused))
    return wrong_cards(Detail::card_order, messages::kCardOrder, {hand.begin(), hand.end()}, hand, language);
  std::vector<Fraction> missing;
  for (std::size_t card = 0; card < hand.size(); ++card)
    if ((*unused >> card & 1) != 0) missing.emplace_back(hand[card]);
  return wrong_cards(Detail::card_missing, messages::kCardMissing, missing, hand, language);
}

}  // namespace make24
