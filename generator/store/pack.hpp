// The puzzles that were chosen for a pack.
#pragma once

#include <span>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/rules.hpp"

namespace make24 {

struct Pack {
  // The puzzles are in the order of their numbers. They must differ, and be as the rules admit and arrange
  // them. Throws Failure if they have too many deals to add up.
  Pack(const Rules& rules, std::span<const PuzzleKey> puzzles);

  std::vector<PuzzleKey> keys;  // in the file's order: by the hand's text, then the target
  std::vector<int> numbers;     // in step with them
  std::vector<int> targets;     // ascending, each once
};

}  // namespace make24
