// Every group of cards that a hand can hold, numbered.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "make24/rules.hpp"

namespace make24 {

// A group is a multiset of cards or, under `order = fixed`, a sequence. The groups of each size are numbered
// in lexicographic order. A group of one is an index into the deck, and the largest groups are the hands.
using Group = std::uint32_t;
inline constexpr Group kNoGroup = ~Group{0};

// Indexed by a number of cards.
template <typename T>
using BySize = std::array<T, kMaxCards + 1>;

struct SizedGroup {
  int cards;
  Group group;
  friend auto operator<=>(const SizedGroup&, const SizedGroup&) = default;
};

// One way to cut a group in two.
struct Cut {
  SizedGroup left;
  SizedGroup right;
  friend auto operator<=>(const Cut&, const Cut&) = default;
};

class Groups {
 public:
  // Under `order = fixed` a deck cannot say "this hand and no other order of it", so `only` does.
  explicit Groups(const Rules& rules, const std::optional<Hand>& only = std::nullopt);

  std::size_t count(int cards) const { return last_card_[cards].size(); }
  Hand hand(int cards, Group group) const;
  // The group with one more card at its end, or kNoGroup if no hand holds either.
  Group with_card(int cards, Group group, Group card) const {
    return group == kNoGroup ? kNoGroup : unions_[cards][1][group * deck_.size() + card];
  }
  // The cards at the places whose bits are set in `mask`; kNoGroup if no hand holds them so.
  SizedGroup pick(int cards, Group group, unsigned mask) const;
  // Each different one once. Unless the order is fixed, that is both ways round.
  std::vector<Cut> cuts(int cards, Group group) const;
  // Replaces `parts` by the different parts of a hand that `use` lets a solution take, smallest first.
  void list_usable(Group hand, std::vector<SizedGroup>& parts) const;

  // Makes the tables that `unions` reads, which can be large.
  void tabulate_unions();
  double bytes() const;
  // Indexed by a group of `second_cards`: its union with `first`, or kNoGroup if no hand holds that. `first`
  // is the empty group, or else the left one under a fixed order and not the larger one otherwise.
  const Group* unions(int first_cards, Group first, int second_cards) const {
    return &unions_[first_cards][second_cards][first * count(second_cards)];
  }

 private:
  void add_groups(int cards, const std::optional<Hand>& only);

  std::vector<DeckCard> deck_;  // with as many copies as a hand can hold
  int cards_;
  Use use_;
  bool ordered_;
  BySize<std::vector<Group>> prefix_;  // the group without its last card
  BySize<std::vector<Group>> last_card_;
  BySize<BySize<std::vector<Group>>> unions_;
};

template <typename T>
void sort_unique(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace make24
