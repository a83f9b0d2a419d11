// Rules in, solved puzzles out.
#pragma once

#include <cstdint>
#include <functional>

#include "solver/batch.hpp"

namespace make24 {

struct Totals {
  std::int64_t hands = 0;
  std::int64_t puzzles = 0;
  std::int64_t solvable = 0;
  std::int64_t solutions = 0;  // those that a table stores: one a solvable puzzle under `keep = one`

  friend bool operator==(const Totals&, const Totals&) = default;
};

struct SolveOptions {
  int threads = 1;
  // Called often, on the calling thread, with the share of the work done (0 to 1). It may throw to stop the
  // run.
  std::function<void(double)> progress;
};

// Solves every puzzle and gives the batches to `sink` in key order, on the calling thread. Without a sink it
// only counts: nothing is rated or put into words. The rows do not depend on the number of threads.
// Throws Failure for contradictory rules, and for a job past the limits of size.
Totals solve_all(const Rules& rules, const SolveOptions& options,
                 const std::function<void(const Batch&)>& sink = {});

// One puzzle, as a table of these rules would hold it. The rules' deck, cards and targets are ignored.
Puzzle solve_live(const Rules& rules, const Hand& hand, int target);

}  // namespace make24
