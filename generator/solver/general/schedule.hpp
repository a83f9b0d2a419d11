// The plan grows from both ends: forwards from the cards, and backwards from the targets. This picks the
// cheaper end at each stage, and foresees what the whole plan will cost.
#pragma once

#include <cstdint>

#include "solver/groups.hpp"

namespace make24 {

struct Stage {
  enum class Kind : std::uint8_t {
    list,       // make every value of one more card
    forwards,   // try the same steps, but keep only those that give a wanted value
    backwards,  // find the operands of the wanted values
  };

  Kind kind;
  bool by_group;  // pair the values of each group's two sides, and not all values: cheaper with few hands
  double tries;   // steps to work out
};

struct Forecast {
  double tries = 0;
  double goals = 0;
};

// Counts of the plan so far. Those of the stages to come are upper bounds.
struct Schedule {
  Schedule(const Rules& game, const Groups& all_groups);

  bool done() const { return listed == open; }
  Stage next() const;
  // Of the stages that remain.
  Forecast forecast() const;

  const Rules* rules;
  const Groups* groups;
  int listed = 0;  // every value of up to this many cards is known
  int open;        // the wanted values of more cards than this have their recipes
  BySize<double> values{};
  BySize<double> values_per_group{};  // 0 unless the size was listed by group
  BySize<double> wanted{};            // as operands; the targets come on top
  BySize<int> must_list{};            // before this size is worked backwards, because of steps such as 0*x
  BySize<bool> may_overflow{};        // some value of this size might not fit in 64 bits

 private:
  double goals_to_open() const;
  Stage forwards() const;
  double tries_backwards(int small_cards) const;

  double steps_per_pair_ = 0;  // of a left and a right operand
  double readings_ = 0;        // of all the deck's cards
};

}  // namespace make24
