#include "solver/expander.hpp"

#include <algorithm>
#include <new>

namespace make24 {
namespace {

// The cached operands lie all over memory. Each pass over the steps asks for what the next one reads, so that
// the waits overlap.
const Solved* fetch(const Solved* cached) {
  __builtin_prefetch(cached);
  return cached;
}

}  // namespace

Expander::Expander(const Job& job)
    : job_(job),
      mirrored_(job.rules.negatives && job.rules.allows(Operator::subtract) && !plans_negatives(job.rules)) {}

Solved Expander::expand(const Grove& grove, std::uint32_t node, bool last, Arena& arena) {
  if (grove.cards == 1) {
    const Canonical card = FormBuilder(job_.rules.dedup, arena).card(grove.value);
    return {new (arena.allocate(sizeof(Writing))) Writing{card, nullptr, nullptr, nullptr, 0}, 1, 0,
            Spare::card(grove.value, mirrored_)};
  }
  std::vector<Operands>& steps = operands_[grove.cards];
  steps.clear();
  for (const Branch& step : grove.steps_of(node)) {
    const Link& link = grove.links[step.link];
    const auto& sides = grove.operands[step.link];
    steps.push_back({&link,
                     link.left_cache != nullptr ? fetch(link.left_cache + step.left)
                                                : work_out(*sides.first, step.left, arena),
                     link.right_cache != nullptr ? fetch(link.right_cache + step.right)
                                                 : work_out(*sides.second, step.right, arena)});
  }
  // With many targets, the next hand comes back to this grove after all the others.
  constexpr std::size_t kStepsAhead = 8;
  __builtin_prefetch(
      &grove.steps[std::min(grove.first_step[node + 1] + kStepsAhead, grove.steps.size() - 1)]);
  choose_pairs(steps, last);
  const std::span<const Writing> writings = build_writings(grove.value, last, arena);
  Solved solved{writings.data(), static_cast<std::uint32_t>(writings.size()), 0, {}};
  if (!job_.counting) summarise(grove.value, steps, last, solved);
  return solved;
}

const Solved* Expander::work_out(const Grove& grove, std::uint32_t node, Arena& arena) {
  const Solved solved = expand(grove, node, false, arena);
  return new (arena.allocate(sizeof(Solved))) Solved(solved);
}

void Expander::choose_pairs(std::span<const Operands> steps, bool last) {
  std::size_t pairs = 0;
  for (const Operands& step : steps) {
    pairs += std::size_t{step.left->count} * step.right->count;
    for (const Writing* first : {step.left->first, step.right->first}) {
      __builtin_prefetch(first);
      __builtin_prefetch(&first->reluctance);
    }
  }
  if (pairs_.size() < pairs) pairs_.resize(pairs);
  shortlist_.clear(pairs);
  std::uint32_t count = 0;
  for (const Operands& step : steps) {
    const Joint joint = step.link->joint;
    const Cost reluctance = step.link->reluctance(last);
    // One loop for both sides, since their lengths are short and unpredictable.
    const Writing* left = step.left->first;
    std::uint32_t column = 0;
    for (const std::uint32_t end = count + step.left->count * step.right->count; count < end; ++count) {
      const Writing* right = step.right->first + column;
      pairs_[count] = {step.link, left, right};
      shortlist_.offer(joint.key(left->canonical, right->canonical) + static_cast<std::uint64_t>(joint.kind),
                       reluctance + left->reluctance + right->reluctance, count);
      const bool row_done = ++column == step.right->count;
      left += row_done ? 1 : 0;
      column = row_done ? 0 : column;
    }
  }
}

std::span<const Writing> Expander::build_writings(Fraction value, bool last, Arena& arena) {
  const std::span<const Shortlist::Choice> chosen = shortlist_.choices();
  for (const Shortlist::Choice choice : chosen) {
    for (const Writing* side : {pairs_[choice.item()].left, pairs_[choice.item()].right}) {
      __builtin_prefetch(side->canonical.chain);
      __builtin_prefetch(side->canonical.chain + 1);
    }
  }
  FormBuilder builder(job_.rules.dedup, arena);
  auto* const writings = static_cast<Writing*>(arena.allocate(chosen.size() * sizeof(Writing)));
  Writing* place = writings;
  for (const Shortlist::Choice choice : chosen) {
    const auto [link, left, right] = pairs_[choice.item()];
    new (place++) Writing{
        last ? Canonical{nullptr, builder.finish(link->joint, value, left->canonical, right->canonical), {}}
             : builder.join(link->joint, value, left->canonical, right->canonical),
        link, left, right, choice.reluctance()};
  }
  return {writings, chosen.size()};
}

void Expander::summarise(Fraction value, std::span<const Operands> steps, bool last, Solved& solved) {
  Spare spare;
  costs_.clear();
  for (const auto& [link, left, right] : steps) {
    costs_.push_back(link->cost[last ? 1 : 0] + left->soft + right->soft);
    spare.merge(Spare::step(link->op, left->spare, right->spare));
  }
  solved.soft = soft_minimum(costs_);
  solved.spare = spare.at(value, mirrored_);
}

}  // namespace make24
