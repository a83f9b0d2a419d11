// The plan with cards filled in: which groups of cards reach each goal, and by which steps. Every way of
// writing every solution is a tree in it.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "play/expression/form.hpp"
#include "rating/rating.hpp"
#include "solver/engine.hpp"
#include "solver/general/avoidable.hpp"
#include "solver/general/plan.hpp"

namespace make24 {

struct Nodes;
struct PricedRecipe;
struct Writing;

// The top of an expression: a recipe over a writing of each operand.
struct Tree {
  const PricedRecipe* recipe;
  const Writing* left;
  const Writing* right;
};

// Of the expressions that are the same to every further step, the one that a person would most likely write.
struct Writing {
  Canonical canonical;
  Cost effort;
  Tree tree;
};

// All the writings of one node.
struct Expansion {
  std::span<const Writing> writings;  // those that further steps can tell apart
  Cost soft = 0;                      // the soft minimum of their costs
  Avoidable avoidable;
};

// Stands for an operand that a recipe lacks, so that every step can be treated as having two.
extern const Expansion kNoOperand;

// A recipe of the plan, with what follows from its values.
struct PricedRecipe {
  const Nodes* left;
  const Nodes* right;
  std::array<std::uint16_t, 2> cost;  // as an inner step and as a solution's last one
  Cost penalty;
  Placement placement;
  Operator op;

  // For choosing a writing: special steps count most, then fractions and negatives, then cards, then the
  // cost.
  Cost effort(bool last) const { return penalty + cost[last ? 1 : 0]; }
};

// A recipe applied to a node of each of its operands.
struct NodeStep {
  std::uint32_t recipe;
  std::uint32_t left;
  std::uint32_t right;
};

// The nodes of one goal. A node is a group of cards that reaches the goal, and is known by its index.
struct Nodes {
  Fraction value;
  int cards = 0;  // 0 for an operand that a recipe lacks
  std::vector<PricedRecipe> recipes;
  std::vector<Group> groups;  // of each node, ascending
  // With `keep = all`, every step of every node. With `keep = one`, the step of least effort of each.
  std::vector<NodeStep> steps;
  std::vector<std::uint32_t> first_step;  // with `keep = all`
  std::vector<float> writings;            // how many each node has, if the job is `heavy`
  std::vector<Cost> effort;               // with `keep = one`
  std::vector<Expansion> expansions;      // by node, if `is_cached`: the forest's user fills it

  std::span<const NodeStep> steps_of(std::uint32_t node) const {
    return std::span(steps).subspan(first_step[node], first_step[node + 1] - first_step[node]);
  }
};

// Whether nodes of this size serve enough puzzles to be expanded once and kept.
bool is_cached(const Job& job, int cards);

// Counts the memory that a forest takes, on any thread.
class MemoryBudget {
 public:
  struct Exceeded {};

  explicit MemoryBudget(double bytes) : bytes_(bytes) {}
  void take(std::size_t bytes) {
    const std::size_t taken = taken_ += bytes;
    if (static_cast<double>(taken) > bytes_) throw Exceeded{};
  }

 private:
  double bytes_;
  std::atomic<std::size_t> taken_ = 0;
};

class Forest {
 public:
  // For these hands and their parts alone. Throws MemoryBudget::Exceeded.
  Forest(const Job& job, const Plan& plan, std::span<const Group> hands, MemoryBudget& budget);

  // Null if no group reaches the goal.
  Nodes* nodes_of(const Goal& goal) { return nodes_[goal.cards][static_cast<std::size_t>(goal.index)].get(); }

  static constexpr std::uint32_t kNoNode = ~std::uint32_t{0};
  // For each of the job's targets, the node at which these cards reach it, or kNoNode.
  const std::uint32_t* roots(SizedGroup part) const {
    const std::vector<Group>& rows = rows_[part.cards];
    const Roots& roots = roots_[part.cards];
    return &roots.nodes[(rows.empty() ? part.group : rows[part.group]) * roots.of_target.size()];
  }
  const Nodes& nodes_of_target(int cards, std::size_t target) const {
    return *roots_[cards].of_target[target];
  }

 private:
  struct Roots {
    std::vector<const Nodes*> of_target;
    std::vector<std::uint32_t> nodes;  // by row, then target
  };

  void number_rows(const Job& job, std::span<const Group> hands);
  void index_roots(std::span<Goal* const> goals, int cards, MemoryBudget& budget);

  // Numbers the groups that the hands hold; the others have kNoGroup. Empty if these are all the hands.
  BySize<std::vector<Group>> rows_;
  BySize<std::size_t> row_counts_{};
  Nodes no_operand_;
  BySize<std::vector<std::unique_ptr<Nodes>>> nodes_;
  BySize<Roots> roots_;
};

}  // namespace make24
