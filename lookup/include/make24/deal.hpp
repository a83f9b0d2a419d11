// Dealing puzzles. lookup/README.md specifies the sequence.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "make24/table.hpp"

namespace make24 {

// An empty member asks for nothing.
struct PuzzleFilter {
  std::optional<int> target;
  std::optional<bool> solvable;
  std::optional<Level> level;
  std::optional<int> min_solutions;
  std::optional<int> max_solutions;
  std::optional<bool> needs_fractions;

  // A figure that the puzzle lacks matches no request for it.
  bool matches(const Puzzle& puzzle) const;
};

// Refuses a target that the rules exclude, a figure that their `keep` leaves unknown, and backward bounds.
Status validate(const PuzzleFilter& filter, const Rules& rules);

enum class Weighting { uniform, deck };  // `deck`: each hand as often as the real deck gives it

struct DealOptions {
  PuzzleFilter filter;
  std::string seed;  // any text, such as a date; the library has no randomness of its own
  // From 0 to 1, to the nearest millionth: the chance of an unsolvable puzzle, to which only the filter's
  // target applies. Empty lets them come as they fall. `filter.solvable = false` deals nothing else.
  std::optional<double> unsolvable_share = 0.0;
  Weighting weighting = Weighting::uniform;
};

// Sets one option from its text: seed, target, level, min-solutions, max-solutions, solvable and
// needs-fractions (yes or no), unsolvable-share (0.25, 1/4, 25% or natural), weighting (uniform or deck).
Status set_option(DealOptions& options, std::string_view key, std::string_view value);

// The sequence is fixed by the options and the table's digest. No puzzle comes again until its pool is used
// up. A dealer keeps its table open, and is for one thread at a time.
class Dealer {
 public:
  // Fails with ErrorCode::empty_pool when no puzzle matches.
  static Result<Dealer> create(const Table& table, const DealOptions& options);

  Dealer(Dealer&& other) noexcept;
  Dealer& operator=(Dealer&& other) noexcept;
  ~Dealer();

  Result<Puzzle> next();

 private:
  struct State;
  explicit Dealer(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace make24
