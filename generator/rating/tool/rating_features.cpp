// Prints what the difficulty model sees in every writing of every classic puzzle, for
// scripts/fit-difficulty.py.
//
// Tab-separated. The first line is "scale", kCostUnit and kPointsPerBit. Then "writing", the hand, the
// unfitted cost and each feature's amount, a hand's lines together.
#include <iostream>
#include <map>
#include <tuple>
#include <vector>

#include "play/cost/features.hpp"
#include "rating/rating.hpp"
#include "solver/groups.hpp"

namespace make24 {
namespace {

// The solver folds costs as it goes, but the fit needs each writing apart, to try other weights on it.
struct Writing {
  Cost unfitted = 0;
  std::array<Cost, kFeatureCount> amounts{};

  auto counter() {
    return [this](Feature feature, Cost amount) { amounts[static_cast<std::size_t>(feature)] += amount; };
  }
};

using WritingsByValue = std::map<Fraction, std::vector<Writing>>;

Writing join(const RatedStep& step, const Writing& left, const Writing& right) {
  Writing writing{unfitted_cost(step) + left.unfitted + right.unfitted};
  for (std::size_t i = 0; i < kFeatureCount; ++i) writing.amounts[i] = left.amounts[i] + right.amounts[i];
  step_features(step, writing.counter());
  return writing;
}

// Adds those that end in this cut.
void add_writings(const Rules& rules, Cut cut, const WritingsByValue& lefts, const WritingsByValue& rights,
                  WritingsByValue& result) {
  const bool last = cut.left.cards + cut.right.cards == rules.cards;
  for (const auto& [a, xs] : lefts) {
    for (const auto& [b, ys] : rights) {
      for (const Operator op : kOperators) {
        if (!rules.allows(op) || (commutes(op) && std::tie(a, cut.left) < std::tie(b, cut.right))) continue;
        const Outcome outcome = apply(op, a, b);
        if (!outcome || outcome.value.is_negative() || (last && outcome.value != rules.targets[0].first))
          continue;
        const RatedStep step{op, a, b, outcome.value, cut.left.cards, cut.right.cards, last};
        for (const Writing& x : xs)
          for (const Writing& y : ys) result[outcome.value].push_back(join(step, x, y));
      }
    }
  }
}

// A hand's own features go into each of its writings: adding to every cost adds the same to their soft
// minimum.
void print_hand(const Hand& hand, const WritingsByValue& solutions) {
  for (const auto& solution : solutions) {
    for (Writing writing : solution.second) {
      hand_features(hand, writing.counter());
      std::cout << "writing\t" << to_string(hand) << '\t' << writing.unfitted;
      for (const Cost amount : writing.amounts) std::cout << '\t' << amount;
      std::cout << '\n';
    }
  }
}

void print_hands(const Rules& rules) {
  const Groups groups(rules);
  std::map<SizedGroup, WritingsByValue> known;
  for (int cards = 1; cards <= rules.cards; ++cards) {
    for (Group group = 0; group < groups.count(cards); ++group) {
      WritingsByValue& writings = known[{cards, group}];
      if (cards == 1) writings[rules.deck[group].value].emplace_back();
      for (const Cut& cut : groups.cuts(cards, group))
        add_writings(rules, cut, known.at(cut.left), known.at(cut.right), writings);
      if (cards == rules.cards) print_hand(groups.hand(cards, group), writings);
    }
  }
}

}  // namespace
}  // namespace make24

int main() {
  std::cout << "scale\t" << make24::kCostUnit << '\t' << make24::kPointsPerBit << '\n';
  make24::print_hands(make24::Rules());
  return std::cout.flush() ? 0 : 1;
}
