// How figures are worded and grouped, alike on a terminal and on a page.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "stats/statistics.hpp"

namespace make24 {

// "74.84%". Only all is 100%, and only none is 0%.
std::string percent_text(Share share, int decimals);
// "1,362 of 1,820".
std::string count_text(Share share);

// What is counted: hands and deals for one target, and their pairs with a target across several.
struct Units {
  std::string puzzles;
  std::string deals;
};
Units units_of(const Statistics& statistics);
// The same for a breakdown, which may count solutions.
Units units_of(const Statistics& statistics, const Breakdown& breakdown);
// "Target 24", "All 100 targets", "A pack's 200 puzzles".
std::string scope_text(const Statistics& statistics);
// " of one hand in 20", if the figures of solutions come from a sample. Otherwise empty.
std::string sample_text(const Statistics& statistics);
inline constexpr const char* kWaysToRate =
    "keep = all or, for a game too large for that, a pack (generate --puzzles)";
// Why `spreads` is empty.
std::string no_spreads_text(const Rules& rules);

// False if every puzzle is solvable, as in most packs, or none is.
bool solvability_varies(const Statistics& statistics);

// The percentage at which a bar is full.
double full_scale(const Breakdown& breakdown);
// The percentages at which a bar is empty and full. Values that lie close together get a short axis, so that
// their bars differ.
struct Axis {
  double low = 0;
  double high = 100;
};
Axis axis_of(const Breakdown& breakdown);

// With each operator's name for its sign.
Breakdown name_needs(Breakdown needs);

// Numeric rows joined into ranges, so that there are few enough to take in.

// 1, 2, 3, 4, 5-8, 9-16 and so on, when the tail is long.
Breakdown group_solution_counts(const Breakdown& counts, std::size_t most_rows = 16);
// At most `most` bands of one width, empty ones too.
Breakdown group_difficulties(const Breakdown& bands, std::int64_t most);
// Runs of equal length.
Breakdown group_neighbours(const Breakdown& solvability, std::size_t most);

// Those of large tiles, fewest cards, cards used, shape and largest step that vary, each in at most `most`
// rows.
std::vector<Breakdown> further_breakdowns(const Statistics& statistics, std::size_t most);

}  // namespace make24
