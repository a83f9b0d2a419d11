// From a node of the forest to its different solutions.
#pragma once

#include <bit>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "play/expression/form.hpp"
#include "solver/general/forest.hpp"

namespace make24 {

struct Candidate {
  std::uint64_t key;
  Cost effort;
  Tree tree;
  // These are for a whole solution.
  int cards = 0;
  std::uint32_t place = 0;  // among the puzzle's candidates, which settles a tie in rank
};

// Of the candidates that share a key, keeps the first one of least effort. It is emptied for every node, so
// it is its own hash table: a general one takes as long to clear as the longest list made it.
class Shortlist {
 public:
  void start(std::size_t offers) {
    items.clear();
    places_.assign(std::bit_ceil(2 * offers + 1), kFree);
  }

  void offer(const Candidate& item) {
    const std::size_t mask = places_.size() - 1;
    std::size_t slot = item.key & mask;
    while (places_[slot] != kFree && items[places_[slot]].key != item.key) slot = (slot + 1) & mask;
    if (places_[slot] == kFree) {
      places_[slot] = static_cast<std::uint32_t>(items.size());
      items.push_back(item);
    } else if (item.effort < items[places_[slot]].effort) {
      items[places_[slot]] = item;
    }
  }

  std::vector<Candidate> items;  // in the order that their keys first came

 private:
  static constexpr std::uint32_t kFree = ~std::uint32_t{0};
  std::vector<std::uint32_t> places_;
};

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
  bool twinned_;
  std::deque<std::vector<Operands>> steps_;  // by the depth of `expand`'s recursion
  std::size_t depth_ = 0;
  Shortlist shortlist_;
  std::vector<Cost> costs_;
};

}  // namespace make24
