#include "solver/groups.hpp"

#include <algorithm>
#include <span>

#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Whether these cards and then the last stand in the hand in this order: side by side, unless some may be
// left out.
bool stands_in(const Hand& start, int last, const Hand& hand, Use use) {
  std::vector<int> cards(start.begin(), start.end());
  cards.push_back(last);
  if (use == Use::all) return std::search(hand.begin(), hand.end(), cards.begin(), cards.end()) != hand.end();
  std::size_t found = 0;
  for (const int card : hand) found += found < cards.size() && cards[found] == card ? 1 : 0;
  return found == cards.size();
}

}  // namespace

Groups::Groups(const Rules& rules, const std::optional<Hand>& only)
    : deck_(rules.deck), cards_(rules.cards), use_(rules.use), ordered_(rules.order == Order::fixed) {
  for (DeckCard& card : deck_) card.copies = copies_in_hand(rules, card);
  prefix_[0] = last_card_[0] = {0};
  for (int cards = 1; cards <= cards_; ++cards) add_groups(cards, ordered_ ? only : std::nullopt);
}

// Lists the groups of this size, and with them the union of each smaller group with one card.
void Groups::add_groups(int cards, const std::optional<Hand>& only) {
  const int before = cards - 1;
  std::vector<Group>& table = unions_[before][1];
  table.assign(count(before) * deck_.size(), kNoGroup);
  for (Group group = 0; group < count(before); ++group) {
    const Hand prefix = hand(before, group);
    for (Group card = ordered_ ? 0 : last_card_[before][group]; card < deck_.size(); ++card) {
      const auto [value, copies] = deck_[card];
      if (only ? !stands_in(prefix, value, *only, use_) : std::ranges::count(prefix, value) == copies)
        continue;
      table[group * deck_.size() + card] = static_cast<Group>(count(cards));
      prefix_[cards].push_back(group);
      last_card_[cards].push_back(card);
    }
  }
  // In a multiset, a lower card goes into the prefix, and the last card is then put back.
  for (Group group = 0; !ordered_ && group < count(before); ++group) {
    const Group last = last_card_[before][group];
    for (Group card = 0; card < last; ++card)
      table[group * deck_.size() + card] =
          with_card(before, with_card(before - 1, prefix_[before][group], card), last);
  }
}

// Each union follows from the one in which the second group lacks its last card.
void Groups::tabulate_unions() {
  for (int first = 0; first <= (ordered_ ? cards_ : cards_ / 2); ++first) {
    for (int second = 2; first + second <= cards_; ++second) {
      std::vector<Group>& table = unions_[first][second];
      table.reserve(count(first) * count(second));
      for (Group group = 0; group < count(first); ++group) {
        const Group* starts = unions(first, group, second - 1);
        for (Group other = 0; other < count(second); ++other)
          table.push_back(
              with_card(first + second - 1, starts[prefix_[second][other]], last_card_[second][other]));
      }
    }
  }
}

double Groups::bytes() const {
  std::size_t entries = 0;
  for (const auto& tables : unions_)
    for (const std::vector<Group>& table : tables) entries += table.size();
  return static_cast<double>(entries * sizeof(Group));
}

Hand Groups::hand(int cards, Group group) const {
  std::array<int, kMaxCards> values{};
  for (int size = cards; size > 0; group = prefix_[size--][group])
    values[size - 1] = deck_[last_card_[size][group]].value;
  return *Hand::in_order(std::span(values).first(static_cast<std::size_t>(cards)));
}

SizedGroup Groups::pick(int cards, Group group, unsigned mask) const {
  if (cards == 0) return {0, 0};
  const SizedGroup start = pick(cards - 1, prefix_[cards][group], mask);
  if ((mask >> (cards - 1) & 1) == 0) return start;
  return {start.cards + 1, with_card(start.cards, start.group, last_card_[cards][group])};
}

std::vector<Cut> Groups::cuts(int cards, Group group) const {
  std::vector<Cut> found;
  for (unsigned left = 1; left + 1 < 1U << cards; left = ordered_ ? 2 * left + 1 : left + 1)
    found.push_back({pick(cards, group, left), pick(cards, group, ~left)});
  sort_unique(found);
  return found;
}

void Groups::list_usable(Group hand, std::vector<SizedGroup>& parts) const {
  parts.assign(1, {cards_, hand});
  if (use_ == Use::all) return;
  for (unsigned mask = 1; mask + 1 < 1U << cards_; ++mask) parts.push_back(pick(cards_, hand, mask));
  sort_unique(parts);
}

}  // namespace make24
