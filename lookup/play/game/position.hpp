// The moves from what lies before a player in the middle of a puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "make24/game.hpp"
#include "make24/hint.hpp"
#include "play/expression/piece.hpp"

namespace make24::play {

// A step between two slots, or on one, given twice. Its operands say how aces are played.
struct Move {
  std::size_t left;
  std::size_t right;
  Step step;
};

// Whether `order` lets these two slots merge. Under `use = any`, those between them are left out for good.
bool may_merge(const Rules& rules, const Position& position, std::size_t left, std::size_t right);
// Fills in the move's result. False unless the rules allow its operator and its operands.
bool work_out(const Rules& rules, const Position& position, Move& move);
// Every allowed move that changes something.
std::vector<Move> moves_from(const Rules& rules, const Position& position);
// For a move whose result is filled in.
Position after(const Rules& rules, Position position, const Move& move);
// The expression that wins without another move. Where cards may be left over, a card that is worth the
// target does not hide what the player has made.
std::optional<Expression> winner(const Rules& rules, const Position& position, int target);

// Bare values as a hand of any size, if each could be a card.
Result<Hand> as_hand(const Rules& rules, std::span<const Fraction> values);
// Whether no result can be among them, or it makes no difference.
bool may_play_as_cards(const Rules& rules, std::span<const Fraction> values);

// The first step of an evaluated solution that is still to be made, with slots as its indexes. It is not
// `solvable` unless the steps that the player has made are written in the solution just so.
Hint hint_along(const Rules& rules, const Position& position, const Expression& solution);
// A hint along a route that a search finds.
Result<Hint> searched_hint(const Rules& rules, const Position& position, int target);
// A hint towards the easiest stored solution that the position, which came from this hand, still allows and
// whose rank is not found. Without stored solutions it searches.
Result<Hint> ranked_hint(const Game& game, const Hand& hand, int target, const Position& position,
                         std::span<const int> found);

}  // namespace make24::play
