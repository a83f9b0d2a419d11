// Checks a table's claims with none of the solver's code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "make24/table.hpp"
#include "solver/solve.hpp"

namespace make24 {

struct Verification {
  Totals totals;
  // Puzzles whose verdict has no stored solution to show for it: the unsolvable ones, and all under `keep =
  // none`.
  std::int64_t unproven = 0;
  std::int64_t searched = 0;  // those of them that the textbook search was run on
  std::int64_t problem_count = 0;
  std::vector<std::string> problems;  // the first few
};

// Checks the file's structure and digest too, so the table need not be opened with full validation. `sample`
// is the most puzzles to search; by default as many as take some seconds.
Verification verify(const Table& table, std::optional<std::int64_t> sample, const SolveOptions& options);

}  // namespace make24
