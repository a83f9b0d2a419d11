#include "stats/display.hpp"

#include <algorithm>
#include <cmath>

#include "support/figures.hpp"
#include "table/rules/cite.hpp"
#include "table/rules/operators.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

std::int64_t number_of(const Tally& row) { return row.number.value_or(0); }

Tally& operator+=(Tally& sum, const Tally& row) {
  sum.puzzles.part += row.puzzles.part;
  sum.deals.part += row.deals.part;
  return sum;
}

// The rows of a spread from `first` to `last`, as one.
Tally sum_range(const Breakdown& spread, std::int64_t first, std::int64_t last) {
  const Tally& any = spread.rows.front();
  Tally sum{range_text(first, last), first, {0, any.puzzles.whole}, {0, any.deals.whole}};
  for (const Tally& row : spread.rows) {
    if (number_of(row) >= first && number_of(row) <= last) sum += row;
  }
  return sum;
}

Breakdown emptied(const Breakdown& breakdown) { return {breakdown.kind, breakdown.key, breakdown.title, {}}; }

// Within what a sound table can hold, so that a damaged one cannot overflow the ranges.
std::int64_t bounded(const Tally& row) { return std::clamp<std::int64_t>(number_of(row), 0, INT32_MAX); }

// The first rows of a spread, and the rest as one.
Breakdown group_tail(Breakdown spread, std::size_t most) {
  if (spread.rows.size() <= most) return spread;
  Tally& rest = spread.rows[most - 1];
  for (std::size_t i = most; i < spread.rows.size(); ++i) rest += spread.rows[i];
  rest.label = with_commas(static_cast<std::int64_t>(spread.rows.size() - most + 1)) + " others";
  spread.rows.resize(most);
  return spread;
}

// Ranges that end at round figures, and a last one for the rest.
Breakdown group_steps(const Breakdown& steps, std::size_t most) {
  if (steps.rows.size() <= most) return steps;
  Breakdown grouped = emptied(steps);
  const std::int64_t highest = number_of(steps.rows.back());
  std::int64_t first = number_of(steps.rows.front());
  for (const std::int64_t end : {10, 25, 50, 100, 250, 500, 1000, 10'000, 1'000'000, 1'000'000'000}) {
    if (end < first || end >= highest || grouped.rows.size() + 1 == most) continue;
    grouped.rows.push_back(sum_range(steps, first, end));
    first = end + 1;
  }
  grouped.rows.push_back(sum_range(steps, first, highest));
  if (highest > 9999) grouped.rows.back().label = "over " + std::to_string(first - 1);
  return grouped;
}

}  // namespace

std::string percent_text(Share share, int decimals) {
  const double least = std::pow(10, -decimals);
  const double rounded = std::round(share.percent() / least) * least;
  const bool partial = share.part > 0 && share.part < share.whole;
  const char* mark = "";
  if (partial && rounded < least / 2) mark = "<";
  if (partial && rounded > 100 - least / 2) mark = ">";
  return mark + with_decimals(partial ? std::clamp(rounded, least, 100 - least) : rounded, decimals) + "%";
}

std::string count_text(Share share) { return with_commas(share.part) + " of " + with_commas(share.whole); }

Units units_of(const Statistics& statistics) {
  if (statistics.pack) return {"puzzles", "deals"};
  return statistics.target ? Units{"hands", "deals"} : Units{"hand-target pairs", "deal-target pairs"};
}

Units units_of(const Statistics& statistics, const Breakdown& breakdown) {
  if (breakdown.kind == Breakdown::Kind::solutions)
    return {"stored solutions" + sample_text(statistics), "solutions, each as often as it is dealt"};
  return units_of(statistics);
}

std::string scope_text(const Statistics& statistics) {
  if (statistics.pack)
    return "A pack's " + counted(statistics.total.puzzles.whole, "puzzle") +
           (statistics.target ? " for " + std::to_string(*statistics.target) : "");
  if (statistics.target) return "Target " + std::to_string(*statistics.target);
  return "All " + counted(std::ssize(statistics.by_target.rows), "target");
}

