// What a set of rules admits. Their text is in rule_table.cpp.
#include "make24/rules.hpp"

#include <algorithm>

#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/rules/brackets.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

Error outside(const Rules& rules, std::string_view key, const std::string& cause) {
  return outside_rules(cause + cite(rules, key));
}

}  // namespace

std::vector<DeckCard> Rules::classic_deck() {
  std::vector<DeckCard> deck;
  for (int value = 1; value <= 13; ++value) deck.push_back({value, 4});
  return deck;
}

int Rules::copies_of(int value) const {
  // Most decks have no gaps, and every lookup asks this of each card.
  const auto place = static_cast<std::size_t>(std::int64_t{value} - (deck.empty() ? 0 : deck.front().value));
  if (place < deck.size() && deck[place].value == value) return deck[place].copies;
  const auto card = std::lower_bound(deck.begin(), deck.end(), value,
                                     [](const DeckCard& held, int wanted) { return held.value < wanted; });
  return card != deck.end() && card->value == value ? card->copies : 0;
}

bool Rules::has_target(int target) const {
  const auto range = std::lower_bound(targets.begin(), targets.end(), target,
                                      [](const TargetRange& held, int wanted) { return held.last < wanted; });
  return range != targets.end() && range->first <= target;
}

std::int64_t Rules::target_count() const {
  std::int64_t count = 0;
  for (const TargetRange& range : targets) count += range.last - range.first + 1;
  return count;
}

Hand arrange(const Rules& rules, const Hand& hand) {
  return rules.order == Order::fixed ? hand : hand.sorted();
}

Result<Hand> arrange(const Rules& rules, std::span<const int> cards) {
  return rules.order == Order::fixed ? Hand::in_order(cards) : Hand::of(cards);
}

std::vector<int> readings(const Rules& rules, int card) {
  const std::span<const int> values = readings_of(rules, &card);
  return {values.begin(), values.end()};
}

bool strict_minus(const Rules& rules) {
  return rules.order == Order::fixed || limits_brackets(rules) || has_signs(rules);
}

Status admit(const Rules& rules, const Hand& hand, Language language) {
  using std::to_string;
  if (hand.size() != static_cast<std::size_t>(rules.cards)) {
    const Message& message = hand.size() == 1 ? messages::kOneCardGiven : messages::kCardsGiven;
    return outside(rules, "cards", say(message, language, {to_string(hand.size()), to_string(rules.cards)}));
  }
  for (const int card : hand) {
    const int copies = rules.copies_of(card);
    if (copies == 0) return outside(rules, "deck", say(messages::kNotInDeck, language, {to_string(card)}));
    if (rules.draw == Draw::deck && copies < rules.cards &&
        std::count(hand.begin(), hand.end(), card) > copies) {
      const Message& message = copies == 1 ? messages::kOneCopy : messages::kFewCopies;
      return outside(rules, "deck", say(message, language, {to_string(copies), to_string(card)}));
    }
  }
  return Done{};
}

Status admit_target(const Rules& rules, int target, Language language) {
  if (rules.has_target(target)) return Done{};
  return outside(rules, "target", say(messages::kNotATarget, language, {std::to_string(target)}));
}

Status admit(const Rules& rules, const Hand& hand, int target, Language language) {
  const Status status = admit(rules, hand, language);
  return status ? admit_target(rules, target, language) : status;
}

Result<int> only_target(const Rules& rules) {
  if (rules.target_count() == 1) return rules.targets.front().first;
  return bad_input("choose a target: there are several" + cite(rules, "target"));
}

Result<int> default_target(const Rules& rules) {
  return rules.has_target(24) && !rules.target_card ? 24 : only_target(rules);
}

std::int64_t deals(const Rules& rules, const Hand& hand) {
  if (hand.size() > kMaxCards) return 0;  // it is never dealt, and the count might not fit
  std::int64_t ways = 1;
  for (const int* card = hand.begin(); card != hand.end(); ++card) {
    const std::int64_t before = std::count(hand.begin(), card, *card);
    const std::int64_t copies = rules.copies_of(*card);
    // One more factor of a product of binomial coefficients, or of a multinomial one, so each division is
    // exact.
    if (rules.order == Order::fixed) {
      ways *= rules.draw == Draw::deck ? copies - before : copies;
    } else if (rules.draw == Draw::deck) {
      ways = ways * (copies - before) / (before + 1);
    } else {
      ways = ways * (card - hand.begin() + 1) / (before + 1) * copies;
    }
  }
  return ways;
}

std::int64_t deals(const Rules& rules, const Hand& hand, int target) {
  return deals(rules, hand) * (rules.target_card ? target_draws(rules, hand, target) : 1);
}

}  // namespace make24
