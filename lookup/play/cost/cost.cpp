#include "play/cost/cost.hpp"

#include "play/cost/features.hpp"
#include "play/cost/weights.hpp"

namespace make24 {

Cost step_cost(const RatedStep& step) {
  Cost weighted = 0;
  step_features(step, [&](Feature feature, Cost amount) {
    weighted += kWeights[static_cast<std::size_t>(feature)] * amount;
  });
  return unfitted_cost(step) + weighted / kCostUnit;
}

Cost number_cost(int cards) { return (cards - 1) * unfitted_cost(Operator::join); }

Cost step_penalty(const Rules& rules, Operator op, Fraction result) {
  constexpr Cost kSpecialStep = 1 << 25;
  constexpr Cost kAwkwardStep = 1 << 19;
  constexpr Cost kOneMoreCard = 1 << 16;
  return (rules.keep == Keep::one && row_of(op).chain == Chain::none ? kSpecialStep : 0) +
         awkwardness(rules, result) * kAwkwardStep + (is_unary(op) ? 0 : kOneMoreCard);
}

}  // namespace make24
