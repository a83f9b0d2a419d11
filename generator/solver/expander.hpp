// From a node of the forest to its different solutions.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/form.hpp"
#include "solver/forest.hpp"
#include "solver/needs.hpp"

namespace make24 {

// The least reluctant of a node's writings that further steps cannot tell apart.
struct Writing {
  Canonical canonical;
  const Link* link;  // null for a card
  const Writing* left;
  const Writing* right;
  Cost reluctance;
};

// What all the writings of a node add up to.
struct Summary {
  Cost soft = 0;

  Spare spare;
};

struct Solved {
  const Writing* first = nullptr;
  std::uint32_t count = 0;
  Summary summary;

  std::span<const Writing> writings() const { return {first, count}; }
};

// Numbers 64-bit keys in the order that they are first seen.
class KeyIndex {
 public:
  void clear(std::size_t most_keys) {
    mask_ = std::bit_ceil(2 * most_keys + 1) - 1;
    if (slots_.size() <= mask_) slots_.resize(mask_ + 1);
    base_ += count_;
    count_ = 0;
  }

  std::size_t number(std::uint64_t key) {
    for (std::size_t place = key & mask_;; place = (place + 1) & mask_) {
      Slot& slot = slots_[place];
      if (slot.serial < base_) slot = {key, base_ + count_++};
      if (slot.key == key) return slot.serial - base_;
    }
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint64_t serial = 0;  // below `base_` if left from before `clear`
  };

  std::vector<Slot> slots_;
  std::size_t mask_ = 0;
  std::uint64_t base_ = 1;
  std::uint64_t count_ = 0;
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

  const Solved* operand(const Grove& grove, std::uint32_t node, Arena& arena);
  Summary summarise(const Grove& grove, std::span<const Operands> steps, bool last);
  void combine(const Operands& step, bool last, FormBuilder& builder);

  const Job& job_;
  bool mirrored_;
  std::array<std::vector<Operands>, kMaxCards + 1> operands_;  // by size, since `expand` recurses
  KeyIndex index_;
  std::vector<Writing> writings_;
  std::vector<Cost> costs_;
};

}  // namespace make24
