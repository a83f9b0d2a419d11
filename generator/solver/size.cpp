#include "solver/size.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "base/mix.hpp"
#include "rules/operators.hpp"
#include "solver/engine.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

constexpr double kMostHands = 2e6;
constexpr double kMostTargets = 1e6;
constexpr double kMostPuzzles = 5e7;
constexpr double kMostDeals = 1e18;  // so that every sum of deals fits in 64 bits
// Trees that reach a target. They measure the general engine's work, and with `keep = all` its memory too.
constexpr double kMostWritingsKept = 1e9;
constexpr double kMostWritingsSearched = 1e11;

std::string in_words(double count) {
  constexpr std::array<std::pair<double, const char*>, 3> kUnits{
      {{1e12, "trillion"}, {1e9, "billion"}, {1e6, "million"}}};
  for (const auto& [unit, name] : kUnits) {
    if (count < unit) continue;
    std::array<char, 48> text{};
    std::snprintf(text.data(), text.size(), count < 1000 * unit ? "%.4g %s" : "%.0f %s", count / unit, name);
    return text.data();
  }
  return std::to_string(std::llround(count));
}

void refuse_past(double size, double limit, const std::string& what, const std::string& advice) {
  if (size > limit)
    throw Failure("the job is too large: about " + in_words(size) + " " + what + ", and the limit is " +
                  in_words(limit) + ". " + advice);
}

double count_deals(const Rules& rules) {
  double deck_size = 0;
  for (const DeckCard& card : rules.deck) deck_size += card.copies;
  double deals = 1;
  for (int drawn = 0; drawn < rules.cards; ++drawn) deals *= (deck_size - drawn) / (drawn + 1);
  return deals;
}

// Estimates the writings by trying random trees. The seed is fixed, so a job is always judged alike.
class Sampler {
 public:
  explicit Sampler(const Rules& rules) : rules_(rules) {
    // An operator that does not commute gives two steps for a pair of operands.
    for (const Operator op : kOperators)
      if (rules.allows(op)) operators_.insert(operators_.end(), commutes(op) ? 1 : 2, op);
    for (const DeckCard& card : rules.deck) {
      for (int copy = 0; copy < std::min(card.copies, rules.cards); ++copy) pile_.push_back(card.value);
    }
  }

  double trees_per_hand() const {
    double trees = 1;
    for (int cards = 2; cards <= rules_.cards; ++cards)
      trees *= (2 * cards - 3) * static_cast<double>(operators_.size());
    return trees;
  }

  double share_on_target() {
    constexpr int kSamples = 100'000;
    int hits = 0;
    for (int sample = 0; sample < kSamples; ++sample) hits += hits_target() ? 1 : 0;
    return static_cast<double>(hits) / kSamples;
  }

 private:
  std::size_t below(std::size_t bound) { return (mix(++state_) >> 32) * bound >> 32; }

  bool hits_target() {
    std::array<Fraction, kMaxCards> values;
    auto left = static_cast<std::size_t>(rules_.cards);
    for (std::size_t i = 0; i < left; ++i) {
      std::swap(pile_[i], pile_[i + below(pile_.size() - i)]);
      values[i] = pile_[i];
    }
    for (; left > 1; --left) {
      std::swap(values[below(left)], values[left - 1]);
      Fraction& merged = values[below(left - 1)];
      const Outcome outcome =
          apply(operators_[below(operators_.size())], merged, values[left - 1], rules_.power_limit);
      if (!outcome || !allows_value(rules_, outcome.value)) return false;
      merged = outcome.value;
    }
    return values[0].is_whole() && values[0].abs() <= kMaxTarget &&
           rules_.has_target(static_cast<int>(values[0].numerator()));
  }

  const Rules& rules_;
  std::vector<Operator> operators_;
  std::vector<int> pile_;
  std::uint64_t state_ = 0;
};

}  // namespace

double count_groups(const Rules& rules, int cards) {
  std::array<double, kMaxCards + 1> groups{1};
  for (const DeckCard& card : rules.deck) {
    for (int size = cards; size > 0; --size)
      for (int taken = 1; taken <= std::min(size, card.copies); ++taken) groups[size] += groups[size - taken];
  }
  return groups[cards];
}

void check_size(const Rules& rules) {
  const double hands = count_groups(rules, rules.cards);
  const auto targets = static_cast<double>(rules.target_count());
  refuse_past(hands, kMostHands, "hands", "Use fewer cards, or a deck with fewer values");
  refuse_past(targets, kMostTargets, "targets", "Use fewer targets");
  refuse_past(hands * targets, kMostPuzzles, "puzzles (hands times targets)",
              "Use fewer targets, fewer cards, or a deck with fewer values");
  refuse_past(count_deals(rules) * targets, kMostDeals, "deals times targets",
              "Use fewer copies of each card");
  if (suits_bitset_engine(rules)) return;

  const bool keeps_all = rules.keep == Keep::all;
  const double limit = keeps_all ? kMostWritingsKept : kMostWritingsSearched;
  Sampler sampler(rules);
  const double trees = hands * sampler.trees_per_hand();
  if (trees <= limit) return;
  refuse_past(trees * sampler.share_on_target(), limit, "ways to write a solution",
              std::string(keeps_all ? "Set keep to one or none" : "Set fractions to no") +
                  ", or use fewer targets, cards or deck values");
}

}  // namespace make24
