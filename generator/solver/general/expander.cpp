#include "solver/general/expander.hpp"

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

Solved Expander::expand(const Grove& grove, std::uint32_t node, Arena& arena) {
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  if (grove.cards == 1) {
    auto* const card = new (arena.allocate(sizeof(Writing))) Writing{builder.card(grove.value), 0, {}};
    card->top.left = card;
    return {card, 1, 0, Spare::card(grove.value, mirrored_)};
  }
  const std::span<const Operands> steps = list_steps(grove, node, arena);
  const std::span<const Shortlist::Choice> chosen = choose_pairs(steps, false);
  Solved solved = summarise(grove.value, steps, false);
  auto* place = static_cast<Writing*>(arena.allocate(chosen.size() * sizeof(Writing)));
  solved.first = place;
  solved.count = static_cast<std::uint32_t>(chosen.size());
  for (const Shortlist::Choice choice : chosen) {
    const Pair& top = pairs_[choice.item()];
    new (place++)
        Writing{builder.join(top.link->joint, grove.value, top.left->canonical, top.right->canonical),
                choice.reluctance(), top};
  }
  return solved;
}

Solved Expander::finish(const Grove& grove, std::uint32_t node, Arena& arena, std::vector<Ending>& endings) {
  if (grove.cards == 1) {
    const Solved card = expand(grove, node, arena);
    endings.push_back({card.first->canonical.reduced->key(), 0, card.first->top});
    return {nullptr, 0, card.soft, card.spare};
  }
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  const std::span<const Operands> steps = list_steps(grove, node, arena);
  for (const Shortlist::Choice choice : choose_pairs(steps, true)) {
    const Pair& top = pairs_[choice.item()];
    endings.push_back(
        {builder.finish(top.link->joint, grove.value, top.left->canonical, top.right->canonical),
         choice.reluctance(), top});
  }
  return summarise(grove.value, steps, true);
}

std::span<const Expander::Operands> Expander::list_steps(const Grove& grove, std::uint32_t node,
                                                         Arena& arena) {
  const std::span<const Branch> branches = grove.steps_of(node);
  std::vector<Operands>& steps = operands_[grove.cards];
  if (steps.size() < branches.size()) steps.resize(branches.size());
  Operands* place = steps.data();
  for (const Branch& step : branches) {
    const Link& link = grove.links[step.link];
    *place++ = {&link,
                link.left_cache != nullptr ? fetch(link.left_cache + step.left)
                                           : work_out(*grove.operands[step.link].first, step.left, arena),
                link.right_cache != nullptr ? fetch(link.right_cache + step.right)
                                            : work_out(*grove.operands[step.link].second, step.right, arena)};
  }
  // With many targets, the next hand comes back to this grove after all the others.
  constexpr std::size_t kStepsAhead = 8;
  __builtin_prefetch(
      &grove.steps[std::min(grove.first_step[node + 1] + kStepsAhead, grove.steps.size() - 1)]);
  return {steps.data(), branches.size()};
}

const Solved* Expander::work_out(const Grove& grove, std::uint32_t node, Arena& arena) {
  const Solved solved = expand(grove, node, arena);
  return new (arena.allocate(sizeof(Solved))) Solved(solved);
}

std::span<const Shortlist::Choice> Expander::choose_pairs(std::span<const Operands> steps, bool last) {
  std::size_t pairs = 0;
  for (const Operands& step : steps) {
    pairs += std::size_t{step.left->count} * step.right->count;
    for (const Writing* first : {step.left->first, step.right->first}) {
      __builtin_prefetch(first);
      __builtin_prefetch(&first->reluctance);
    }
  }
  if (pairs_.size() < pairs) pairs_.resize(pairs);
  return shortlist_.choose(pairs, [&](auto offer) {
    Pair* place = pairs_.data();
    for (const Operands& step : steps) {
      const Joint joint = step.link->joint;
      const Cost reluctance = step.link->reluctance(last);
      // One loop for both sides, since most have a single writing and none is empty.
      const Writing* left = step.left->first;
      const Writing* right = step.right->first;
      do {
        *place++ = {step.link, left, right};
        offer(joint.chain_key(left->canonical, right->canonical),
              reluctance + left->reluctance + right->reluctance);
        const bool row_done = ++right == step.right->first + step.right->count;
        left += row_done ? 1 : 0;
        right = row_done ? step.right->first : right;
      } while (left != step.left->first + step.left->count);
    }
  });
}

// All but the writings.
Solved Expander::summarise(Fraction value, std::span<const Operands> steps, bool last) {
  if (job_.counting) return {};
  Spare spare;
  costs_.clear();
  for (const auto& [link, left, right] : steps) {
    costs_.push_back(link->cost[last ? 1 : 0] + left->soft + right->soft);
    spare.merge(Spare::step(link->op, left->spare, right->spare));
  }
  return {nullptr, 0, soft_minimum(costs_), spare.at(value, mirrored_)};
}

}  // namespace make24
