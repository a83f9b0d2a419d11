// Which values are wanted from how many cards, and which pairs of values give each. No cards are chosen yet,
// so all of this arithmetic is done once for every hand.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "rules/operators.hpp"

namespace make24 {

struct Goal;

struct Join {
  Operator op;
  Goal* left;
  Goal* right;
};

// "Make this value from this many cards."
struct Goal {
  Fraction value;
  int cards;
  std::int32_t number = -1;  // its place among the useful goals of its size; -1 if no target needs it
  std::vector<Join> joins;   // a commutative pair appears in one order
};

// Negative values are planned only where they can add a solution: with powers, or without `+`. Otherwise any
// writing has a twin of the same form whose steps are their magnitudes.
bool plans_negatives(const Rules& rules);

class Plan {
 public:
  // Throws Failure if a value that might matter does not fit in 64 bits.
  explicit Plan(const Rules& rules);

  // The goals that lead to a target, by their `number`. The joins of each are in an order that depends on
  // neither the deck nor the targets.
  const std::vector<Goal*>& useful(int cards) const { return levels_[cards].useful; }
  // Null if that many cards cannot make the value.
  const Goal* find_useful(int cards, Fraction value) const;

 private:
  struct Level {
    std::deque<Goal> goals;
    std::vector<Goal*> slots = std::vector<Goal*>(64);  // a hash table over `goals`
    std::vector<Goal*> possible;                        // once complete, every value of this many cards
    std::vector<Goal*> useful;

    std::size_t slot_of(Fraction value) const;
  };

  Goal& goal(int cards, Fraction value);
  bool allows(Fraction value) const;
  void complete(int cards);
  void work_forwards(Goal& left, Goal& right);
  bool forwards_is_cheaper(int cards) const;
  void work_backwards(Goal& wanted, Goal& known);
  void invert_power(Goal& wanted, Goal& known);
  Goal* partner(int cards, Outcome value);
  void join_with_any(Goal& wanted, Operator op, Goal& known, bool known_is_left);
  void drop_impossible_joins();
  void mark_useful(Goal& goal);

  const Rules& rules_;
  bool signed_;
  int completed_ = 1;  // levels up to this one hold every value
  std::array<Level, kMaxCards + 1> levels_;
};

}  // namespace make24
