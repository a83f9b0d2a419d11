// A hand as playing cards. It has a generator of its own, so asking for suits changes no deal.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "make24/deal.hpp"
#include "play/game/urn.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// The cards of one pack that are worth this much, as many ranks of them as the deck's copies call for.
std::vector<DealtCard> playing_cards(const Rules& rules, int value) {
  constexpr std::array<const char*, 13> kRanks{"A", "2", "3",  "4", "5", "6", "7",
                                               "8", "9", "10", "J", "Q", "K"};
  constexpr std::size_t kJack = 10;
  const bool signed_deck = has_negative_cards(rules);
  std::vector<DealtCard> cards;
  for (std::size_t rank = 0; rank < kRanks.size() && std::ssize(cards) < rules.copies_of(value); ++rank) {
    if ((rank < kJack ? static_cast<int>(rank) + 1 : rules.faces[rank - kJack]) != std::abs(value)) continue;
    for (const Suit suit : {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs}) {
      const bool red = suit == Suit::hearts || suit == Suit::diamonds;
      if (!signed_deck || red == (value < 0)) cards.push_back({value, kRanks[rank], suit});
    }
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
  const auto below = [&](std::size_t bound) { return static_cast<std::size_t>(random.below(bound)); };
  const bool suited = rules.draw == Draw::deck &&
                      std::none_of(rules.deck.begin(), rules.deck.end(), [&](const DeckCard& card) {
                        return playing_cards(rules, card.value).empty();
                      });

  std::vector<DealtCard> cards;
  for (const int value : hand) {
    const std::vector<DealtCard> pack = suited ? playing_cards(rules, value) : std::vector<DealtCard>();
    std::vector<DealtCard> left;
    for (const DealtCard& card : pack) {
      const auto is_same = [&](const DealtCard& out) {
        return out.rank == card.rank && out.suit == card.suit;
      };
      if (std::none_of(cards.begin(), cards.end(), is_same)) left.push_back(card);
    }
    if (left.empty()) left = pack;  // a fifth of a kind comes from a second pack
    cards.push_back(left.empty() ? DealtCard{value, "", std::nullopt} : left[below(left.size())]);
  }
  for (std::size_t count = cards.size(); count > 1 && rules.order == Order::any; --count)
    std::swap(cards[count - 1], cards[below(count)]);
  return cards;
}

}  // namespace make24
