#include "solver/groups.hpp"

#include <numeric>

namespace make24 {

Groups::Groups(const Rules& rules) : deck_(rules.deck), cards_(rules.cards), use_(rules.use) {
  prefix_[0] = last_card_[0] = {0};
  for (int cards = 1; cards <= cards_; ++cards) add_size(cards);
  for (int small = 2; 2 * small <= cards_; ++small)
    for (int large = small; small + large <= cards_; ++large) add_unions(small, large);
}

// Lists the groups of this size, and with them the unions of one card and each smaller group.
void Groups::add_size(int cards) {
  const int before = cards - 1;
  const std::size_t smaller = count(before);
  std::vector<Group>& with_card = unions_[1][before];
  with_card.assign(deck_.size() * smaller, kNoGroup);
  for (Group group = 0; group < smaller; ++group) {
    const Group last = last_card_[before][group];
    int held = 0;
    for (Group rest = group; held < before && last_card_[before - held][rest] == last; ++held)
      rest = prefix_[before - held][rest];
    for (Group card = held < deck_[last].copies ? last : last + 1; card < deck_.size(); ++card) {
      with_card[card * smaller + group] = static_cast<Group>(count(cards));
      prefix_[cards].push_back(group);
      last_card_[cards].push_back(card);
    }
  }
  // A lower card goes into the prefix, and the last card is then put back.
  for (Group group = 0; group < smaller; ++group) {
    const Group last = last_card_[before][group];
    for (Group card = 0; card < last; ++card) {
      const Group rest = unions(1, card, before - 1)[prefix_[before][group]];
      if (rest != kNoGroup) with_card[card * smaller + group] = with_card[last * smaller + rest];
    }
  }
}

void Groups::add_unions(int small_cards, int large_cards) {
  std::vector<Group>& table = unions_[small_cards][large_cards];
  table.reserve(count(small_cards) * count(large_cards));
  for (Group small = 0; small < count(small_cards); ++small) {
    const Group* with_prefix = unions(small_cards - 1, prefix_[small_cards][small], large_cards);
    const Group* with_last = unions(1, last_card_[small_cards][small], small_cards + large_cards - 1);
    for (Group large = 0; large < count(large_cards); ++large)
      table.push_back(with_prefix[large] == kNoGroup ? kNoGroup : with_last[with_prefix[large]]);
  }
}

Hand Groups::hand(int cards, Group group) const {
  std::array<int, kMaxCards> values{};
  for (int size = cards; size > 0; group = prefix_[size--][group])
    values[size - 1] = deck_[last_card_[size][group]].value;
  return *Hand::of(std::span(values).first(static_cast<std::size_t>(cards)));
}

void Groups::list_splits() {
  for (int cards = 2; cards <= cards_; ++cards) {
    const auto for_each_split = [&](auto visit) {
      for (int small_cards = 1; 2 * small_cards <= cards; ++small_cards) {
        for (Group small = 0; small < count(small_cards); ++small) {
          const Group* whole = unions(small_cards, small, cards - small_cards);
          for (Group large = 2 * small_cards == cards ? small : 0; large < count(cards - small_cards);
               ++large)
            if (whole[large] != kNoGroup) visit(whole[large], Split{small_cards, small, large});
        }
      }
    };
    std::vector<std::uint32_t>& starts = first_split_[cards];
    starts.assign(count(cards) + 2, 0);
    for_each_split([&](Group whole, const Split&) { ++starts[whole + 2]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    splits_[cards].resize(starts.back());
    for_each_split([&](Group whole, const Split& split) { splits_[cards][starts[whole + 1]++] = split; });
  }
}

}  // namespace make24
