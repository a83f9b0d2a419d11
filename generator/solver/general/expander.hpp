// From a node of the forest to its different solutions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "expression/form.hpp"
#include "solver/general/forest.hpp"
#include "solver/general/shortlist.hpp"

namespace make24 {

// A step over a writing of each operand. A card has no link, and is its own `left`.
struct Pair {
  const Link* link;
  const Writing* left;
  const Writing* right;
};

// The least reluctant of a node's writings that further steps cannot tell apart.
struct Writing {
  Canonical canonical;
  Cost reluctance;
  Pair top;
};

// A writing of a whole solution. Those with one key are the same solution.
struct Ending {
  std::uint64_t key;
  Cost reluctance;
  Pair top;
};

// For one thread.
class Expander {
 public:
  explicit Expander(const Job& job);

  // Both use the groves' caches where they are filled. The results live as long as the arena's contents.
  Solved expand(const Grove& grove, std::uint32_t node, Arena& arena);
  // For a node that is a whole solution. Its writings are appended to `endings`, and left out of the result.
  Solved finish(const Grove& grove, std::uint32_t node, Arena& arena, std::vector<Ending>& endings);

 private:
  struct Operands {
    const Link* link;
    const Solved* left;
    const Solved* right;
  };

  const Solved* work_out(const Grove& grove, std::uint32_t node, Arena& arena);
  std::span<const Operands> list_steps(const Grove& grove, std::uint32_t node, Arena& arena);
  std::span<const Shortlist::Choice> choose_pairs(std::span<const Operands> steps, bool last);
  Solved summarise(Fraction value, std::span<const Operands> steps, bool last);

  const Job& job_;
  bool mirrored_;
  std::array<std::vector<Operands>, kMaxCards + 1> operands_;  // by size, since `expand` recurses
  std::vector<Pair> pairs_;
  Shortlist shortlist_;  // of `pairs_`
  std::vector<Cost> costs_;
};

}  // namespace make24
