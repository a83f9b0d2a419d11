// Rules in, solved puzzles out.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>

#include "solver/solved_hands.hpp"

namespace make24 {

struct Totals {
  std::int64_t hands = 0;
  std::int64_t puzzles = 0;
  std::int64_t solvable = 0;
  std::int64_t solutions = 0;  // those that a table stores: one a solvable puzzle under `keep = one`
  // Summed over the puzzles: the ways to draw each one, and each solvable one.
  std::int64_t deals = 0;
  std::int64_t solvable_deals = 0;
  // The solvable puzzles of each Level. All 0 without `keep = all` and `SolveOptions::rate`.
  std::array<std::int64_t, 3> by_level{};

  friend bool operator==(const Totals&, const Totals&) = default;
};

struct SolveOptions {
  int threads = 1;
  // Called often, on the calling thread, with the share of the work done (0 to 1). It may throw to stop the
  // run.
  std::function<void(double)> progress;
  // For the work that hands share, in bytes. A job that needs more is done in slices, which takes longer.
  double memory = 1.5 * (1 << 30);
  bool rate = false;  // fill `Totals::by_level`
};

// Solves every puzzle and gives the batches to `sink` in key order, on the calling thread. The rows do not
// depend on the number of threads. Throws Failure for contradictory rules, and for a job past the limits of
// size.
void solve_all(const Rules& rules, const SolveOptions& options,
               const std::function<void(const SolvedHands&)>& sink);
// The same, but it only counts: nothing is rated or put into words.
Totals solve_all(const Rules& rules, const SolveOptions& options);

// Solves the puzzles and gives them to `sink` in their order, on the calling thread. A batch has one of
// `hands` for each puzzle. The limits on a deck's hands and puzzles do not apply.
void solve_chosen(const Rules& rules, std::span<const PuzzleKey> puzzles, const SolveOptions& options,
                  const std::function<void(const SolvedHands&)>& sink);

// Solves this many hands from all over the table, with every target, one hand a batch.
void solve_sample(const Rules& rules, std::size_t count, const std::function<void(const SolvedHands&)>& sink);

// One puzzle, as a table of these rules would hold it. It may lie outside their deck, cards and targets.
Puzzle solve_live(const Rules& rules, const Hand& hand, int target);

}  // namespace make24
