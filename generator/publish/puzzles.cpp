#include "publish/puzzles.hpp"

#include <algorithm>

#include "support/failure.hpp"

namespace make24 {

std::vector<Hand> hands_in_numeric_order(const Table& table) {
  std::vector<Hand> hands = or_throw(table.hands());
  std::sort(hands.begin(), hands.end());
  return hands;
}

void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, std::optional<int> target,
                     const std::function<bool(const Puzzle&)>& visit) {
  const std::vector<TargetRange> ranges =
      target ? std::vector{TargetRange{*target, *target}} : table.rules().targets;
  for (const Hand& hand : hands)
    for (const TargetRange& range : ranges)
      for (int each = range.first; each <= range.last; ++each)
        if (!visit(or_throw(table.lookup(hand, each)))) return;
}

}  // namespace make24
