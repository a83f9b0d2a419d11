#include "stats/display.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "support/figures.hpp"
#include "table/rules/operators.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

std::int64_t number_of(const Tally& row) { return row.number.value_or(0); }

// The rows of a spread all have the same whole.
void add_part(Tally& sum, const Tally& row) {
  sum.puzzles.part += row.puzzles.part;
  sum.deals.part += row.deals.part;
}

Breakdown emptied(const Breakdown& breakdown) { return {breakdown.kind, breakdown.key, breakdown.title, {}}; }

// Within what a sound table can hold, so that a damaged one cannot overflow the ranges.
std::int64_t bounded(const Tally& row) { return std::clamp<std::int64_t>(number_of(row), 0, INT32_MAX); }

// The first rows of a spread, and the rest as one.
Breakdown group_tail(Breakdown spread, std::size_t most) {
  if (spread.rows.size() <= most) return spread;
  Tally& rest = spread.rows[most - 1];
  for (std::size_t i = most; i < spread.rows.size(); ++i) add_part(rest, spread.rows[i]);
  rest.label = with_commas(static_cast<std::int64_t>(spread.rows.size() - most + 1)) + " others";
  spread.rows.resize(most);
  return spread;
}

// The rows of a spread in ranges from `first` to `last`. `end_of` ends each but the last, given its start.
Breakdown in_ranges(const Breakdown& spread, std::int64_t first, std::int64_t last, std::size_t most,
                    const std::function<std::int64_t(std::int64_t)>& end_of) {
  Breakdown grouped = emptied(spread);
  const Tally& any = spread.rows.front();
  for (std::int64_t end = first - 1; end < last;) {
    const std::int64_t start = end + 1;
    end = grouped.rows.size() + 1 == most ? last : std::min(end_of(start), last);
    grouped.rows.push_back({range_text(start, end), start, {0, any.puzzles.whole}, {0, any.deals.whole}});
    for (const Tally& row : spread.rows)
      if (number_of(row) >= start && number_of(row) <= end) add_part(grouped.rows.back(), row);
  }
  return grouped;
}

// 1, 2, 3, 4, 5-8, 9-16 and so on, when the tail is long.
Breakdown group_solution_counts(const Breakdown& counts, std::size_t most) {
  constexpr std::int64_t kMostSingly = 12;
  const std::int64_t last = bounded(counts.rows.back());
  return in_ranges(counts, 1, last, most, [&](std::int64_t start) {
    return last <= kMostSingly || start <= 4 ? start : 2 * (start - 1);
  });
}

Breakdown group_difficulties(const Breakdown& bands, std::size_t most) {
  const std::int64_t lowest = bounded(bands.rows.front());
  const std::int64_t highest = bounded(bands.rows.back());
  std::int64_t width = kDifficultyBand;
  while (highest / width - lowest / width >= static_cast<std::int64_t>(most)) width *= 2;
  return in_ranges(bands, lowest / width * width, (highest / width + 1) * width - 1, most,
                   [&](std::int64_t start) { return start + width - 1; });
}

// Ranges that end at round figures.
Breakdown group_steps(const Breakdown& steps, std::size_t most) {
  const std::int64_t last = number_of(steps.rows.back());
  Breakdown grouped = in_ranges(steps, bounded(steps.rows.front()), last, most, [&](std::int64_t start) {
    for (const std::int64_t end : {10, 25, 50, 100, 250, 500, 1000, 10'000, 1'000'000, 1'000'000'000})
      if (end >= start) return end;
    return last;
  });
  if (last > 9999) grouped.rows.back().label = "over " + std::to_string(number_of(grouped.rows.back()) - 1);
  return grouped;
}

Breakdown name_needs(Breakdown needs) {
  for (Tally& row : needs.rows)
    for (const OperatorRow& op : kOperatorTable)
      if (row.label == to_string(op.op)) row.label = op.name;
  return needs;
}

// One row says nothing, and nor do rows that are all empty or all full, as a pack's solvability often is.
bool has_contrast(const Breakdown& breakdown) {
  Tally sum;
  for (const Tally& row : breakdown.rows) add_to(sum, row);
  return breakdown.rows.size() > 1 && sum.puzzles.part > 0 && sum.puzzles.part < sum.puzzles.whole;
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
    return {"solutions", "solutions, each as often as it is dealt"};
  return breakdown.key == "target" ? Units{"hands", "deals"} : units_of(statistics);
}

std::string scope_text(const Statistics& statistics) {
  if (statistics.pack)
    return "A pack's " + counted(statistics.total.puzzles.whole, "puzzle") +
           (statistics.target ? " for " + std::to_string(*statistics.target) : "");
  if (statistics.target) return "Target " + std::to_string(*statistics.target);
  return "All " + counted(std::ssize(statistics.by("target").rows), "target");
}

std::string whole_text(Breakdown::Kind kind, const Statistics& statistics) {
  if (kind == Breakdown::Kind::spread)
    return statistics.target ? "the solvable hands" : "the solvable puzzles";
  return "the stored solutions" +
         (statistics.sampled_one_in == 1 ? "" : " of one hand in " + with_commas(statistics.sampled_one_in));
}

std::string heading_of(const Breakdown& breakdown) {
  std::string heading = breakdown.key;
  std::ranges::replace(heading, '_', ' ');
  return heading;
}

double full_scale(const Breakdown& breakdown) {
  if (breakdown.kind == Breakdown::Kind::solvability) return 100;
  double most = 1;
  for (const Tally& row : breakdown.rows) most = std::max({most, row.puzzles.percent(), row.deals.percent()});
  return most;
}

Axis axis_of(const Breakdown& breakdown) {
  const std::vector<Tally> rows = ranked(breakdown).rows;
  const double lowest = rows.back().puzzles.percent();
  const double highest = rows.front().puzzles.percent();
  if (breakdown.kind != Breakdown::Kind::solvability || lowest >= highest) return {0, full_scale(breakdown)};
  // Round figures just outside the values.
  const double step = std::pow(10, std::floor(std::log10(std::max((highest - lowest) / 3, 0.001))));
  const double high = std::min(std::ceil(highest / step) * step, 100.0);
  if (lowest <= highest / 2) return {0, highest > 50 ? 100 : high};
  return {std::max(std::ceil(lowest / step) - 1, 0.0) * step, high};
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

std::vector<Breakdown> shown_breakdowns(const Statistics& statistics, std::size_t most,
                                        std::size_t most_bands) {
  std::vector<Breakdown> shown;
  for (const Breakdown& whole : statistics.breakdowns) {
    if (!has_contrast(whole)) continue;
    Breakdown& breakdown = shown.emplace_back(whole);
    if (whole.key == "solution_count") breakdown = group_solution_counts(whole, most);
    if (whole.key == "difficulty") breakdown = group_difficulties(whole, most_bands);
    if (whole.key == "need") breakdown = name_needs(whole);
    if (whole.key == "shape") breakdown = group_tail(whole, most);
    if (whole.key == "largest_step" && whole.rows.size() > most) breakdown = group_steps(whole, most);
  }
  return shown;
}

}  // namespace make24
