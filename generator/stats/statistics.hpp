// A table's statistics. They are the figures of the views in data/views.sql.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "make24/table.hpp"

namespace make24 {

struct Share {
  std::int64_t part = 0;
  std::int64_t whole = 0;

  double percent() const {
    return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
  }
};

// Some puzzles, counted once each and as often as the deck deals them.
struct Tally {
  std::string label;
  std::optional<std::int64_t> number;  // the label, or the first of its range, if it is numeric
  Share puzzles;
  Share deals;
};

// Adds both the parts and the wholes, as rows of solvability need.
void add_to(Tally& sum, const Tally& more);

struct Breakdown {
  enum class Kind {
    solvability,  // a row's solvable puzzles, out of its own
    spread,       // a row's puzzles, out of all the solvable ones
    solutions,    // a row's stored solutions, out of all of them
  };

  Kind kind = Kind::solvability;
  std::string key;  // the view's column
  std::string title;
  std::vector<Tally> rows;
};

// With the highest share by hand first.
Breakdown ranked(Breakdown breakdown);

struct Statistics {
  std::optional<int> target;  // empty: across several
  bool pack = false;
  std::int64_t hands = 0;
  std::int64_t solutions = 0;
  std::int64_t hands_with_every_target = 0;  // across several
  Tally total;
  // Those that the rules and the table's layout have, by kind. That by target is always of all the targets.
  std::vector<Breakdown> breakdowns;
  // Breakdowns of solutions count those of one hand in this many.
  std::int64_t sampled_one_in = 1;

  // Every table has "target", "card" and "pattern".
  const Breakdown& by(const std::string& key) const;
};

// By the lower card and then the higher.
using CardPairs = std::map<std::pair<std::int64_t, std::int64_t>, Tally>;

// The width of a row of `spread_by_difficulty`.
inline constexpr int kDifficultyBand = 100;

// Figures of solutions take a pass over all of them. Past this many, a sample of the hands stands for the
// rest.
inline constexpr std::int64_t kMostSolutionsRead = 300'000;

// For one target that the table has, or across all. These throw Failure.
Statistics read_statistics(const Table& table, std::optional<int> target,
                           std::int64_t most_solutions = kMostSolutionsRead);
// The solvability of the hands that hold two of these cards.
CardPairs read_pairs(const Table& table, std::optional<int> target, const std::vector<int>& cards);

}  // namespace make24
