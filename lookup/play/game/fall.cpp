// A hand as playing cards. It has a generator of its own, so asking for suits changes no deal.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "make24/deal.hpp"
#include "play/game/drawing.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

constexpr std::array<const char*, 13> kRanks{"A", "2", "3",  "4", "5", "6", "7",
                                             "8", "9", "10", "J", "Q", "K"};
constexpr int kSuits = 4;

// A bit for each of the 52 cards, by rank and then suit.
using CardSet = std::uint64_t;

// The cards that are worth this much, as many ranks of them as the deck's copies call for.
CardSet playing_cards(const Rules& rules, int value) {
  constexpr std::size_t kJack = 10;
  constexpr CardSet kRed = 0b0110;
  constexpr CardSet kBlack = 0b1001;
  const CardSet suits = !has_negative_cards(rules) ? kRed | kBlack : value < 0 ? kRed : kBlack;
  CardSet cards = 0;
  for (std::size_t rank = 0; rank < kRanks.size(); ++rank) {
    const int worth = rank < kJack ? static_cast<int>(rank) + 1 : rules.faces[rank - kJack];
    if (worth == std::abs(value) && std::popcount(cards) < rules.copies_of(value))
      cards |= suits << rank * kSuits;
  }
  return cards;
}

}  // namespace

std::string_view to_string(Suit suit) {
  constexpr std::array<std::string_view, 4> kNames{"spades", "hearts", "diamonds", "clubs"};
  return kNames[static_cast<std::size_t>(suit)];
}

std::string to_string(const DealtCard& card) {
  constexpr std::array<const char*, 4> kSigns{"♠", "♥", "♦", "♣"};
  return card.suit ? card.rank + kSigns[static_cast<std::size_t>(*card.suit)] : std::to_string(card.value);
}

std::vector<DealtCard> fall(const Rules& rules, const Hand& hand, std::string_view seed) {
  Random random = Random::from_text(to_string(hand) + ":" + std::string(seed));
  const bool suited = rules.draw == Draw::deck &&
                      std::none_of(rules.deck.begin(), rules.deck.end(), [&](const DeckCard& card) {
                        return playing_cards(rules, card.value) == 0;
                      });

  std::vector<DealtCard> cards;
  cards.reserve(hand.size());
  CardSet out = 0;
  for (const int value : hand) {
    DealtCard& card = cards.emplace_back(DealtCard{value, "", std::nullopt});
    CardSet left = suited ? playing_cards(rules, value) : 0;
    if (left == 0) continue;
    if ((left & ~out) != 0) left &= ~out;  // else it is a fifth of a kind, from a second set of cards
    for (auto passed = random.below(static_cast<std::uint64_t>(std::popcount(left))); passed > 0; --passed)
      left &= left - 1;
    const int chosen = std::countr_zero(left);
    out |= CardSet{1} << chosen;
    card.rank = kRanks[static_cast<std::size_t>(chosen / kSuits)];
    card.suit = static_cast<Suit>(chosen % kSuits);
  }
  for (std::size_t count = cards.size(); count > 1 && rules.order == Order::any; --count)
    std::swap(cards[count - 1], cards[static_cast<std::size_t>(random.below(count))]);
  return cards;
}

}  // namespace make24
