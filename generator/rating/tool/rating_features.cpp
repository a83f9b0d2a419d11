// Prints what the difficulty model sees in every writing of every classic puzzle, for
// scripts/fit-difficulty.py.
//
// Tab-separated. The first line is "scale", kCostUnit and kPointsPerBit. Then "writing", the hand, the
// unfitted cost and each feature's amount, a hand's lines together.
#include <iostream>
#include <map>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "play/cost/features.hpp"
#include "rating/rating.hpp"

namespace make24 {
namespace {

using Cards = std::vector<int>;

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

std::set<std::pair<Cards, Cards>> splits(const Cards& cards) {
  std::set<std::pair<Cards, Cards>> result;
  for (unsigned chosen = 1; chosen + 1 < 1U << cards.size(); ++chosen) {
    std::pair<Cards, Cards> sides;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      ((chosen >> i & 1U) != 0 ? sides.first : sides.second).push_back(cards[i]);
    }
    result.insert(sides);
  }
  return result;
}

// The solver folds costs as it goes, but the fit needs each writing apart, to try other weights on it.
class Writings {
 public:
  explicit Writings(const Rules& rules) : rules_(rules) {}

  const WritingsByValue& of(const Cards& cards) {
    if (const auto found = known_.find(cards); found != known_.end()) return found->second;
    WritingsByValue result;
    if (cards.size() == 1) result[cards[0]].emplace_back();
    for (const auto& sides : splits(cards)) {
      for (const Operator op : kOperators) {
        if (rules_.allows(op)) combine(op, sides.first, sides.second, result);
      }
    }
    return known_[cards] = std::move(result);
  }

 private:
  void combine(Operator op, const Cards& left, const Cards& right, WritingsByValue& result) {
    const int left_cards = static_cast<int>(left.size());
    const int right_cards = static_cast<int>(right.size());
    const bool last = left_cards + right_cards == rules_.cards;
    for (const auto& [a, lefts] : of(left)) {
      for (const auto& [b, rights] : of(right)) {
        if (commutes(op) && std::tie(a, left) < std::tie(b, right)) continue;
        const Outcome outcome = apply(op, a, b);
        if (!outcome || outcome.value.is_negative()) continue;
        if (last && outcome.value != rules_.targets[0].first) continue;
        const RatedStep step{op, a, b, outcome.value, left_cards, right_cards, last};
        for (const Writing& x : lefts) {
          for (const Writing& y : rights) result[outcome.value].push_back(join(step, x, y));
        }
      }
    }
  }

  const Rules& rules_;
  std::map<Cards, WritingsByValue> known_;
};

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

void print_hands(const Rules& rules, const Cards& start, Writings& writings) {
  if (std::ssize(start) == rules.cards) {
    print_hand(*Hand::of(start), writings.of(start));
    return;
  }
  for (const DeckCard& card : rules.deck) {
    if (!start.empty() && card.value < start.back()) continue;
    Cards longer = start;
    longer.push_back(card.value);
    print_hands(rules, longer, writings);
  }
}

}  // namespace
}  // namespace make24

int main() {
  std::cout << "scale\t" << make24::kCostUnit << '\t' << make24::kPointsPerBit << '\n';
  const make24::Rules classic;
  make24::Writings writings(classic);
  make24::print_hands(classic, {}, writings);
  return std::cout.flush() ? 0 : 1;
}
