// What lies before a player in the middle of a puzzle, and the moves from there.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "make24/game.hpp"
#include "make24/hint.hpp"
#include "play/expression/search.hpp"

namespace make24::play {

struct Slot {
  search::Piece piece;    // an empty slot has no readings
  Expression expression;  // evaluated, with joined cards as one number

  static Slot of(search::Piece piece);

  bool empty() const { return piece.readings.empty(); }
  // Whether it holds a step, and not just a card or several joined.
  bool worked() const { return expression.terms.size() > 1; }
  Fraction value() const { return expression.terms.back().value; }
  // The expression, with an ace played as this reading.
  Expression played_as(Fraction reading) const;
};

using Position = std::vector<Slot>;

// A step between two slots, or on one, given twice. Its operands say how aces are played.
struct Move {
  std::size_t left;
  std::size_t right;
  Step step;
};

// Whether `order` lets these two slots merge. Under `use = any`, those between them are left out for good.
bool may_merge(const Rules& rules, const Position& position, std::size_t left, std::size_t right);
// The move's result, if the rules allow its operator and its operands.
std::optional<Fraction> result_of(const Rules& rules, const Position& position, const Move& move);
// Every allowed move that changes something.
std::vector<Move> moves_from(const Rules& rules, const Position& position);
// For a move whose result is filled in.
Position after(const Rules& rules, Position position, const Move& move);

// The expressions that win, without another move.
std::vector<Expression> winners(const Rules& rules, const Position& position, int target);
// Of the slots that are not empty.
std::vector<search::Piece> pieces_of(const Position& position);

// A route from those pieces as a whole solution, with the player's steps in place of their results.
Expression written_out(const Position& position, const search::Route& route);

// A hint along a route that a search finds.
Result<Hint> searched_hint(const Rules& rules, const Position& position, int target);
// A hint towards the easiest stored solution that the position, which came from this hand, still allows and
// whose rank is not found. Without stored solutions it searches.
Result<Hint> ranked_hint(const Game& game, const Hand& hand, int target, const Position& position,
                         std::span<const int> found);

}  // namespace make24::play
