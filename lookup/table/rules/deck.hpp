// What the rules say of the deck and of its single cards.
#pragma once

#include <algorithm>
#include <span>

#include "make24/rules.hpp"

namespace make24 {

// `readings` without a copy: a view of the rules or of `*card`.
inline std::span<const int> readings_of(const Rules& rules, const int* card) {
  return *card == 1 ? std::span<const int>(rules.aces) : std::span<const int>(card, 1);
}

// The most cards of this value that one hand can hold.
inline int copies_in_hand(const Rules& rules, const DeckCard& card) {
  return rules.draw == Draw::independent ? rules.cards : std::min(card.copies, rules.cards);
}

// The cards that can be drawn as this target after the hand, under `target-card = yes`.
inline std::int64_t target_draws(const Rules& rules, const Hand& hand, int target) {
  return rules.copies_of(target) -
         (rules.draw == Draw::deck ? std::count(hand.begin(), hand.end(), target) : 0);
}

inline int deck_size(const Rules& rules) {
  int size = 0;
  for (const DeckCard& card : rules.deck) size += card.copies;
  return size;
}

// Of any one value in the deck.
inline int most_copies(const Rules& rules) {
  int most = 0;
  for (const DeckCard& card : rules.deck) most = std::max(most, card.copies);
  return most;
}

inline bool has_negative_cards(const Rules& rules) {
  return !rules.deck.empty() && rules.deck.front().value < 0;
}

// Whether a card or a target is negative.
inline bool has_signs(const Rules& rules) {
  return has_negative_cards(rules) || (!rules.targets.empty() && rules.targets.front().first < 0);
}

}  // namespace make24
