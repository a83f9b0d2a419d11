// What the two solving methods have in common.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solver/groups.hpp"
#include "solver/solve.hpp"

namespace make24 {

struct Job {
  const Rules& rules;
  const Groups& groups;
  std::vector<int> targets;
  int threads;
  bool counting;                          // nothing is rated or put into words
  std::function<void(double)> preparing;  // progress of the work that all hands share
};

// Does the shared work when it is made. Different workers may then solve hands at the same time.
class Engine {
 public:
  virtual ~Engine() = default;
  // Adds to the `solvable` and `solutions` totals and, unless the job is only counting, gives the batch,
  // which lists these hands, their puzzles.
  virtual void solve(std::size_t worker, std::span<const Group> hands, Totals& totals,
                     SolvedHands& batch) = 0;
};

// Serves any rules.
std::unique_ptr<Engine> make_general_engine(const Job& job);

// Far quicker over many targets, but only for whole numbers and the four operators, with `keep` one or none.
bool suits_bitset_engine(const Rules& rules);
std::unique_ptr<Engine> make_bitset_engine(const Job& job);

// What is known of a puzzle when its solutions are not all found.
inline PuzzleFacts bare_facts(const Rules& rules, bool solvable) {
  PuzzleFacts facts;
  facts.solvable = solvable;
  if (!solvable) facts.solution_count = 0;
  if (solvable && !rules.fractions) facts.needs_fractions = false;
  return facts;
}

}  // namespace make24
