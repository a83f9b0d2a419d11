#include "solver/general/expander.hpp"

#include <new>

#include "solver/shortcuts.hpp"

namespace make24 {
namespace {

constexpr Writing kNoWriting{};

}  // namespace

constexpr Expansion kNoOperand{{&kNoWriting, 1}, 0, {Avoidable::kEverything, 0}};

Expander::Expander(const Job& job)
    : job_(job),
      mirrored_(job.rules.negatives && job.rules.allows(Operator::subtract) &&
                plans_magnitudes_only(job.game)),
      twinned_(has_positive_twins(job.game)) {}

Expansion Expander::expand(const Nodes& nodes, std::uint32_t node, Arena& arena) {
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  const std::span<const Operands> steps = list_steps(nodes, node, arena);
  const std::vector<Candidate>& chosen = choose_trees(builder, steps, false);
  Expansion expansion = summarise(nodes, steps, false);
  auto* place = static_cast<Writing*>(arena.allocate(chosen.size() * sizeof(Writing)));
  expansion.writings = {place, chosen.size()};
  for (const Candidate& each : chosen) {
    const Tree& tree = each.tree;
    new (place++) Writing{
        builder.step(tree.recipe->placement, nodes.value, tree.left->canonical, tree.right->canonical),
        each.effort, tree};
  }
  return expansion;
}

Expansion Expander::finish(const Nodes& nodes, std::uint32_t node, Arena& arena,
                           std::vector<Candidate>& candidates) {
  FormBuilder builder(job_.rules.dedup, kCanonicalVersion, arena);
  const std::span<const Operands> steps = list_steps(nodes, node, arena);
  for (const Candidate& each : choose_trees(builder, steps, true)) {
    const Tree& tree = each.tree;
    candidates.push_back(
        {builder.last_step(tree.recipe->placement, nodes.value, tree.left->canonical, tree.right->canonical),
         each.effort, tree, nodes.cards, static_cast<std::uint32_t>(candidates.size())});
  }
  return summarise(nodes, steps, true);
}

std::span<const Expander::Operands> Expander::list_steps(const Nodes& nodes, std::uint32_t node,
                                                         Arena& arena) {
  if (steps_.size() == depth_) steps_.emplace_back();
  std::vector<Operands>& listed = steps_[depth_++];
  listed.clear();
  const auto work_out = [&](const Nodes& operand, std::uint32_t index) {
    return new (arena.allocate(sizeof(Expansion))) Expansion(expand(operand, index, arena));
  };
  for (const NodeStep& step : nodes.steps_of(node)) {
    const PricedRecipe& recipe = nodes.recipes[step.recipe];
    const Nodes& left = *recipe.left;
    const Nodes& right = *recipe.right;
    listed.push_back(
        {&recipe, left.expansions.empty() ? work_out(left, step.left) : &left.expansions[step.left],
         right.expansions.empty() ? work_out(right, step.right) : &right.expansions[step.right]});
    // Cached operands lie all over memory, so each pass over the steps asks for what the next one reads.
    __builtin_prefetch(listed.back().left);
    __builtin_prefetch(listed.back().right);
  }
  --depth_;
  return listed;
}

const std::vector<Candidate>& Expander::choose_trees(const FormBuilder& builder,
                                                     std::span<const Operands> steps, bool last) {
  std::size_t trees = 0;
  for (const Operands& step : steps) {
    trees += step.left->writings.size() * step.right->writings.size();
    for (const Expansion* operand : {step.left, step.right}) {
      __builtin_prefetch(operand->writings.data());
      __builtin_prefetch(&operand->writings.data()->effort);
    }
  }
  shortlist_.start(trees);
  for (const auto& [recipe, lefts, rights] : steps) {
    for (const Writing& left : lefts->writings) {
      for (const Writing& right : rights->writings) {
        shortlist_.offer({builder.key(recipe->placement, left.canonical, right.canonical),
                          recipe->effort(last) + left.effort + right.effort,
                          {recipe, &left, &right}});
      }
    }
  }
  return shortlist_.items;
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
  // A writing and its positive twin are one way in, so only the twin is rated.
  const Cost unseen = twinned_ && nodes.value.is_negative() ? 64 * kCostUnit : 0;
  return {{}, soft_minimum(costs_) + unseen, avoidable.at(nodes.value, mirrored_)};
}

}  // namespace make24
