// Values wanted from some number of cards, and the steps that give them. No cards are chosen yet.
#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <deque>
#include <vector>

#include "table/base/mix.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

struct Goal;

// One way to reach a goal from others. A unary operator has no `right`. A plain number, of one card or of
// several, has `join` for its operator and no operand.
struct Recipe {
  Operator op;
  Goal* left;
  Goal* right;
  friend bool operator==(const Recipe&, const Recipe&) = default;
};

// "Make this value from this many cards."
struct Goal {
  Fraction value;
  std::uint8_t cards;
  std::uint8_t depth = 0;  // the most unary steps in a row that can end in it
  bool settled = false;    // it has only possible recipes, in their order
  // While the plan is made, the last list that took it. Then its place among the useful goals of its size.
  std::int32_t index = -1;
  std::vector<Recipe> recipes = {};
};

// The goals of one size, by value. They never move.
class Goals {
 public:
  std::size_t size() const { return goals_.size(); }
  Goal& operator[](std::size_t position) { return goals_[position]; }
  auto begin() { return goals_.begin(); }
  auto end() { return goals_.end(); }

  Goal* find(Fraction value) const {
    const auto found = by_value_.find(value);
    return found == by_value_.end() ? nullptr : found->second;
  }

  Goal& find_or_add(int cards, Fraction value) {
    Goal*& goal = by_value_[value];
    if (goal == nullptr) goal = &goals_.emplace_back(Goal{value, static_cast<std::uint8_t>(cards)});
    return *goal;
  }

 private:
  struct Hash {
    std::size_t operator()(Fraction value) const {
      return mix(static_cast<std::uint64_t>(value.numerator()) ^
                 static_cast<std::uint64_t>(value.denominator()) << 32);
    }
  };

  std::deque<Goal> goals_;
  tsl::robin_map<Fraction, Goal*, Hash> by_value_;
};

}  // namespace make24