std::string sample_text(const Statistics& statistics) {
  return statistics.sampled_one_in == 1 ? "" : " of one hand in " + with_commas(statistics.sampled_one_in);
}

std::string no_spreads_text(const Rules& rules) {
  return "Solutions are not counted or rated" + cite(rules, "keep") + ". That needs\n" + kWaysToRate + ".";
}

bool solvability_varies(const Statistics& statistics) {
  return statistics.total.puzzles.part > 0 && statistics.total.puzzles.part < statistics.total.puzzles.whole;
}

double full_scale(const Breakdown& breakdown) {
  if (breakdown.kind == Breakdown::Kind::solvability) return 100;
  double most = 1;
  for (const Tally& row : breakdown.rows) most = std::max({most, row.puzzles.percent(), row.deals.percent()});
  return most;
}

Axis axis_of(const Breakdown& breakdown) {
  double lowest = 100;
  double highest = 0;
  for (const Tally& row : breakdown.rows) {
    lowest = std::min(lowest, row.puzzles.percent());
    highest = std::max(highest, row.puzzles.percent());
  }
  if (breakdown.kind != Breakdown::Kind::solvability || lowest >= highest) return {0, full_scale(breakdown)};
  // Round figures just outside the values.
  const double step = std::pow(10, std::floor(std::log10(std::max((highest - lowest) / 3, 0.001))));
  const double high = std::min(std::ceil(highest / step) * step, 100.0);
  if (lowest <= highest / 2) return {0, highest > 50 ? 100 : high};
  return {std::max(std::ceil(lowest / step) - 1, 0.0) * step, high};
}

Breakdown name_needs(Breakdown needs) {
  for (Tally& row : needs.rows)
    for (const OperatorRow& op : kOperatorTable)
      if (row.label == to_string(op.op)) row.label = op.name;
  return needs;
}

Breakdown group_solution_counts(const Breakdown& counts, std::size_t most_rows) {
  constexpr std::int64_t kMostSingly = 12;
  Breakdown grouped = emptied(counts);
  const std::int64_t most = counts.rows.empty() ? 0 : bounded(counts.rows.back());
  for (std::int64_t first = 1, last = 0; first <= most; first = last + 1) {
    last = most <= kMostSingly || first <= 4 ? first : std::min(2 * last, most);
    if (grouped.rows.size() + 1 == most_rows) last = most;
    grouped.rows.push_back(sum_range(counts, first, last));
  }
  return grouped;
}

Breakdown group_difficulties(const Breakdown& bands, std::int64_t most) {
  Breakdown grouped = emptied(bands);
  if (bands.rows.empty()) return grouped;
  const std::int64_t lowest = bounded(bands.rows.front());
  const std::int64_t highest = bounded(bands.rows.back());
  std::int64_t width = kDifficultyBand;
  while (highest / width - lowest / width >= most) width *= 2;
  for (std::int64_t first = lowest / width * width; first <= highest; first += width)
    grouped.rows.push_back(sum_range(bands, first, first + width - 1));
  return grouped;
}

Breakdown group_neighbours(const Breakdown& solvability, std::size_t most) {
  Breakdown grouped = emptied(solvability);
  const std::size_t length = (solvability.rows.size() + most - 1) / most;
  for (std::size_t i = 0; i < solvability.rows.size(); ++i) {
    const Tally& row = solvability.rows[i];
    if (i % length == 0) grouped.rows.push_back({{}, row.number, {}, {}});
    Tally& sum = grouped.rows.back();
    sum.label = range_text(number_of(sum), number_of(row));
    add_to(sum, row);
  }
  return grouped;
}

std::vector<Breakdown> further_breakdowns(const Statistics& statistics, std::size_t most) {
  std::vector<Breakdown> all{solvability_varies(statistics) ? statistics.by_large_tiles : Breakdown(),
                             statistics.by_fewest_cards, statistics.by_cards_used,
                             group_tail(statistics.by_shape, most),
                             group_steps(statistics.by_largest_step, most)};
  std::erase_if(all, [](const Breakdown& breakdown) { return breakdown.rows.size() < 2; });
  return all;
}

}  // namespace make24
