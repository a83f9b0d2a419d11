#include "rating/rating.hpp"

#include <algorithm>

#include "play/cost/features.hpp"
#include "play/cost/logarithm.hpp"
#include "play/cost/weights.hpp"

namespace make24 {

Cost soft_minimum(std::span<const Cost> costs) {
  if (costs.size() == 1) return costs[0];
  const Cost least = std::ranges::min(costs);
  std::uint64_t sum = 0;
  for (const Cost cost : costs) sum += chance(cost - least);
  return least + kChanceBits * kCostUnit - log2_cost(sum);
}

Rating rate(const Hand& hand, Cost soft) {
  Cost weighted = 0;
  hand_features(hand, [&](Feature feature, Cost amount) {
    weighted += kWeights[static_cast<std::size_t>(feature)] * amount;
  });
  const int difficulty = std::max(soft + weighted / kCostUnit, 0) * kPointsPerBit / kCostUnit;
  if (difficulty < kMediumFrom) return {difficulty, Level::easy};
  return {difficulty, difficulty < kHardFrom ? Level::medium : Level::hard};
}

}  // namespace make24
