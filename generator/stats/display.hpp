// How figures are worded and grouped, for a terminal, a page or JSON.
#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <ostream>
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
// What the rows of a spread are shares of: "the solvable hands", "the stored solutions of one hand in 20".
std::string whole_text(Breakdown::Kind kind, const Statistics& statistics);
// "solution count".
std::string heading_of(const Breakdown& breakdown);
inline constexpr const char* kWaysToRate =
    "keep = all or, for a game too large for that, a pack (generate --puzzles)";

// The percentage at which a bar is full.
double full_scale(const Breakdown& breakdown);
// The percentages at which a bar is empty and full. Values that lie close together get a short axis, so that
// their bars differ.
struct Axis {
  double low = 0;
  double high = 100;
};
Axis axis_of(const Breakdown& breakdown);

// Those whose rows can differ, with operators by their names. Spreads are joined into at most `most` rows,
// and difficulty into `most_bands` bands of one width.
std::vector<Breakdown> shown_breakdowns(const Statistics& statistics, std::size_t most,
                                        std::size_t most_bands);
// The rows of solvability in at most `most` runs of equal length.
Breakdown group_neighbours(const Breakdown& solvability, std::size_t most);

// Its keys are the names of the views' columns.
nlohmann::ordered_json json_of(const Statistics& statistics);
// Tables with bars. Unless `in_full`, several targets get percentages only, two tables abreast in 80 columns.
void print_statistics(const Statistics& statistics, const Rules& rules, bool in_full, std::ostream& out);

}  // namespace make24
