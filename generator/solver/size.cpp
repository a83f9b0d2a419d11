#include "solver/size.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "solver/engine.hpp"
#include "support/failure.hpp"
#include "table/base/mix.hpp"
#include "table/rules/brackets.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/operators.hpp"

namespace make24 {
namespace {

constexpr double kMostHands = 2e6;
constexpr double kMostTargets = 1e6;
constexpr double kMostPuzzles = 5e7;
constexpr double kMostPuzzlesMarked = 5e8;  // under `keep = none`, where a puzzle takes a byte
// Trees that reach a target. They measure the general engine's work.
constexpr double kMostWritingsKept = 1e9;
constexpr double kMostWritingsSearched = 1e11;
// What the hands that are in work at one time may come to, for the memory's sake.
constexpr double kMostPuzzlesAtOnce = 4e6;
// Writings merge as they are listed, but seldom across a factorial or a root.
double most_writings_at_once(const Rules& rules) { return rules.factorial > 0 || rules.roots ? 8e6 : 4e7; }

// Ends the advice for a job of several puzzles.
std::string or_pack(double puzzles) {
  return puzzles > 1 ? ". A pack of chosen puzzles (generate --puzzles) can keep every solution" : "";
}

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

// Of all the hands together, with any one target.
double most_deals(const Rules& rules) {
  const int size = deck_size(rules);
  double deals = rules.target_card ? most_copies(rules) : 1;
  for (int drawn = 0; drawn < rules.cards; ++drawn) {
    deals *= rules.draw == Draw::deck ? size - drawn : size;
    if (rules.draw == Draw::deck && rules.order == Order::any) deals /= drawn + 1;
  }
  return deals;
}

// Estimates the writings by trying random trees. The seed is fixed, so a job is always judged alike.
class Sampler {
 public:
  explicit Sampler(const Rules& rules) : rules_(rules), ordered_(rules.order == Order::fixed) {
    for (const OperatorRow& row : kOperatorTable) {
      if (!rules.allows(row.op)) continue;
      // An operator that does not commute gives two steps for a pair of operands, if their order is free.
      (is_unary(row.op) ? unary_ : binary_).push_back(row.op);
      if (!is_unary(row.op) && !commutes(row.op) && !ordered_) binary_.push_back(row.op);
    }
    for (const DeckCard& card : rules.deck)
      pile_.insert(pile_.end(), static_cast<std::size_t>(copies_in_hand(rules, card)), card.value);
  }

  // On average over the hands, and well above the truth: it counts trees that reach no target.
  double most_per_hand() const {
    const double unary_choices = unary_.empty() ? 1 : 3;
    return plain_trees() * std::pow(unary_choices, 2 * rules_.cards - 1) *
           std::pow(static_cast<double>(rules_.aces.size()), rules_.cards);
  }

  double on_target_per_hand() {
    constexpr int kSamples = 100'000;
    double hits = 0;
    for (int sample = 0; sample < kSamples; ++sample) hits += try_tree();
    return plain_trees() * hits / kSamples;
  }

 private:
  struct Operand {
    Fraction value;
    bool is_number;
    Bracketing ending{};
  };

  // With one value of each card, and no unary step.
  double plain_trees() const {
    double trees = 1;
    for (int cards = 2; cards <= rules_.cards; ++cards)
      trees *= (2 * cards - 3) * (ordered_ ? 2.0 / cards : 1) * static_cast<double>(binary_.size());
    return trees;
  }

  std::size_t below(std::size_t bound) { return (mix(++state_) >> 32) * bound >> 32; }

  // Takes unary steps at random. The weight grows by the number of choices that it had.
  void take_unary_steps(Operand& operand, double& weight) {
    while (!unary_.empty()) {
      std::array<Fraction, kOperatorTable.size()> results;
      std::size_t count = 0;
      for (const Operator op : unary_) {
        const Outcome outcome = apply(rules_, op, operand.value);
        if (outcome && outcome.value != operand.value) results[count++] = outcome.value;
      }
      weight *= static_cast<double>(count + 1);
      const std::size_t choice = below(count + 1);
      if (choice == count) return;
      operand = {results[choice], false};
    }
  }

