// From a node of the forest to its different solutions.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "play/expression/form.hpp"
#include "solver/general/forest.hpp"
#include "solver/general/shortlist.hpp"

namespace make24 {

// For one thread.
class Expander {
 public:
  explicit Expander(const Job& job);

  // Both use the nodes' caches where they are filled. The results live as long as the arena's contents.
  Expansion expand(const Nodes& nodes, std::uint32_t node, Arena& arena);
  // For a node that is a whole solution. Its writings go to `candidates`, each with its solution's key, and
  // not into the result.
  Expansion finish(const Nodes& nodes, std::uint32_t node, Arena& arena, std::vector<Candidate>& candidates);

 private:
  struct Operands {
    const PricedRecipe* recipe;
    const Expansion* left;
    const Expansion* right;
  };

  std::span<const Operands> list_steps(const Nodes& nodes, std::uint32_t node, Arena& arena);
  const std::vector<Candidate>& choose_trees(const FormBuilder& builder, std::span<const Operands> steps,
                                             bool last);
  Expansion summarise(const Nodes& nodes, std::span<const Operands> steps, bool last);

  const Job& job_;
  bool mirrored_;
  std::deque<std::vector<Operands>> steps_;  // by the depth of `expand`'s recursion
  std::size_t depth_ = 0;
  Shortlist shortlist_;
  std::vector<Cost> costs_;
};

}  // namespace make24
