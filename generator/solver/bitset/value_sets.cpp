#include "solver/bitset/value_sets.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "solver/size.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

// Of the `low` bits of a listed set: enough for most differences that are targets.
Whole listed_capacity(const Rules& rules) { return 2 * static_cast<Whole>(rules.targets.back().last) + 8192; }

// The largest value that a group one card short of a hand may need.
Whole largest_needed(const Rules& rules) {
  // The margin covers target + card, and the sum of all the cards, which any group can offer to 0*x.
  return static_cast<Whole>(rules.targets.back().last + kMaxCards) *
         static_cast<Whole>(rules.deck.back().value + 1);
}

}  // namespace

double ValueSets::bytes_of_bits(const Rules& rules) {
  double bits = 0;
  for (int cards = 1; cards < rules.cards; ++cards) {
    const bool bounded = cards + 1 == rules.cards && 2 * cards > rules.cards;
    bits += count_groups(rules, cards) *
            static_cast<double>(bounded ? largest_needed(rules) : listed_capacity(rules));
  }
  return bits / 8;
}

ValueSets::ValueSets(const Job& job) : job_(job) {
  const int hand = job.rules.cards;
  job.groups.tabulate_unions();
  for (int cards = 2; cards <= hand; ++cards) list_splits(cards);
  for (int cards = 1; cards < hand; ++cards) {
    sets_[cards].resize(job.groups.count(cards));
    const auto fill = [&](std::size_t, std::size_t index) {
      const auto group = static_cast<Group>(index);
      if (2 * cards <= hand) return fill_small(cards, group);
      cards + 1 < hand ? fill_listed(cards, group) : fill_bounded(cards, group);
    };
    run_each(sets_[cards].size(), job.threads, fill,
             [&](double done) { job.preparing(cards + 1 < hand ? 0 : done); });
  }
}

void ValueSets::list_splits(int cards) {
  const Groups& groups = job_.groups;
  splits_[cards].resize(groups.count(cards));
  for (std::vector<Split>& list : splits_[cards]) list.reserve((1U << (cards - 1)) - 1);
  for (int small_cards = 1; 2 * small_cards <= cards; ++small_cards) {
    const int large_cards = cards - small_cards;
    for (Group small = 0; small < groups.count(small_cards); ++small) {
      const Group* whole = groups.unions(small_cards, small, large_cards);
      for (Group large = small_cards == large_cards ? small : 0; large < groups.count(large_cards); ++large)
        if (whole[large] != kNoGroup) splits_[cards][whole[large]].push_back({small_cards, small, large});
    }
  }
}

// With `every_way` false, a value is visited at least once, but not for each kind of last step that gives it.
template <typename Additive, typename Multiplicative>
void ValueSets::for_each_result(int cards, Group group, bool every_way, Additive additive,
                                Multiplicative multiplicative) const {
  for (const Split& split : splits(cards, group)) {
    const ValueSet& small = of(split.small_cards, split.small);
    const std::vector<Whole>& large = of(cards - split.small_cards, split.large).values;
    for (const Whole a : every_way ? small.values : small.terms) {
      for (const Whole b : large) {
        additive(a + b);
        additive(a > b ? a - b : b - a);
      }
    }
    for (const Whole a : every_way ? small.values : small.factors) {
      for (const Whole b : large) {
        multiplicative(a * b);
        if (a != 0 && b % a == 0) multiplicative(b / a);
      }
    }
    for (const Whole a : small.values) {
      for (auto b = large.begin(); b != large.end() && *b <= a; ++b)
        if (*b != 0 && a % *b == 0) multiplicative(a / *b);
    }
  }
}

void ValueSets::fill_small(int cards, Group group) {
  ValueSet& set = sets_[cards][group];
  std::vector<Whole> sums;
  std::vector<Whole> products;
  if (cards == 1) {
    set.values = {static_cast<Whole>(job_.rules.deck[group].value)};
  } else {
    for_each_result(
        cards, group, true, [&](Whole value) { sums.push_back(value); },
        [&](Whole value) { products.push_back(value); });
    sort_unique(sums);
    sort_unique(products);
    std::set_union(sums.begin(), sums.end(), products.begin(), products.end(),
                   std::back_inserter(set.values));
  }
  std::set_difference(set.values.begin(), set.values.end(), sums.begin(), sums.end(),
                      std::back_inserter(set.terms));
  std::set_difference(set.values.begin(), set.values.end(), products.begin(), products.end(),
                      std::back_inserter(set.factors));
  set.low.reset(listed_capacity(job_.rules));
  for (const Whole value : set.values) set.low.add(value);
}

void ValueSets::fill_listed(int cards, Group group) {
  ValueSet& set = sets_[cards][group];
  set.low.reset(listed_capacity(job_.rules));
  std::vector<Whole> high;
  const auto add = [&](Whole value) {
    value < set.low.capacity() ? set.low.add(value) : high.push_back(value);
  };
  for_each_result(cards, group, false, add, add);
  sort_unique(high);
  set.low.for_each([&](Whole value) { set.values.push_back(value); });
  set.values.insert(set.values.end(), high.begin(), high.end());
}

void ValueSets::fill_bounded(int cards, Group group) {
  Whole largest = 1;
  for (const int card : job_.groups.hand(cards, group)) largest *= static_cast<Whole>(std::max(card, 2));
  NumberSet& low = sets_[cards][group].low;
  low.reset(std::min(largest, largest_needed(job_.rules)));
  const auto add = [&](Whole value) { low.add(value); };
  for_each_result(cards, group, false, add, add);
}

int ValueSets::witness(int cards, Group group, Whole value, Expression& tree) const {
  const Fraction result = static_cast<std::int64_t>(value);
  if (cards == 1) return tree.number(result);
  for (const Split& split : splits(cards, group)) {
    const int large_cards = cards - split.small_cards;
    const ValueSet& large = of(large_cards, split.large);
    for (const Whole a : of(split.small_cards, split.small).values) {
      const auto join = [&](Operator op, Whole b, bool a_first) {
        const int small = witness(split.small_cards, split.small, a, tree);
        const int other = witness(large_cards, split.large, b, tree);
        return tree.step(op, a_first ? small : other, a_first ? other : small, result);
      };
      if (value >= a && large.has(value - a)) return join(Operator::add, value - a, false);
      if (large.has(value + a)) return join(Operator::subtract, value + a, false);
      if (a > value && large.has(a - value)) return join(Operator::subtract, a - value, true);
      if (a == 0 && value == 0) {
        Whole sum = 0;
        for (const int card : job_.groups.hand(large_cards, split.large)) sum += static_cast<Whole>(card);
        return join(Operator::multiply, sum, false);
      }
      if (a == 0) continue;
      if (value % a == 0 && large.has(value / a)) return join(Operator::multiply, value / a, false);
      if (value <= ~Whole{0} / a && large.has(value * a)) return join(Operator::divide, value * a, false);
      if (value != 0 && a >= value && a % value == 0 && large.has(a / value))
        return join(Operator::divide, a / value, true);
    }
  }
  throw std::logic_error("a reachable value has no witness");
}

}  // namespace make24
