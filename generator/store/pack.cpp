#include "store/pack.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <tuple>

#include "solver/size.hpp"

namespace make24 {
namespace {

// No fewer than `deals` gives, which could overflow.
double deals_at_most(const Rules& rules, const PuzzleKey& puzzle) {
  double ways = rules.target_card ? rules.copies_of(puzzle.target) : 1;
  for (int drawn = 0; const int card : puzzle.hand)
    ways *= rules.copies_of(card) * (rules.draw == Draw::independent ? ++drawn : 1);
  return ways;
}

}  // namespace

Pack::Pack(const Rules& rules, std::span<const PuzzleKey> puzzles) {
  std::vector<std::tuple<std::string, int, int>> rows;
  std::set<int> different_targets;
  double all_deals = 0;
  for (int number = 0; const PuzzleKey& puzzle : puzzles) {
    rows.emplace_back(to_string(puzzle.hand), puzzle.target, ++number);
    different_targets.insert(puzzle.target);
    all_deals += deals_at_most(rules, puzzle);
  }
  refuse_past(all_deals, kMostDeals, "ways to draw its puzzles", "Use fewer copies of each card");
  std::ranges::sort(rows);
  for (const auto& [hand, target, number] : rows) {
    keys.push_back(puzzles[static_cast<std::size_t>(number - 1)]);
    numbers.push_back(number);
  }
  targets.assign(different_targets.begin(), different_targets.end());
}

}  // namespace make24
