// Values wanted from some number of cards, and the steps that give them. No cards are chosen yet.
#pragma once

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
};

// "Make this value from this many cards."
struct Goal {
  enum class Verdict : std::uint8_t { unknown, possible, impossible };

  Fraction value;
  std::uint8_t cards;
  std::uint8_t depth = 0;  // the most unary steps in a row that can end in it
  Verdict verdict = Verdict::unknown;
  // While the plan is made, the last list that took it. Then its place among the useful goals of its size.
  std::int32_t index = -1;
  std::vector<Recipe> recipes = {};
};

// The goals of one size, by value. They never move. With std::unordered_map or Boost's in place of this hash
// table, a hand with a million targets took four times as long and a quarter more memory.
class Goals {
 public:
  std::size_t size() const { return goals_.size(); }
  Goal& operator[](std::size_t position) { return goals_[position]; }
  auto begin() { return goals_.begin(); }
  auto end() { return goals_.end(); }

  Goal* find(Fraction value) const { return slots_[slot_of(value)]; }

  Goal& find_or_add(int cards, Fraction value) {
    Goal*& slot = slots_[slot_of(value)];
    if (slot != nullptr) return *slot;
    slot = &goals_.emplace_back(Goal{value, static_cast<std::uint8_t>(cards)});
    if (2 * goals_.size() > slots_.size()) {
      slots_.assign(4 * slots_.size(), nullptr);
      for (Goal& goal : goals_) slots_[slot_of(goal.value)] = &goal;
    }
    return goals_.back();
  }

 private:
  std::size_t slot_of(Fraction value) const {
    const auto terms =
        static_cast<std::uint64_t>(value.numerator()) ^ static_cast<std::uint64_t>(value.denominator()) << 32;
    std::size_t slot = mix(terms) & (slots_.size() - 1);
    while (slots_[slot] != nullptr && slots_[slot]->value != value) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  std::deque<Goal> goals_;
  std::vector<Goal*> slots_ = std::vector<Goal*>(64);
};

}  // namespace make24
