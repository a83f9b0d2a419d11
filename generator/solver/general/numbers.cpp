#include "solver/general/numbers.hpp"

#include <algorithm>
#include <string>

#include "table/rules/operators.hpp"

namespace make24 {

Numbers::Numbers(const Rules& rules, const Groups& groups) : groups_(groups), joins_(rules.join) {
  for (Group card = 0; card < rules.deck.size(); ++card)
    for (const int value : readings(rules, rules.deck[card].value)) cards_.emplace(value, card);
}

std::vector<std::pair<Group, Fraction>> Numbers::all(int cards) const {
  std::vector<std::pair<Group, Fraction>> numbers;
  if (cards == 1) {
    for (const auto& [value, card] : cards_) numbers.emplace_back(card, value);
  } else if (joins_) {
    for (const auto& [prefix, start] : all(cards - 1)) {
      for (const auto& [value, card] : cards_) {
        const Group group = groups_.with_card(cards - 1, prefix, card);
        const Outcome joined = apply(Operator::join, start, value);
        if (group != kNoGroup && joined) numbers.emplace_back(group, joined.value);
      }
    }
  }
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

std::vector<Group> Numbers::groups_of(int cards, Fraction value) const {
  std::vector<Group> found;
  if (!value.is_whole()) return found;
  if (cards == 1) {
    for (auto [card, end] = cards_.equal_range(value.numerator()); card != end; ++card)
      found.push_back(card->second);
  } else if (joins_ && value > 0 && value < kMaxStep) {
    read_digits(std::to_string(value.numerator()), {0, 0}, cards, found);
  }
  return found;
}

void Numbers::read_digits(std::string_view digits, SizedGroup read, int cards,
                          std::vector<Group>& found) const {
  if (read.cards == cards) {
    if (digits.empty() && std::find(found.begin(), found.end(), read.group) == found.end())
      found.push_back(read.group);
    return;
  }
  std::int64_t value = 0;
  for (std::size_t length = 1; length <= digits.size() && value <= kMaxCardValue; ++length) {
    value = 10 * value + (digits[length - 1] - '0');
    for (auto [card, end] = cards_.equal_range(value); card != end; ++card) {
      const Group longer = groups_.with_card(read.cards, read.group, card->second);
      if (longer != kNoGroup) read_digits(digits.substr(length), {read.cards + 1, longer}, cards, found);
    }
    if (value == 0) break;  // no card is written 05
  }
}

}  // namespace make24
