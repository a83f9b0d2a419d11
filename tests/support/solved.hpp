#pragma once

#include <vector>

#include "solver/solve.hpp"

namespace test {

// What a table of these rules would hold, without the file.
inline std::vector<make24::Puzzle> solved(const make24::Rules& rules) {
  std::vector<make24::Puzzle> puzzles;
  make24::solve_all(rules, {}, [&](const make24::SolvedHands& batch) {
    const std::size_t targets = batch.puzzles.size() / batch.hands.size();
    auto solution = batch.solutions.begin();
    for (std::size_t i = 0; i < batch.puzzles.size(); ++i) {
      const make24::SolvedHands::Entry& entry = batch.puzzles[i];
      puzzles.push_back({entry.facts, batch.hands[i / targets], entry.target, {}});
      while (puzzles.back().solutions.size() < entry.stored)
        puzzles.back().solutions.emplace_back(batch.expression(*solution++));
    }
  });
  return puzzles;
}

}  // namespace test
