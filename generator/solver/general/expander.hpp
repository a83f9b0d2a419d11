// From a node of the forest to its different solutions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "play/expression/form.hpp"
#include "solver/general/forest.hpp"
#include "solver/general/shortlist.hpp"

namespace make24 {

// The top of an expression: a recipe over a writing of each operand.
struct Tree {
  const PricedRecipe* recipe;
  const Writing* left;
  const Writing* right;
};

// Of a node's expressions that further steps cannot tell apart, the one that a person would most likely
// write.
struct Writing {
  Canonical canonical;
  Cost effort;
  Tree tree;
};

// An expression for a whole puzzle. Those with one key are the same solution.
struct Candidate {
  std::uint64_t key;
  Cost effort;
  Tree tree;
};

// For one thread.
class Expander {
 public:
  explicit Expander(const Job& job);

  // Both use the nodes' caches where they are filled. The results live as long as the arena's contents.
  // `parent` is the one step that will take the node as its operand, where that is known.
  Expansion expand(const Nodes& nodes, std::uint32_t node, Arena& arena,
                   const PricedRecipe* parent = nullptr);
  // For a node that is a whole solution. Its writings go to `candidates`, and are left out of the result.
  Expansion finish(const Nodes& nodes, std::uint32_t node, Arena& arena, std::vector<Candidate>& candidates);

 private:
  struct Operands {
    const PricedRecipe* recipe;
    const Expansion* left;
    const Expansion* right;
  };

  std::span<const Operands> list_steps(const Nodes& nodes, std::uint32_t node, Arena& arena);
  std::span<const Shortlist::Choice> choose_trees(const FormBuilder& builder, std::span<const Operands> steps,
                                                  bool last);
  Expansion summarise(const Nodes& nodes, std::span<const Operands> steps, bool last);

  const Job& job_;
  bool mirrored_;
  std::vector<std::vector<Operands>> steps_;  // by the depth of `expand`'s recursion
  std::size_t depth_ = 0;
  std::vector<Tree> trees_;
  Shortlist shortlist_;  // of `trees_`
  std::vector<Cost> costs_;
};

}  // namespace make24
