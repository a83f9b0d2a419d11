#include "solver/groups.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Whether the cards stand in the hand in this order: side by side, unless some may be left out.
bool stands_in(std::span<const int> cards, const Hand& hand, Use use) {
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
  for (int cards = 1; cards <= cards_; ++cards) ordered_ ? add_sequences(cards, only) : add_multisets(cards);
}

Group Groups::add_group(int cards, Group prefix, Group card) {
  prefix_[cards].push_back(prefix);
  last_card_[cards].push_back(card);
  return static_cast<Group>(count(cards) - 1);
}

// Lists the groups of this size, and with them the unions of one card and each smaller group.
void Groups::add_multisets(int cards) {
  const int before = cards - 1;
  const std::size_t smaller = count(before);
  std::vector<Group>& table = unions_[1][before];
  table.assign(deck_.size() * smaller, kNoGroup);
  for (Group group = 0; group < smaller; ++group) {
    const Group last = last_card_[before][group];
    int held = 0;
    for (Group rest = group; held < before && last_card_[before - held][rest] == last; ++held)
      rest = prefix_[before - held][rest];
    for (Group card = held < deck_[last].copies ? last : last + 1; card < deck_.size(); ++card)
      table[card * smaller + group] = add_group(cards, group, card);
  }
  // A lower card goes into the prefix, and the last card is then put back.
  for (Group group = 0; group < smaller; ++group) {
    const Group last = last_card_[before][group];
    for (Group card = 0; card < last; ++card) {
      const Group rest = with_card(before - 1, prefix_[before][group], card);
      if (rest != kNoGroup) table[card * smaller + group] = table[last * smaller + rest];
    }
  }
}

void Groups::add_sequences(int cards, const std::optional<Hand>& only) {
  const int before = cards - 1;
  for (Group group = 0; group < count(before); ++group) {
    std::array<int, kMaxCards> values{};
    const Hand prefix = hand(before, group);
    std::copy(prefix.begin(), prefix.end(), values.begin());
    for (Group card = 0; card < deck_.size(); ++card) {
      values[before] = deck_[card].value;
      const bool held = only ? stands_in(std::span(values).first(prefix.size() + 1), *only, use_)
                             : std::count(prefix.begin(), prefix.end(), values[before]) < deck_[card].copies;
      unions_[before][1].push_back(held ? add_group(cards, group, card) : kNoGroup);
    }
  }
}

void Groups::tabulate_unions() {
  for (int cards = 1; cards <= cards_; ++cards) {
    unions_[0][cards].resize(count(cards));
    std::iota(unions_[0][cards].begin(), unions_[0][cards].end(), 0);
  }
  for (int first = ordered_ ? 1 : 2; first < cards_; ++first) {
    for (int second = ordered_ ? 2 : first; first + second <= cards_; ++second) {
      unions_[first][second].resize(count(first) * count(second));
      for (Group group = 0; group < count(first); ++group) fill_unions(first, group, second);
    }
  }
}

// They follow from the unions in which one side lacks its last card.
void Groups::fill_unions(int first_cards, Group first, int second_cards) {
  const int shorter = first_cards + second_cards - 1;
  const std::span row(&unions_[first_cards][second_cards][first * count(second_cards)], count(second_cards));
  if (ordered_) {
    const Group* starts = unions(first_cards, first, second_cards - 1);
    for (Group second = 0; second < row.size(); ++second) {
      const Group start = starts[prefix_[second_cards][second]];
      row[second] =
          start == kNoGroup ? kNoGroup : with_card(shorter, start, last_card_[second_cards][second]);
    }
    return;
  }
  const Group* starts = unions(first_cards - 1, prefix_[first_cards][first], second_cards);
  const Group* with_last = unions(1, last_card_[first_cards][first], shorter);
  for (Group second = 0; second < row.size(); ++second)
    row[second] = starts[second] == kNoGroup ? kNoGroup : with_last[starts[second]];
}

double Groups::bytes() const {
  std::size_t entries = 0;
  for (const auto& tables : unions_)
    for (const std::vector<Group>& table : tables) entries += table.size();
  return static_cast<double>(entries * sizeof(Group));
}

std::array<Group, kMaxCards> Groups::cards_of(int cards, Group group) const {
  std::array<Group, kMaxCards> indexes{};
  for (int size = cards; size > 0; group = prefix_[size--][group])
    indexes[size - 1] = last_card_[size][group];
  return indexes;
}

Hand Groups::hand(int cards, Group group) const {
  std::array<int, kMaxCards> values{};
  for (int size = cards; size > 0; group = prefix_[size--][group])
    values[size - 1] = deck_[last_card_[size][group]].value;
  return *Hand::in_order(std::span(values).first(static_cast<std::size_t>(cards)));
}

SizedGroup Groups::pick(int cards, Group group, unsigned mask) const {
  const std::array<Group, kMaxCards> indexes = cards_of(cards, group);
  SizedGroup picked{0, 0};
  for (int place = 0; place < cards && picked.group != kNoGroup; ++place)
    if ((mask >> place & 1) != 0)
      picked = {picked.cards + 1, with_card(picked.cards, picked.group, indexes[place])};
  return picked;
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
