// Where a game's puzzles come from: a table, or a search by the rules. Only the function that opens each kind
// names its code, so a program links just the kinds that it opens.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "make24/game.hpp"
#include "make24/language.hpp"

namespace make24 {

struct Judged;

class Game::Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  virtual const Rules& rules() const = 0;
  virtual const Table* table() const = 0;
  virtual Status admit(const Hand& hand, int target, Language language) const = 0;
  virtual Result<Puzzle> lookup(const Hand& hand, int target) const = 0;
  // A search finds any way to the target far sooner than the easy one that `lookup` gives.
  virtual Result<bool> is_solvable(const Hand& hand, int target) const = 0;
  // Gives a right answer its rank among the stored solutions, and puts the expression that has it first.
  virtual Status rank(Judged& /*right*/, const Hand& /*hand*/, int /*target*/, Language /*language*/) const {
    return Done{};
  }

  // The text that a seeded deal starts from. It is the digest of 1.0's classic table, whatever the game, so
  // that published deals stay as they are and generating a table again does not shuffle them.
  virtual std::string deal_prefix() const { return "39dc1ab2a65c01e3"; }
  // As a table's. Over rules alone, both fail with ErrorCode::too_large where there are too many to go
  // through, and without `with_solutions` a puzzle says only whether it is solvable.
  virtual Result<std::vector<Hand>> hands() const = 0;
  virtual Status scan(std::optional<TargetRange> targets, bool with_solutions,
                      const std::function<bool(const Puzzle&)>& visit) const = 0;
};

// Sets what a search can tell of a puzzle: whether it is solvable, and one solution with the fewest cards.
Status search_solution(const Rules& rules, Puzzle& puzzle);
// Whether a game over rules alone takes the hand and the target.
Status admit_any(const Rules& rules, const Hand& hand, int target, Language language);

}  // namespace make24
