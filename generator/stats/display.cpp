#include "stats/display.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "rules/cite.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

std::int64_t number_of(const Tally& row) { return row.number.value_or(0); }

std::string range_text(std::int64_t first, std::int64_t last) {
  return std::to_string(first) + (first == last ? "" : "-" + std::to_string(last));
}

// The rows of a spread from `first` to `last`, as one.
Tally sum_range(const Breakdown& spread, std::int64_t first, std::int64_t last) {
  const Tally& any = spread.rows.front();
  Tally sum{range_text(first, last), first, {0, any.puzzles.whole}, {0, any.deals.whole}};
  for (const Tally& row : spread.rows) {
    if (number_of(row) < first || number_of(row) > last) continue;
    sum.puzzles.part += row.puzzles.part;
    sum.deals.part += row.deals.part;
  }
  return sum;
}

Breakdown emptied(const Breakdown& breakdown) { return {breakdown.kind, breakdown.key, breakdown.title, {}}; }

// Within what a sound table can hold, so that a damaged one cannot overflow the ranges.
std::int64_t bounded(const Tally& row) { return std::clamp<std::int64_t>(number_of(row), 0, INT32_MAX); }

}  // namespace

std::string percent_text(Share share, int decimals) {
  const double least = std::pow(10, -decimals);
  const double rounded = std::round(share.percent() / least) * least;
  const bool partial = share.part > 0 && share.part < share.whole;
  const char* mark = "";
  if (partial && rounded < least / 2) mark = "<";
  if (partial && rounded > 100 - least / 2) mark = ">";
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), "%s%.*f%%", mark, decimals,
                partial ? std::clamp(rounded, least, 100 - least) : rounded);
  return text.data();
}

std::string count_text(Share share) { return with_commas(share.part) + " of " + with_commas(share.whole); }

Units units_of(const Statistics& statistics) {
  return statistics.target ? Units{"hands", "deals"} : Units{"hand-target pairs", "deal-target pairs"};
}

std::string scope_text(const Statistics& statistics) {
  if (statistics.target) return "Target " + std::to_string(*statistics.target);
  return "All " + counted(std::ssize(statistics.by_target.rows), "target");
}

std::string no_spreads_text(const Rules& rules) {
  return "This table neither counts nor rates its solutions" + cite(rules, "keep") +
         ". Those figures need keep = all.";
}

double full_scale(const Breakdown& breakdown) {
  if (breakdown.kind == Breakdown::Kind::solvability) return 100;
  double most = 1;
  for (const Tally& row : breakdown.rows) most = std::max({most, row.puzzles.percent(), row.deals.percent()});
  return most;
}

std::vector<Tally> ranked(const Breakdown& breakdown) {
  std::vector<Tally> rows = breakdown.rows;
  std::stable_sort(rows.begin(), rows.end(),
                   [](const Tally& a, const Tally& b) { return a.puzzles.percent() > b.puzzles.percent(); });
  return rows;
}

Breakdown name_needs(Breakdown needs) {
  constexpr std::array<const char*, kOperators.size()> kNames{"addition", "subtraction", "multiplication",
                                                              "division", "powers"};
  for (Tally& row : needs.rows)
    for (const Operator op : kOperators)
      if (row.label == std::string(1, symbol(op))) row.label = kNames[static_cast<std::size_t>(op)];
  return needs;
}

Breakdown group_solution_counts(const Breakdown& counts) {
  constexpr std::int64_t kMostSingly = 12;
  Breakdown grouped = emptied(counts);
  const std::int64_t most = counts.rows.empty() ? 0 : bounded(counts.rows.back());
  for (std::int64_t first = 1, last = 0; first <= most; first = last + 1) {
    last = most <= kMostSingly || first <= 4 ? first : std::min(2 * last, most);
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
    sum.puzzles = {sum.puzzles.part + row.puzzles.part, sum.puzzles.whole + row.puzzles.whole};
    sum.deals = {sum.deals.part + row.deals.part, sum.deals.whole + row.deals.whole};
  }
  return grouped;
}

}  // namespace make24
