// What the solver hands to the writer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/puzzle.hpp"
#include "make24/rules.hpp"

namespace make24 {

// The step that gives the target when the stored text is worked out.
struct LastStep {
  Operator op;
  Fraction left;
  Fraction right;
};

// The puzzles of some consecutive hands, in the table's key order: by the hand's text, then target, then
// rank.
struct Batch {
  struct Solution {
    std::uint32_t text_start;
    std::uint32_t text_size;
    std::optional<LastStep> last_step;  // empty when one card is the whole solution
  };
  struct Entry {
    int target;
    PuzzleFacts facts;
    std::uint32_t stored;  // how many of `solutions` are this puzzle's
  };

  std::vector<Hand> hands;
  std::vector<Entry> puzzles;  // one for each target of each hand
  std::vector<Solution> solutions;
  std::string text;

  std::string_view expression(const Solution& solution) const {
    return std::string_view(text).substr(solution.text_start, solution.text_size);
  }
};

}  // namespace make24
