#include "rating/rating.hpp"

#include <algorithm>

#include "rating/features.hpp"
#include "rating/logarithm.hpp"
#include "rating/weights.hpp"

namespace make24 {
namespace {

Cost weight(Feature feature) { return kWeights[static_cast<std::size_t>(feature)]; }

}  // namespace

Cost step_cost(const RatedStep& step) {
  Cost weighted = 0;
  step_features(step, [&](Feature feature, Cost amount) { weighted += weight(feature) * amount; });
  return unfitted_cost(step) + weighted / kCostUnit;
}

Cost number_cost(int cards) { return (cards - 1) * unfitted_cost(Operator::join); }

Cost detail::soft_minimum_of_many(std::span<const Cost> costs) {
  Cost least = costs[0];
  for (const Cost cost : costs) least = std::min(least, cost);
  std::uint64_t sum = 0;
  for (const Cost cost : costs) sum += chance(cost - least);
  return least + kChanceBits * kCostUnit - log2_cost(sum);
}

Rating rate(const Hand& hand, Cost soft) {
  Cost weighted = 0;
  hand_features(hand, [&](Feature feature, Cost amount) { weighted += weight(feature) * amount; });
  const int difficulty = std::max(soft + weighted / kCostUnit, 0) * kPointsPerBit / kCostUnit;
  if (difficulty < kMediumFrom) return {difficulty, Level::easy};
  return {difficulty, difficulty < kHardFrom ? Level::medium : Level::hard};
}

}  // namespace make24
