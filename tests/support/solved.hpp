#pragma once

#include <vector>

#include "solver/solve.hpp"
#include "table/layout.hpp"

namespace test {

// What a table of these rules would hold, without the file.
inline std::vector<make24::Puzzle> solved(const make24::Rules& rules,
                                          const make24::SolveOptions& options = {}) {
  std::vector<int> targets;
  for (const make24::TargetRange& range : rules.targets)
    for (int target = range.first; target <= range.last; ++target) targets.push_back(target);
  std::vector<make24::Puzzle> puzzles;
  make24::solve_all(rules, options, [&](const make24::SolvedHands& some) {
    auto solution = some.solutions.begin();
    for (std::size_t i = 0; i < some.fewest_cards.size(); ++i) {
      const bool marked = rules.keep == make24::Keep::none;
      puzzles.push_back({marked ? make24::unrated_facts(rules, some.fewest_cards[i]) : some.puzzles[i].facts,
                         some.hands[i / targets.size()],
                         targets[i % targets.size()],
                         {}});
      while (!marked && puzzles.back().solutions.size() < some.puzzles[i].stored)
        puzzles.back().solutions.emplace_back(some.expression(*solution++));
    }
  });
  return puzzles;
}

}  // namespace test