  // The number of trees that this one stands for, or 0 if it misses the targets.
  double try_tree() {
    std::array<Operand, kMaxCards> operands;
    auto left = static_cast<std::size_t>(rules_.cards);
    double weight = 1;
    for (std::size_t i = 0; i < left; ++i) {
      std::swap(pile_[i], pile_[i + below(pile_.size() - i)]);
      const std::span<const int> values = readings_of(rules_, &pile_[i]);
      weight *= static_cast<double>(values.size());
      operands[i] = {values[below(values.size())], true};
      take_unary_steps(operands[i], weight);
    }
    for (; left > 1; --left) {
      std::swap(operands[below(left)], operands[left - 1]);
      const Operand& other = operands[left - 1];
      Operand& merged = operands[below(left - 1)];
      const Operator op = binary_[below(binary_.size())];
      if (op == Operator::join && !(merged.is_number && other.is_number)) return 0;
      const Outcome outcome = apply(rules_, op, merged.value, other.value);
      auto ending = bracketing_after(rules_, op, merged.ending, other.ending);
      if (!ending && commutes(op) && !ordered_)
        ending = bracketing_after(rules_, op, other.ending, merged.ending);
      if (!outcome || !allows_value(rules_, outcome.value) || !ending) return 0;
      merged = {outcome.value, op == Operator::join, *ending};
      take_unary_steps(merged, weight);
    }
    const Fraction value = operands[0].value;
    return value.is_whole() && value.abs() <= kMaxTarget &&
                   rules_.has_target(static_cast<int>(value.numerator()))
               ? weight
               : 0;
  }

  const Rules& rules_;
  bool ordered_;
  std::vector<Operator> binary_;
  std::vector<Operator> unary_;
  std::vector<int> pile_;
  std::uint64_t state_ = 0;
};

}  // namespace

void refuse_past(double size, double limit, const std::string& what, const std::string& advice) {
  if (size > limit)
    throw Failure("the job is too large: about " + in_words(size) + " " + what + ", and the limit is " +
                  in_words(limit) + ". " + advice);
}

void fail_on_overflow() {
  throw Failure("these rules give numbers that do not fit in 64 bits: lower power-limit, or use fewer cards");
}

bool may_pass_memory(const Rules& rules) {
  return rules.keep == Keep::all && Sampler(rules).most_per_hand() > most_writings_at_once(rules);
}

void check_writings(const Rules& rules, double of_one_hand) {
  refuse_past(of_one_hand, most_writings_at_once(rules), "ways to write the solutions of one hand",
              "Set keep to one or none, or use fewer targets, cards or operators" +
                  or_pack(static_cast<double>(rules.target_count())));
}

double count_groups(const Rules& rules, int cards) {
  BySize<double> groups{1};
  for (const DeckCard& card : rules.deck) {
    for (int size = cards; size > 0; --size) {
      double places = 1;  // for the copies taken, in a sequence
      for (int taken = 1; taken <= std::min(size, copies_in_hand(rules, card)); ++taken) {
        if (rules.order == Order::fixed) places = places * (size - taken + 1) / taken;
        groups[size] += places * groups[size - taken];
      }
    }
  }
  return groups[cards];
}

int check_size(const Rules& rules, double hands) {
  const auto targets = static_cast<double>(rules.target_count());
  const std::string pack = or_pack(hands * targets);
  refuse_past(hands, kMostHands, "hands", "Use fewer cards, or a deck with fewer values" + pack);
  refuse_past(targets, kMostTargets, "targets", "Use fewer targets" + pack);
  const bool could_mark = rules.keep != Keep::none && hands * targets <= kMostPuzzlesMarked;
  refuse_past(hands * targets, rules.keep == Keep::none ? kMostPuzzlesMarked : kMostPuzzles,
              "puzzles (hands times targets)",
              std::string(could_mark ? "Set keep to none, or use" : "Use") +
                  " fewer targets, fewer cards, or a deck with fewer values" + pack);
  refuse_past(most_deals(rules) * targets, kMostDeals, "deals times targets",
              "Use fewer copies of each card");
  double at_once = kMostPuzzlesAtOnce / targets;
  if (suits_bitset_engine(rules)) return static_cast<int>(at_once);

  const bool keeps_all = rules.keep == Keep::all;
  const double limit = keeps_all ? kMostWritingsKept : kMostWritingsSearched;
  Sampler sampler(rules);
  if (hands * sampler.most_per_hand() > limit || may_pass_memory(rules)) {
    const double per_hand = sampler.on_target_per_hand();
    const std::string advice = std::string(keeps_all         ? "Set keep to one or none, or use"
                                           : rules.fractions ? "Set fractions to no, or use"
                                                             : "Use") +
                               " fewer targets, cards or deck values" + pack;
    refuse_past(hands * per_hand, limit, "ways to write a solution", advice);
    if (keeps_all) {
      check_writings(rules, per_hand);
      at_once = std::min(at_once, most_writings_at_once(rules) / std::max(per_hand, 1.0));
    }
  }
  return static_cast<int>(at_once);
}

}  // namespace make24
