// Which values are wanted from how many cards, and the recipes for each. No cards are chosen yet, so all of
// this arithmetic is done once for every hand.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "solver/engine.hpp"
#include "solver/general/goals.hpp"
#include "solver/general/numbers.hpp"
#include "solver/general/schedule.hpp"
#include "solver/shortcuts.hpp"
#include "table/rules/brackets.hpp"

namespace make24 {

class Plan {
 public:
  // Throws Failure if it would be too large, or if a value that might matter does not fit in 64 bits.
  explicit Plan(const Job& job);

  // The goals that lead to a target are numbered by their `index`. The recipes of each are in an order that
  // depends on neither the deck nor the targets. Unless the order is fixed, a+b and b+a are one recipe.
  std::size_t count(int cards) const { return levels_[cards].useful; }
  // Those goals, so that the operand of a unary step is in an earlier wave than its result.
  const std::vector<std::vector<Goal*>>& waves(int cards) const { return levels_[cards].waves; }
  // The goal of each of the job's targets, or null. Empty for a size that no solution may have.
  const std::vector<Goal*>& roots(int cards) const { return levels_[cards].roots; }
  const Numbers& numbers() const { return numbers_; }
  double bytes() const { return bytes_; }

 private:
  using GoalList = std::vector<Goal*>;
  // Whether `brackets` or `precedence` allows a step depends on how its operands end. So under those rules a
  // goal gives way to one for each ending, and the forest holds only what they allow.
  using Endings = std::map<Bracketing, Goal>;

  // The goals of one number of cards.
  struct Level {
    Goals goals;
    GoalList values;                 // once it is listed, all that can be made
    std::vector<GoalList> by_group;  // the same for each group, if it was listed so
    std::size_t useful = 0;
    std::vector<GoalList> waves;  // by depth
    GoalList roots;
  };

  void run_stages();
  void note_swallowers();
  bool allows(Fraction value) const;
  bool is_left_out(const Recipe& recipe, Fraction result) const;

  template <typename Visit>
  void try_pairs(int cards, Group group, Visit visit);
  void list_values(int cards, bool by_group);
  void open_level(int cards);
  void work_forwards(int cards, bool by_group);
  void work_backwards(int cards);
  void find_partners(Goal& wanted, Operator op, Goal& known, bool on_left);

  bool is_possible(Goal& goal);
  Endings& endings(const Goal& goal, bool is_root);
  void mark_useful(Goal& goal);

  const Job& job_;
  const Rules& rules_;
  Numbers numbers_;
  Schedule schedule_;
  bool magnitudes_only_;
  SingleSwallowing singly_;
  std::vector<Operator> binary_;
  std::vector<Operator> unary_;
  BySize<Level> levels_;
  std::map<std::pair<const Goal*, bool>, Endings> endings_;
  double bytes_ = 0;
};

}  // namespace make24
