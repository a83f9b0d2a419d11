#include "make24/hand.hpp"

#include <charconv>

#include "table/base/errors.hpp"

namespace make24 {

Result<Hand> Hand::in_order(std::span<const int> cards) {
  if (cards.size() > kMaxLiveCards) {
    return bad_input(std::to_string(cards.size()) + " cards given, but a hand holds at most " +
                     std::to_string(kMaxLiveCards));
  }
  Hand hand;
  for (const int card : cards) {
    if (card < -kMaxCardValue || card > kMaxCardValue) {
      return bad_input(std::to_string(card) + " is not a card: values run from " +
                       std::to_string(-kMaxCardValue) + " to " + std::to_string(kMaxCardValue));
    }
    hand.cards_[hand.size_++] = card;
  }
  return hand;
}

Result<Hand> Hand::of(std::span<const int> cards) {
  const Result<Hand> hand = in_order(cards);
  return hand ? hand->sorted() : hand;
}

Hand Hand::sorted() const {
  Hand hand;
  for (const int card : *this) {
    std::size_t place = hand.size_++;
    for (; place > 0 && hand.cards_[place - 1] > card; --place) hand.cards_[place] = hand.cards_[place - 1];
    hand.cards_[place] = card;
  }
  return hand;
}

std::string to_string(const Hand& hand) {
  std::array<char, kMaxLiveCards * sizeof("-1000")> text{};
  char* end = text.data();
  for (const int card : hand) {
    if (end != text.data()) *end++ = ' ';
    if (card < 0 || card > 99) {
      end = std::to_chars(end, text.data() + text.size(), card).ptr;
      continue;
    }
    // Every lookup spells its hand, and a branch on the number of digits is often mispredicted.
    *end = static_cast<char>('0' + card / 10);
    end += card > 9 ? 1 : 0;
    *end++ = static_cast<char>('0' + card % 10);
  }
  return {text.data(), end};
}

}  // namespace make24
