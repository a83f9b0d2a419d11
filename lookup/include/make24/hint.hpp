// Help in the middle of a game.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/game.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "make24/steps.hpp"

namespace make24 {

struct Hint {
  bool solvable = false;
  std::optional<Step> step;     // empty when unsolvable, and when the target is already there
  std::size_t left_index = 0;   // of the step's operands among the values given
  std::size_t right_index = 0;  // the same as the left for a factorial or a root
};

// Reads the values that remain, in the order typed: "8 1/3", "K, -2, 2.5".
Result<std::vector<Fraction>> parse_values(std::string_view text, const Rules& rules,
                                           Language language = Language::en);

// Whether steps that the rules allow lead from 1 to kMaxLiveCards cards to the target. Fails with
// ErrorCode::too_large rather than say no when a number past 64 bits could have hidden a route.
Result<bool> reachable(const Rules& rules, std::span<const Fraction> values, int target);

// A next step from the values that remain. Given a whole hand of a table, it follows the easiest solution
// whose rank is not in `found`, and is not `solvable` if all are found. Otherwise it searches for a route
// with the fewest cards and, among those, the easiest steps.
//
// Over a table it fails with ErrorCode::outside_rules on a position that the game cannot have: another
// target, more values than cards, or a banned fraction or negative.
//
// Bare values do not say which of them are still cards, or which hand they came from. A Round knows both.
Result<Hint> hint(const Game& game, std::span<const Fraction> values, int target,
                  std::span<const int> found = {});
// The first step of a dealt puzzle. Its indexes are among `puzzle.cards()`.
inline Result<Hint> hint(const Game& game, const Puzzle& puzzle, std::span<const int> found = {}) {
  return hint(game, std::vector<Fraction>(puzzle.cards().begin(), puzzle.cards().end()), puzzle.target,
              found);
}

}  // namespace make24
