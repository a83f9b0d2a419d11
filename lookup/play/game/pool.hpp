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
#include "table/rules/target_list.hpp"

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

// What the pools of one dealer draw from.
struct Stock {
  Game game;
  Rules rules;  // the game's, with only the filter's targets and cards
  Weighting weighting;
  TargetList targets;
  std::vector<Hand> hands;  // those that the filter allows; none where rules alone have too many to list
  std::vector<std::uint64_t> weights;
  // A pack has a hand for each of its puzzles, by number, with just the one target that is given here.
  std::vector<int> own_targets{};

  static Result<Stock> of(const Game& game, const PuzzleFilter& filter, Weighting weighting);

  std::size_t tickets_per_hand() const { return own_targets.empty() ? targets.size() : 1; }
  int target_of(Ticket ticket) const {
    return own_targets.empty() ? targets[ticket.target] : own_targets[ticket.hand];
  }

  // Whether a puzzle that has come up stands. Under `target-card` and the deck's weighting, a target is as
  // likely as the copies of it that the hand leaves.
  bool draws_target(const Hand& hand, int target, Random& random) const;
  // Empty unless the puzzle can be drawn and matches the filter.
  Result<std::optional<Puzzle>> matching_puzzle(const Hand& hand, int target,
                                                const PuzzleFilter& filter) const;
  // The same question for every hand and then target, in one pass. Empty where rules alone have too many.
  Result<std::vector<bool>> matching_tickets(const PuzzleFilter& filter) const;
};

// Without a day, it finds its puzzles as it draws, so a large table need not be read first.
class Pool {
 public:
  // It draws a puzzle at once, so that an empty pool is known before the game starts. The stock must outlive
  // it.
  Status open(const Stock& stock, const PuzzleFilter& filter, Random random,
              std::optional<std::uint64_t> day);
  Result<Puzzle> next(std::uint64_t day);

 private:
  std::function<Result<Puzzle>(std::uint64_t day)> draw_;
  std::optional<Puzzle> first_;
};

}  // namespace make24::dealing
