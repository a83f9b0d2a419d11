#include "rating/rating.hpp"

#include <algorithm>

#include "rating/bits.hpp"

namespace make24 {

Cost step_cost(const RatedStep& step) {
  constexpr std::array<Cost, kOperators.size()> kOperatorBits{2, 3, 2, 4, 5};
  const Cost size = log2_cost(static_cast<std::uint64_t>(step.result.abs().numerator()) + 1);
  return kOperatorBits[static_cast<std::size_t>(step.op)] * kCostUnit + size / 4 +
         (step.result.is_whole() ? 0 : 3 * kCostUnit) + (step.result.is_negative() ? kCostUnit : 0);
}

Cost detail::soft_minimum_of_many(std::span<const Cost> costs) {
  Cost least = costs[0];
  for (const Cost cost : costs) least = std::min(least, cost);
  std::uint64_t sum = 0;
  for (const Cost cost : costs) sum += chance(cost - least);
  return least + kChanceBits * kCostUnit - log2_cost(sum);
}

Rating rate(const Hand& /*hand*/, Cost soft, Cost /*cheapest*/) {
  const int difficulty = std::max(soft, 0);
  return {difficulty, difficulty < 8 * kCostUnit    ? Level::easy
                      : difficulty < 10 * kCostUnit ? Level::medium
                                                    : Level::hard};
}

}  // namespace make24
