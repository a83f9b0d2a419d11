#include "solver/totaller.hpp"

#include <utility>

#include "table/rules/deck.hpp"

namespace make24 {

Totaller::Totaller(const Rules& rules, std::vector<int> targets)
    : rules_(rules),
      targets_(std::move(targets)),
      counts_(static_cast<std::size_t>(rules.cards + 1), std::vector<Count>(targets_.size())) {}

void Totaller::add(const Hand& hand, std::span<const std::uint8_t> fewest_cards, std::size_t place) {
  if (std::exchange(hand_, hand) != hand) {
    ++hands_;
    last_hand_ = {};
  }
  const std::int64_t ways = deals(rules_, hand);
  Sums sums;
  for (const std::uint8_t cards : fewest_cards) {
    const Count puzzle{1, rules_.target_card ? ways * target_draws(rules_, hand, targets_[place]) : ways};
    counts_[cards][place++].add(puzzle);
    sums.all.add(puzzle);
    if (cards > 0) sums.solvable.add(puzzle);
  }
  for (Sums* total : {&last_hand_, &all_hands_}) {
    total->all.add(sums.all);
    total->solvable.add(sums.solvable);
  }
}

Totals Totaller::totals(std::int64_t solutions) const {
  const auto& [all, solvable] = all_hands_;
  return {hands_, all.puzzles, solvable.puzzles, solutions, all.deals, solvable.deals};
}

}  // namespace make24
