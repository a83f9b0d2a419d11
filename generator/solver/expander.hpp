// From a node of the forest to its different solutions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/form.hpp"
#include "solver/forest.hpp"

#include "solver/shortlist.hpp"

namespace make24 {

// The least reluctant of a node's writings that further steps cannot tell apart.
struct Writing {
  Canonical canonical;  // of a whole solution, only `reduced`
  const Link* link;     // null for a card
  const Writing* left;
  const Writing* right;
  Cost reluctance;
};

// For one thread.
class Expander {
 public:
  explicit Expander(const Job& job);

  // Uses the groves' caches where they are filled. The result lives as long as the arena's contents.
  // `last` says that the node is a whole solution.
  Solved expand(const Grove& grove, std::uint32_t node, bool last, Arena& arena);

 private:
  struct Operands {
    const Link* link;
    const Solved* left;
    const Solved* right;
  };
  struct Pair {
    const Link* link;
    const Writing* left;
    const Writing* right;
  };

  const Solved* work_out(const Grove& grove, std::uint32_t node, Arena& arena);
  void choose_pairs(std::span<const Operands> steps, bool last);
  std::span<const Writing> build_writings(Fraction value, bool last, Arena& arena);
  void summarise(Fraction value, std::span<const Operands> steps, bool last, Solved& solved);

  const Job& job_;
  bool mirrored_;
  std::array<std::vector<Operands>, kMaxCards + 1> operands_;  // by size, since `expand` recurses
  std::vector<Pair> pairs_;
  Shortlist shortlist_;  // of `pairs_`
  std::vector<Cost> costs_;
};

}  // namespace make24
