// How hard a puzzle is for a person. README.md in this folder explains the model.
#pragma once

#include <span>

#include "make24/hand.hpp"
#include "make24/puzzle.hpp"
#include "play/cost/cost.hpp"

namespace make24 {

// Raise it whenever a released difficulty, level or rank would change.
inline constexpr int kRatingVersion = 1;

// -log2 of the sum of 2^-cost: the cost of finding any one of several ways. It does not depend on their
// order. `costs` is not empty.
Cost soft_minimum(std::span<const Cost> costs);

inline constexpr int kPointsPerBit = 100;

struct Rating {
  int difficulty;  // in points, never negative; higher is harder
  Level level;
};

// A writing costs the sum of its steps. `soft` is the soft minimum over all the puzzle's writings.
Rating rate(const Hand& hand, Cost soft);

}  // namespace make24
