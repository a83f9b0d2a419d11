#include "solver/expander.hpp"

#include <memory>

namespace make24 {

Expander::Expander(const Job& job)
    : job_(job),
      mirrored_(job.rules.negatives && job.rules.allows(Operator::subtract) && !plans_negatives(job.rules)) {}

Solved Expander::expand(const Grove& grove, std::uint32_t node, bool last, Arena& arena) {
  FormBuilder builder(job_.rules.dedup, arena);
  Solved solved;
  if (grove.cards == 1) {
    writings_ = {{builder.card(grove.value), nullptr, nullptr, nullptr, 0}};
    solved.summary.spare = Spare::card(grove.value, mirrored_);
  } else {
    std::vector<Operands>& steps = operands_[grove.cards];
    steps.clear();
    std::size_t pairs = 0;
    for (const Branch& step : grove.steps_of(node)) {
      const Link& link = grove.links[step.link];
      steps.push_back(
          {&link, operand(*link.left, step.left, arena), operand(*link.right, step.right, arena)});
      pairs += std::size_t{steps.back().left->count} * steps.back().right->count;
    }
    index_.clear(pairs);
    writings_.clear();
    for (const Operands& step : steps) combine(step, last, builder);
    if (!job_.counting) solved.summary = summarise(grove, steps, last);
  }
  auto* kept = static_cast<Writing*>(arena.allocate(writings_.size() * sizeof(Writing)));
  std::uninitialized_copy(writings_.begin(), writings_.end(), kept);
  solved.first = kept;
  solved.count = static_cast<std::uint32_t>(writings_.size());
  return solved;
}

const Solved* Expander::operand(const Grove& grove, std::uint32_t node, Arena& arena) {
  if (!grove.solved.empty()) return &grove.solved[node];
  const Solved solved = expand(grove, node, false, arena);
  return new (arena.allocate(sizeof(Solved))) Solved(solved);
}

void Expander::combine(const Operands& step, bool last, FormBuilder& builder) {
  const Link& link = *step.link;
  for (const Writing& left : step.left->writings()) {
    const std::uint64_t left_key = link.joint.left_key(left.canonical);
    for (const Writing& right : step.right->writings()) {
      const std::size_t number = index_.number(left_key + link.joint.right_key(right.canonical));
      const Cost reluctance = link.reluctance(last) + left.reluctance + right.reluctance;
      if (number == writings_.size()) {
        writings_.push_back(
            {builder.join(link.joint, left.canonical, right.canonical), &link, &left, &right, reluctance});
      } else if (reluctance < writings_[number].reluctance) {
        writings_[number] = {writings_[number].canonical, &link, &left, &right, reluctance};
      }
    }
  }
}

Summary Expander::summarise(const Grove& grove, std::span<const Operands> steps, bool last) {
  Summary summary;
  costs_.clear();
  for (const Operands& step : steps) {
    const Summary& left = step.left->summary;
    const Summary& right = step.right->summary;
    costs_.push_back(step.link->cost[last ? 1 : 0] + left.soft + right.soft);

    summary.spare.merge(Spare::step(step.link->op, left.spare, right.spare));
  }
  summary.soft = soft_minimum(costs_);
  summary.spare = summary.spare.at(grove.value, mirrored_);
  return summary;
}

}  // namespace make24
