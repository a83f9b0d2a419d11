// What a table knows about one hand and one target.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/hand.hpp"
#include "make24/result.hpp"

namespace make24 {

enum class Level { easy, medium, hard };

std::string_view to_string(Level level);
Result<Level> parse_level(std::string_view text);

// An optional figure is empty where the `keep` rule leaves it unknown. An unsolvable puzzle has a
// `solution_count` of 0 and no other figure.
struct PuzzleFacts {
  bool solvable = false;
  std::optional<int> solution_count;
  std::optional<bool> needs_fractions;
  std::optional<unsigned> needed_operators;  // bit(op) of each operator that it cannot be solved without
  std::optional<int> difficulty;             // higher is harder
  std::optional<Level> level;
  std::optional<int> fewest_cards = std::nullopt;  // that any solution uses; known under every `keep`

  friend bool operator==(const PuzzleFacts&, const PuzzleFacts&) = default;
};

// Which puzzle it is.
struct PuzzleKey {
  Hand hand;
  int target = 0;

  friend std::strong_ordering operator<=>(const PuzzleKey&, const PuzzleKey&) = default;
};

struct Puzzle : PuzzleFacts {
  Hand hand;
  int target = 0;
  std::vector<std::string> solutions;  // ASCII, easiest first: rank 1 is at index 0
  Hand fallen{};  // the cards in the order that they fell; empty unless a dealer gave the puzzle
  std::optional<int> number{};  // from 1; empty unless a pack gave the puzzle

  // As the player sees them.
  const Hand& cards() const { return fallen.size() > 0 ? fallen : hand; }

  // It is the same puzzle however its cards fell, and whatever its number.
  friend bool operator==(const Puzzle& a, const Puzzle& b) {
    return static_cast<const PuzzleFacts&>(a) == static_cast<const PuzzleFacts&>(b) && a.hand == b.hand &&
           a.target == b.target && a.solutions == b.solutions;
  }
};

}  // namespace make24
