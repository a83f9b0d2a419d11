// What the solver hands to the writer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/steps.hpp"
#include "table/layout.hpp"

namespace make24 {

// The puzzles of some consecutive hands, in the table's key order: by the hand's text, then target, then
// rank.
struct alignas(64) SolvedHands {  // threads fill neighbouring ones
  struct Solution {
    std::uint32_t text_start;
    std::uint32_t text_size;
    int cards_used;
    Fraction largest_step;          // the largest magnitude that a step gives; 0 if there is no step
    std::optional<Step> last_step;  // of the stored text; empty when one number is the whole solution
  };
  struct Entry {
    int target;
    PuzzleFacts facts;
    std::uint32_t stored;  // how many of `solutions` are this puzzle's
  };

  std::vector<Hand> hands;
  // One for each target of each hand: the fewest cards that a solution uses, or 0 if there is none.
  std::vector<std::uint8_t> fewest_cards;
  std::int64_t counted = 0;  // their solutions, under `keep = all`

  // The rest are empty under `keep = none`.
  std::vector<Entry> puzzles;  // in step with `fewest_cards`
  std::vector<Solution> solutions;
  std::string text;

  // Keeps the memory, for the next hands.
  void clear() {
    hands.clear();
    fewest_cards.clear();
    counted = 0;
    puzzles.clear();
    solutions.clear();
    text.clear();
  }
  Entry& add_puzzle(const Rules& rules, int target, int cards) {
    return puzzles.emplace_back(Entry{target, unrated_facts(rules, cards), 0});
  }
  // By target, for the hand at this index.
  std::span<const std::uint8_t> fewest_cards_of(std::size_t hand) const {
    const std::size_t targets = fewest_cards.size() / hands.size();
    return std::span(fewest_cards).subspan(hand * targets, targets);
  }
  void count_levels(std::span<std::int64_t, 3> by_level) const {
    for (const Entry& puzzle : puzzles)
      if (puzzle.facts.level) ++by_level[static_cast<std::size_t>(*puzzle.facts.level)];
  }
  std::string_view expression(const Solution& solution) const {
    return std::string_view(text).substr(solution.text_start, solution.text_size);
  }
};

}  // namespace make24
