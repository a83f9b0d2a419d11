// A game: the puzzles of a table, or of rules alone.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/check.hpp"
#include "make24/fraction.hpp"
#include "make24/hand.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "make24/table.hpp"

namespace make24 {

// The whole number closest to a target that a hand can make, the lower of two.
struct Nearest {
  Fraction value;
  Fraction distance;     // 0 for a solvable puzzle
  std::string solution;  // a way to the value with the fewest cards, in ASCII
};

// A handle: copies share one game, which any number of threads may use at once.
//
// Over a table, a game has that table's hands and targets, with their ranks and difficulty. Over rules alone
// it searches when it is asked: it takes any 2 to kMaxLiveCards cards and any target, and the rules' deck,
// number of cards and targets only say what is dealt.
class Game {
 public:
  Game(Table table);  // whatever takes a game takes a table
  static Result<Game> from_rules(const Rules& rules);
  // A preset such as "countdown", and changes to it written as in a rule file: "cards = 5\ntarget = 1-100".
  static Result<Game> from_preset(std::string_view name, std::string_view changes = {});

  const Rules& rules() const;
  // Null over rules alone.
  const Table* table() const;

  // Fails with ErrorCode::outside_rules unless the game has this puzzle.
  Status admit(const Hand& hand, int target) const;

  // What the table holds. Over rules alone: whether it is solvable, and one solution with the fewest cards.
  Result<Puzzle> lookup(const Hand& hand, int target) const;
  // The same, but where the table keeps no solution, it searches for one.
  Result<Puzzle> solve(const Hand& hand, int target) const;
  // A pack's puzzle by its number, from 1.
  Result<Puzzle> lookup_number(int number) const;

  // It may lie outside the rules' targets. Empty if the hand makes no whole number at all.
  Result<std::optional<Nearest>> nearest(const Hand& hand, int target) const;
  // Every whole number from `first` to `last` that the hand can make, ascending, for any hand and range.
  Result<std::vector<int>> reachable_targets(const Hand& hand, int first, int last) const;

  // The same for a dealt puzzle, which brings its target.
  Result<Puzzle> lookup(const Puzzle& puzzle) const { return lookup(puzzle.hand, puzzle.target); }
  Result<Puzzle> solve(const Puzzle& puzzle) const { return solve(puzzle.hand, puzzle.target); }
  Result<std::optional<Nearest>> nearest(const Puzzle& puzzle) const {
    return nearest(puzzle.hand, puzzle.target);
  }
  Result<std::vector<int>> reachable_targets(const Puzzle& puzzle, int first, int last) const {
    return reachable_targets(puzzle.hand, first, last);
  }

  // Private to the project: see game/source.hpp.
  class Source;
  const Source& source() const { return *source_; }

 private:
  explicit Game(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

  std::shared_ptr<const Source> source_;
};

}  // namespace make24
