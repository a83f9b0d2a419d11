// The numbers that cards stand for before any step: each value that a card may be played as and, under
// `join`, several cards written side by side.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "make24/fraction.hpp"
#include "solver/groups.hpp"

namespace make24 {

class Numbers {
 public:
  Numbers(const Rules& rules, const Groups& groups);

  // Every number of this many cards, by group. A pair may come twice.
  std::vector<std::pair<Group, Fraction>> all(int cards) const;
  // The different groups of this many cards that stand for the value.
  std::vector<Group> groups_of(int cards, Fraction value) const;

 private:
  void read_digits(std::string_view digits, SizedGroup read, int cards, std::vector<Group>& found) const;

  const Groups& groups_;
  bool joins_;
  std::multimap<std::int64_t, Group> cards_;  // by the value that they are played as
};

}  // namespace make24
