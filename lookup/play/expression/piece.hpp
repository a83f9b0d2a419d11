// What a search or a round starts from: cards, and results that have taken the place of some.
#pragma once

#include <vector>

#include "play/expression/expression.hpp"
#include "table/rules/brackets.hpp"

namespace make24 {

struct Piece {
  std::vector<Fraction> readings;  // what it may be played as; none for a slot that is empty
  bool joinable = false;
  Expression expression;  // evaluated, with joined cards as one number
  Bracketing bracketing{};

  static Piece card(const Rules& rules, Fraction value);
  // A number that is played only as itself.
  static Piece number(Fraction value, bool joinable);

  bool empty() const { return readings.empty(); }
  // Whether it holds a step, and not just a card or several joined.
  bool worked() const { return expression.terms.size() > 1; }
  Fraction value() const { return expression.value(); }
  // Appends its expression, with an ace played as this reading, and gives the index of the last term.
  int write(Fraction reading, Expression& out) const;
  Expression played_as(Fraction reading) const;
};

// A piece for each slot.
using Position = std::vector<Piece>;

// For a hand, or for values.
template <typename Cards>
Position as_cards(const Rules& rules, const Cards& cards) {
  Position position;
  for (const Fraction card : cards) position.push_back(Piece::card(rules, card));
  return position;
}

// How many slots are not empty.
int count_pieces(const Position& position);

}  // namespace make24
