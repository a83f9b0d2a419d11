#include "solver/general/expander.hpp"

#include <algorithm>
#include <new>

#include "solver/shortcuts.hpp"

namespace make24 {
namespace {

constexpr Writing kNoWriting{};

// The cached operands lie all over memory. Each pass over the steps asks for what the next one reads, so that
// the waits overlap.
const Expansion* fetch(const Expansion* cached) {
  __builtin_prefetch(cached);
  return cached;
}

}  // namespace

constexpr Expansion kNoOperand{&kNoWriting, 1, 0, {Avoidable::kEverything, 0}};

Expander::Expander(const Job& job)
    : job_(job),
      mirrored_(job.rules.negatives && job.rules.allows(Operator::subtract) &&
                plans_magnitudes_only(job.game)) {}

Expansion Expander::expand(const Nodes& nodes, std::uint32_t node, Arena& arena, const PricedRecipe* parent) {
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  const std::span<const Operands> steps = list_steps(nodes, node, arena);
  const std::span<const Shortlist::Choice> chosen = choose_trees(builder, steps, false);
  Expansion expansion = summarise(nodes, steps, false);
  auto* place = static_cast<Writing*>(arena.allocate(chosen.size() * sizeof(Writing)));
  expansion.first = place;
  expansion.count = static_cast<std::uint32_t>(chosen.size());
  for (const Shortlist::Choice choice : chosen) {
    const Tree& tree = trees_[choice.item()];
    const Placement placement = tree.recipe->placement;
    const bool goes_on = parent != nullptr && parent->placement.kind == placement.kind &&
                         is_chain(placement.kind) && !placement.by_one && !parent->placement.by_one;
    new (place++) Writing{
        goes_on ? builder.inner_step(placement, nodes.value, tree.left->canonical, tree.right->canonical)
                : builder.step(placement, nodes.value, tree.left->canonical, tree.right->canonical),
        choice.effort(), tree};
  }
  return expansion;
}

Expansion Expander::finish(const Nodes& nodes, std::uint32_t node, Arena& arena,
                           std::vector<Candidate>& candidates) {
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  const std::span<const Operands> steps = list_steps(nodes, node, arena);
  for (const Shortlist::Choice choice : choose_trees(builder, steps, true)) {
    const Tree& tree = trees_[choice.item()];
    candidates.push_back(
        {builder.last_step(tree.recipe->placement, nodes.value, tree.left->canonical, tree.right->canonical),
         choice.effort(), tree});
  }
  return summarise(nodes, steps, true);
}

std::span<const Expander::Operands> Expander::list_steps(const Nodes& nodes, std::uint32_t node,
                                                         Arena& arena) {
  const std::span<const NodeStep> steps = nodes.steps_of(node);
  if (steps_.size() == depth_) steps_.emplace_back();
  if (steps_[depth_].size() < steps.size()) steps_[depth_].resize(steps.size());
  Operands* const first = steps_[depth_++].data();
  Operands* place = first;
  for (const NodeStep& step : steps) {
    const PricedRecipe& recipe = nodes.recipes[step.recipe];
    const auto work_out = [&](bool on_left) {
      const auto [left, right] = nodes.operands[step.recipe];
      return new (arena.allocate(sizeof(Expansion)))
          Expansion(expand(on_left ? *left : *right, on_left ? step.left : step.right, arena, &recipe));
    };
    *place++ = {&recipe, recipe.left_cache != nullptr ? fetch(recipe.left_cache + step.left) : work_out(true),
                recipe.right_cache != nullptr ? fetch(recipe.right_cache + step.right) : work_out(false)};
  }
  --depth_;
  // With many targets, the next hand comes back to these nodes after all the others.
  constexpr std::size_t kStepsAhead = 8;
  __builtin_prefetch(
      &nodes.steps[std::min(nodes.first_step[node + 1] + kStepsAhead, nodes.steps.size() - 1)]);
  return {first, place};
}

std::span<const Shortlist::Choice> Expander::choose_trees(const FormBuilder& builder,
                                                          std::span<const Operands> steps, bool last) {
  std::size_t trees = 0;
  for (const Operands& step : steps) {
    trees += std::size_t{step.left->count} * step.right->count;
    for (const Writing* first : {step.left->first, step.right->first}) {
      __builtin_prefetch(first);
      __builtin_prefetch(&first->effort);
    }
  }
  if (trees_.size() < trees) trees_.resize(trees);
  return shortlist_.choose(trees, [&](auto offer) {
    Tree* place = trees_.data();
    for (const Operands& step : steps) {
      const PricedRecipe recipe = *step.recipe;
      // One loop for both sides, since most have a single writing.
      const Writing* left = step.left->first;
      const Writing* right = step.right->first;
      for (std::size_t rest = std::size_t{step.left->count} * step.right->count; rest > 0; --rest) {
        *place++ = {step.recipe, left, right};
        offer(builder.key(recipe.placement, left->canonical, right->canonical),
              recipe.effort(last) + left->effort + right->effort);
        const bool row_done = ++right == step.right->first + step.right->count;
        left += row_done ? 1 : 0;
        right = row_done ? step.right->first : right;
      }
    }
  });
}

// All but the writings.
Expansion Expander::summarise(const Nodes& nodes, std::span<const Operands> steps, bool last) {
  if (job_.counting) return {};
  Avoidable avoidable;
  costs_.clear();
  for (const auto& [recipe, left, right] : steps) {
    costs_.push_back(recipe->cost[last ? 1 : 0] + left->soft + right->soft);
    const bool lone_card = recipe->op == Operator::join && nodes.cards == 1;
    avoidable.merge(lone_card ? kNoOperand.avoidable
                              : Avoidable::step(recipe->op, left->avoidable, right->avoidable));
  }
  return {nullptr, 0, soft_minimum(costs_), avoidable.at(nodes.value, mirrored_)};
}

}  // namespace make24
