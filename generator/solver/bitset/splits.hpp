// The ways to cut each group in two, listed once, since the bitset engine goes over them for every puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/groups.hpp"

namespace make24 {

struct Split {
  int small_cards;  // at most half
  Group small;
  Group large;
};

class Splits {
 public:
  // The order is free, and the unions are tabulated.
  Splits(const Groups& groups, int hand_size);

  // Smallest `small_cards` first. Two halves of equal size appear in one order only.
  std::span<const Split> of(int cards, Group group) const {
    const auto& starts = starts_[cards];
    return std::span(splits_[cards]).subspan(starts[group], starts[group + 1] - starts[group]);
  }

 private:
  BySize<std::vector<std::uint32_t>> starts_;
  BySize<std::vector<Split>> splits_;
};

}  // namespace make24
