// One puzzle, played a step at a time.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "make24/game.hpp"
#include "make24/hint.hpp"
#include "make24/language.hpp"
#include "make24/notation.hpp"
#include "make24/steps.hpp"

namespace make24 {

// Each card starts in a slot of its own, in the hand's order. Slots keep their places: a merge empties one.
// A round keeps its game open, and is for one thread at a time.
class Round {
 public:
  static Result<Round> start(const Game& game, const Hand& hand, int target);
  // For a dealt puzzle, the slots are in the order that the cards fell.
  static Result<Round> start(const Game& game, const Puzzle& puzzle) {
    return start(game, puzzle.cards(), puzzle.target);
  }

  Round(Round&& other) noexcept;
  Round& operator=(Round&& other) noexcept;
  ~Round();

  std::size_t slot_count() const;
  // Each is empty for an empty slot, and past the last one.
  std::optional<Fraction> value(std::size_t slot) const;
  std::string expression(std::size_t slot, Notation notation = Notation::ascii) const;
  // What the slot may be played as: its value, or several for an ace that no step has used yet.
  std::vector<Fraction> readings(std::size_t slot) const;

  // A move that the rules forbid changes nothing. It fails with ErrorCode::outside_rules and a message for
  // the player.

  // Works out `left op right`. The result takes the right slot.
  Result<Step> merge(std::size_t left, Operator op, std::size_t right, Language language = Language::en);
  // A factorial or a root, in place. One that changes nothing, such as 1!, does not count as a move.
  Result<Step> apply(Operator op, std::size_t slot, Language language = Language::en);
  // Chooses one of the slot's `readings`. That is not a move, so there is nothing to undo.
  Status play_as(std::size_t slot, Fraction reading);
  // Makes the step of a hint that this round has just given, with its aces played as it needs.
  Result<Step> follow(const Hint& hint);

  // The number of moves made and not undone.
  std::size_t moves() const;
  // Takes back the last move. False if there is none.
  bool undo();

  bool won() const;
  // Whether the target can no longer be reached without undoing.
  Result<bool> stuck() const;
  // The whole number closest to the target that can still be reached without undoing, the lower of two. Its
  // `solution` is a whole expression that builds on the moves made. Empty if no whole number can be reached.
  Result<std::optional<Nearest>> nearest() const;
  // The winning expression, which `check` gives a rank. Empty until the round is won.
  std::string solution(Notation notation = Notation::ascii) const;
  // A step towards the easiest solution that is still open and whose rank is not in `found`. Its indexes are
  // slots.
  Result<Hint> hint(std::span<const int> found = {}) const;

 private:
  struct State;
  explicit Round(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace make24
