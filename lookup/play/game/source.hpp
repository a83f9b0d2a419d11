// Where a game's puzzles come from: a table, or a search by the rules. Only the function that opens each kind
// names its code, so a program links just the kinds that it opens.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "make24/game.hpp"
#include "make24/language.hpp"

namespace make24 {

struct Judged;

class Game::Source {
 public:
  virtual ~Source() = default;

  virtual const Rules& rules() const = 0;
  virtual const Table* table() const = 0;
  virtual Status admit(const Hand& hand, int target, Language language) const = 0;
  // Without `with_solutions`, rules alone say only whether it is solvable, which a search finds far sooner.
  virtual Result<Puzzle> lookup(const Hand& hand, int target, bool with_solutions) const = 0;
  // Gives a right answer its rank among the stored solutions, and puts the expression that has it first.
  virtual Status rank(Judged& /*right*/, const Hand& /*hand*/, int /*target*/, Language /*language*/) const {
    return Done{};
  }

  // Over rules alone, these two fail with ErrorCode::too_large where there are too many to go through.

  // A pack's puzzles, by number. Of any other game, each hand in the order of their text, with no target.
  virtual Result<std::vector<PuzzleKey>> rows() const = 0;
  // Visits the puzzles in that order, and then by target.
  virtual Status scan(std::optional<TargetRange> targets, bool with_solutions,
                      const std::function<bool(const Puzzle&)>& visit) const = 0;
};

}  // namespace make24
