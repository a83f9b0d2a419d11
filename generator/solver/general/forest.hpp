// The plan with cards filled in: which groups of cards reach each goal, and by which steps. Every way of
// writing every solution is a tree in it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "expression/form.hpp"
#include "rating/rating.hpp"
#include "solver/engine.hpp"
#include "solver/general/needs.hpp"
#include "solver/general/plan.hpp"

namespace make24 {

struct Grove;
struct Writing;

// What a node comes to once it is expanded.
struct Solved {
  const Writing* first = nullptr;
  std::uint32_t count = 0;
  Cost soft = 0;  // the soft minimum of the costs of all its writings
  Spare spare;
};

// A join of the plan, with what follows from its values.
struct Link {
  const Solved* left_cache;  // the `solved` of the operands' groves, or null
  const Solved* right_cache;
  std::array<Cost, 2> cost;  // as an inner step and as a solution's last one; with `use = any` it can be both
  Cost penalty;
  Joint joint;
  Operator op;

  // For choosing a writing: fractions and negatives count most, then cards, then the cost.
  Cost reluctance(bool last) const { return penalty + cost[last ? 1 : 0]; }
};

// A link applied to a node of each of its groves.
struct Branch {
  std::uint32_t link;
  std::uint32_t left;
  std::uint32_t right;
};

// Everything that reaches one goal. A node is one group of cards, known by its index.
struct Grove {
  Fraction value;
  int cards = 0;
  std::vector<Link> links;
  std::vector<std::pair<const Grove*, const Grove*>>
      operands;               // of each link; apart, so that the links stay small
  std::vector<Group> groups;  // of each node, ascending
  // With `keep = all`, every step of every node. With `keep = one`, one step a node: the least reluctant.
  std::vector<Branch> steps;
  std::vector<std::uint32_t> first_step;  // with `keep = all`
  std::vector<Cost> reluctance;           // with `keep = one`
  std::vector<Solved> solved;             // by node, if `is_cached`: the forest's user fills it

  std::span<const Branch> steps_of(std::uint32_t node) const {
    return std::span(steps).subspan(first_step[node], first_step[node + 1] - first_step[node]);
  }
};

// Whether nodes of this size serve enough puzzles to be expanded once and kept.
bool is_cached(const Job& job, int cards);

class Forest {
 public:
  explicit Forest(const Job& job);

  std::vector<Grove>& groves(int cards) { return groves_[cards]; }

  struct Root {
    const Grove* grove;
    std::uint32_t node;
  };
  // The node of these cards for the target at this index of the job's. `grove` is null if they miss it.
  Root root(int cards, Group group, std::size_t target) const {
    const Roots& roots = roots_[cards];
    const std::uint32_t node = roots.nodes[group * roots.groves.size() + target];
    return {node == kNoGroup ? nullptr : roots.groves[target], node};
  }

 private:
  struct Roots {
    std::vector<const Grove*> groves;  // by target
    std::vector<std::uint32_t> nodes;  // by group, then target
  };

  void index_roots(const Job& job, const Plan& plan, int cards);

  std::array<std::vector<Grove>, kMaxCards + 1> groves_;
  std::array<Roots, kMaxCards + 1> roots_;
};

}  // namespace make24
