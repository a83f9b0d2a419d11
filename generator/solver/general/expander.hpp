// From a node of the forest to its different solutions.
#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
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

// Of the candidates that share a key, keeps the first one of least effort.
class Shortlist {
 public:
  void start(std::size_t offers) {
    items.clear();
    // Most lists are so short that a search is quicker than a hash table. Clearing one visits every bucket,
    // so each size of list has its own.
    constexpr std::size_t kMostSearched = 32;
    places_ = offers <= kMostSearched ? nullptr : &by_size_[std::bit_width(offers)];
    if (places_ != nullptr) places_->clear();
  }

  void offer(const Candidate& item) {
    const auto held = places_ == nullptr
                          ? std::ranges::find(items, item.key, &Candidate::key)
                          : items.begin() + places_->try_emplace(item.key, std::ssize(items)).first->second;
    if (held == items.end()) {
      items.push_back(item);
    } else if (item.effort < held->effort) {
      *held = item;
    }
  }

  std::vector<Candidate> items;  // in the order that their keys first came

 private:
  using Places = tsl::robin_map<std::uint64_t, std::ptrdiff_t>;
  std::array<Places, 64> by_size_;
  Places* places_ = nullptr;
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
