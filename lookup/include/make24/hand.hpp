// The cards of one puzzle.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "make24/language.hpp"
#include "make24/result.hpp"

namespace make24 {

struct Rules;

inline constexpr int kMaxCards = 6;      // in a table, and in a hand that is dealt
inline constexpr int kMaxLiveCards = 9;  // in a hand that is given to a game with no table
inline constexpr int kMaxCardValue = 1000;

// Up to kMaxLiveCards card values, each from -kMaxCardValue to kMaxCardValue.
class Hand {
 public:
  Hand() = default;
  // The cards in ascending order, whatever order they were given in.
  static Result<Hand> of(std::span<const int> cards);
  static Result<Hand> of(std::initializer_list<int> cards) {
    return of(std::span<const int>(cards.begin(), cards.size()));
  }
  // The cards in the order given, for a game with `order = fixed`.
  static Result<Hand> in_order(std::span<const int> cards);
  static Result<Hand> in_order(std::initializer_list<int> cards) {
    return in_order(std::span<const int>(cards.begin(), cards.size()));
  }

  Hand sorted() const;
  std::size_t size() const { return size_; }
  int operator[](std::size_t position) const { return cards_[position]; }
  const int* begin() const { return cards_.data(); }
  const int* end() const { return cards_.data() + size_; }

  friend bool operator==(const Hand&, const Hand&) = default;
  // Spelled out, since older standard libraries, such as Emscripten's, have no <=> for arrays.
  friend std::strong_ordering operator<=>(const Hand& left, const Hand& right) {
    for (std::size_t position = 0; position < kMaxLiveCards; ++position)
      if (left[position] != right[position]) return left[position] <=> right[position];
    return left.size_ <=> right.size_;
  }

 private:
  std::array<int, kMaxLiveCards> cards_{};
  unsigned size_ = 0;
};

// The hand as the table spells it: "3 3 8 8".
std::string to_string(const Hand& hand);

// Reads cards as people type them ("8, 3, 8, 3", "AJQK", "A♠ 10♥ Q♦ 2♣", "4878"). The rules say what J, Q and
// K are worth, how to split cards written without separators, and whether their order is kept; `admit` says
// whether they allow the hand.
Result<Hand> parse_hand(std::string_view text, const Rules& rules, Language language = Language::en);

}  // namespace make24
