// Choosing among a game's puzzles.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <vector>

#include "make24/game.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"

namespace make24 {

// A card above this is a large tile, as Countdown's 25, 50, 75 and 100 are.
inline constexpr int kLargestSmallTile = 10;

struct CountRange {
  int least;
  int most;
};

// One level, or any of several: `Levels{Level::easy, Level::medium}`.
struct Levels {
  Levels(Level level) : any_of{level} {}
  Levels(std::initializer_list<Level> levels) : any_of(levels) {}

  std::vector<Level> any_of;
};

// An empty member asks for nothing.
struct PuzzleFilter {
  std::optional<int> target;
  std::optional<bool> solvable;
  std::optional<Levels> level;
  std::optional<int> min_solutions;
  std::optional<int> max_solutions;  // of a solvable puzzle, unless it or `min_solutions` is 0
  std::optional<bool> needs_fractions;
  std::optional<int> min_difficulty{};
  std::optional<int> max_difficulty{};
  std::optional<CountRange> fewest_cards{};  // of the solution that uses the fewest
  unsigned needs_operators = 0;              // bit(op) of each operator that it must be unsolvable without
  std::optional<int> max_card{};
  std::optional<CountRange> large_tiles{};
  std::optional<int> min_card{};
  std::optional<TargetRange>
      targets{};  // those of a table that lie in this range; over rules alone, all that do
  // Easy, medium and hard then mean the thirds of this table's solvable puzzles, of the filter's targets.
  bool relative_levels = false;
  // The least difficulty of a medium and of a hard puzzle. `fit` sets them for `relative_levels`.
  std::optional<std::array<int, 2>> level_starts{};

  // A figure that the puzzle lacks matches no request for it.
  bool matches(const Puzzle& puzzle) const;
  // Only what the cards alone decide, and only what the solutions do.
  bool matches(const Hand& hand) const;
  bool matches(const PuzzleFacts& facts) const;
  // By `level_starts` if they are set, and otherwise the puzzle's own.
  std::optional<Level> level_of(const PuzzleFacts& facts) const;
};

// The filter, ready for `matches` on this game's puzzles. It refuses a target that a table lacks, a figure
// that the game does not know, and backward bounds. A dealer does this by itself.
Result<PuzzleFilter> fit(PuzzleFilter filter, const Game& game);

}  // namespace make24
