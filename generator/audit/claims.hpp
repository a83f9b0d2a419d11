// Checking what a table says of single puzzles.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/expression/expression.hpp"
#include "table/access.hpp"

namespace make24 {

// What a row of `entries` says of a solution, beside its text.
struct StoredSteps {
  explicit StoredSteps(const Statement& row);

  std::int64_t rank;
  std::optional<Fraction> cards_left;  // empty in layout 1
  std::optional<Fraction> largest_step;
  std::string last_operator;
  std::optional<Fraction> last_left;
  std::optional<Fraction> last_right;
};

// For one thread. It adds a sentence to `problems` for each claim that is wrong.
class ClaimChecker {
 public:
  explicit ClaimChecker(const Table& table) : rules_(table.rules()), canonical_(canonical_version(table)) {}

  // Works out each solution. `steps` has one for each.
  void check_solutions(const Puzzle& puzzle, std::span<const StoredSteps> steps);
  // Confirms puzzles of one hand, in ascending order of target, by the library's search. Returns how many it
  // could decide: the search gives up past its limits.
  std::int64_t confirm(std::span<const Puzzle> puzzles);

  std::vector<std::string> problems;

 private:
  void compare(const Puzzle& puzzle, int fewest_cards);
  void complain(const Puzzle& puzzle, const std::string& text);
  bool last_step_matches(const StoredSteps& stored) const;
  bool largest_step_matches(const StoredSteps& stored, int target) const;

  const Rules& rules_;
  int canonical_;
  Expression expression_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace make24
