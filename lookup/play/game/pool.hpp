// The puzzles that match one filter, in a seeded order. The specification in data/ gives it: any change here
// breaks every daily puzzle.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/deal.hpp"
#include "play/game/drawing.hpp"

namespace make24::dealing {

// What the filter asks of a puzzle: "is solvable and has the target 24".
std::string traits_of(const PuzzleFilter& filter);
// The error for a filter that no puzzle matches.
Error empty_pool(const Game& game, const PuzzleFilter& filter);

// Its one target or its range, if it has either.
std::optional<TargetRange> range_of(const PuzzleFilter& filter);
// The targets that it leaves to this game.
std::vector<TargetRange> targets_of(const PuzzleFilter& filter, const Game& game);
// Refuses a figure, such as "difficulty", unless the game is a table with `keep = all`.
Status require_figure(const Game& game, const std::string& figure);
// The days from 0001-01-01 to a date written like that.
Result<std::uint64_t> day_number(std::string_view date);

// Gives the puzzle of a day or, if it was opened without one, just its next. Without a day it finds its
// puzzles as it draws, so a large table need not be read first.
using Pool = std::function<Result<Puzzle>(std::uint64_t day)>;
// It draws a puzzle at once, so that an empty pool is known before the game starts.
Result<Pool> open_pool(const Game& game, const PuzzleFilter& filter, Weighting weighting, Random random,
                       std::optional<std::uint64_t> day);

}  // namespace make24::dealing
