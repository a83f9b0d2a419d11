// Every sub-multiset of the deck, up to the size of a hand.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "make24/rules.hpp"

namespace make24 {

// The groups of each size are numbered in lexicographic order. A group of one is an index into the deck, and
// the largest groups are the hands.
using Group = std::uint32_t;
inline constexpr Group kNoGroup = ~Group{0};

// One way to cut a group in two.
struct Split {
  int small_cards;  // at most half
  Group small;
  Group large;
};

class Groups {
 public:
  explicit Groups(const Rules& rules);

  std::size_t count(int cards) const { return last_card_[cards].size(); }
  Hand hand(int cards, Group group) const;

  // Indexed by a group of `large_cards`: its union with `small`, or kNoGroup if the deck lacks the copies.
  const Group* unions(int small_cards, Group small, int large_cards) const {
    return &unions_[small_cards][large_cards][small * count(large_cards)];
  }

  // Lists the splits, which only some rules need.
  void list_splits();
  // Smallest `small_cards` first. Two halves of equal size appear in one order only.
  std::span<const Split> splits(int cards, Group group) const {
    const auto& starts = first_split_[cards];
    return std::span(splits_[cards]).subspan(starts[group], starts[group + 1] - starts[group]);
  }

  // Visits (cards, group) for each distinct part of a hand that `use` lets a solution take. With `use = any`
  // the splits must be listed.
  template <typename Visit>
  void for_each_usable(Group hand, Visit visit) const {
    if (use_ == Use::any) {
      for (const Split& split : splits(cards_, hand)) {
        visit(split.small_cards, split.small);
        if (2 * split.small_cards != cards_ || split.small != split.large)
          visit(cards_ - split.small_cards, split.large);
      }
    }
    visit(cards_, hand);
  }

 private:
  template <typename T>
  using BySize = std::array<T, kMaxCards + 1>;

  void add_size(int cards);
  void add_unions(int small_cards, int large_cards);

  std::vector<DeckCard> deck_;
  int cards_;
  Use use_;
  BySize<std::vector<Group>> prefix_;  // the group without its last card
  BySize<std::vector<Group>> last_card_;
  BySize<BySize<std::vector<Group>>> unions_;
  BySize<std::vector<std::uint32_t>> first_split_;
  BySize<std::vector<Split>> splits_;
};

}  // namespace make24
