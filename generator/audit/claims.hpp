// Checking what a table says of single puzzles.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "make24/fraction.hpp"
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

// Some consecutive puzzles, for one thread to check.
struct Claims {
  // Works out each stored solution, and confirms the sample by the library's search.
  void check(const Table& table);

  std::vector<Puzzle> solved;
  std::vector<StoredSteps> steps;  // of their solutions
  std::vector<Puzzle> sampled;

  std::vector<std::string> problems;  // a sentence for each claim that is wrong
  std::int64_t searched = 0;          // the search gives up past its limits
};

}  // namespace make24
