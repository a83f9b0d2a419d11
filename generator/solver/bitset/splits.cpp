#include "solver/bitset/splits.hpp"

#include <numeric>

namespace make24 {

Splits::Splits(const Groups& groups, int hand_size) {
  for (int cards = 2; cards <= hand_size; ++cards) {
    const auto for_each_split = [&](auto visit) {
      for (int small_cards = 1; 2 * small_cards <= cards; ++small_cards) {
        const std::size_t larges = groups.count(cards - small_cards);
        for (Group small = 0; small < groups.count(small_cards); ++small) {
          const Group* whole = groups.unions(small_cards, small, cards - small_cards);
          for (Group large = 2 * small_cards == cards ? small : 0; large < larges; ++large)
            if (whole[large] != kNoGroup) visit(whole[large], Split{small_cards, small, large});
        }
      }
    };
    // A counting sort by group.
    std::vector<std::uint32_t>& starts = starts_[cards];
    starts.assign(groups.count(cards) + 2, 0);
    for_each_split([&](Group whole, const Split&) { ++starts[whole + 2]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    splits_[cards].resize(starts.back());
    for_each_split([&](Group whole, const Split& split) { splits_[cards][starts[whole + 1]++] = split; });
  }
}

}  // namespace make24
