// The whole numbers that each group smaller than a hand can make with + - * and /.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "play/expression/expression.hpp"
#include "solver/bitset/number_set.hpp"
#include "solver/engine.hpp"

namespace make24 {

// Six cards of at most 1000 stay below 2^60.
using Whole = std::uint64_t;

// Only magnitudes are held: with both + and -, negatives reach nothing more.
struct ValueSet {
  // Of a group one card short of a hand, every value that the last card could turn into a target. Of a
  // smaller group, the low values, for speed.
  NumberSet low;
  // The rest are ascending, and empty for a group one card short of a hand.
  std::vector<Whole> values;
  // For a group of at most half a hand. Adding a value that can end in + or - is never needed, since the sum
  // can be regrouped with fewer cards on this side. `terms` are the others; `factors` the same for * and /.
  std::vector<Whole> terms;
  std::vector<Whole> factors;

  bool has(Whole value) const {
    return value < low.capacity() ? low.has(value) : std::binary_search(values.begin(), values.end(), value);
  }
};

// A way to cut a group in two.
struct Split {
  int small_cards;  // at most half
  Group small;
  Group large;
};

class ValueSets {
 public:
  explicit ValueSets(const Job& job);

  // An upper bound on the memory that the sets' bits take.
  static double bytes_of_bits(const Rules& rules);

  const ValueSet& of(int cards, Group group) const { return sets_[cards][group]; }
  // Of a hand too. Smallest `small_cards` first. Two halves of equal size appear in one order only.
  const std::vector<Split>& splits(int cards, Group group) const { return splits_[cards][group]; }

  // Appends a way to make the value, which the group must be able to, from all of its cards.
  int witness(int cards, Group group, Whole value, Expression& tree) const;

 private:
  template <typename Additive, typename Multiplicative>
  void for_each_result(int cards, Group group, bool every_way, Additive additive,
                       Multiplicative multiplicative) const;
  void list_splits(int cards);
  void fill_small(int cards, Group group);
  void fill_listed(int cards, Group group);
  void fill_bounded(int cards, Group group);

  const Job& job_;
  BySize<std::vector<std::vector<Split>>> splits_;
  BySize<std::vector<ValueSet>> sets_;
};

}  // namespace make24
