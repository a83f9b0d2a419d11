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
  if (first == last) return std::to_string(first);
  return std::to_string(first) + (first < 0 ? ".." : "-") + std::to_string(last);
}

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

// Rows that are each the upper end of a range, as "up to 25" and so on; the tail as "over 500".
Breakdown group_ceilings(Breakdown spread, std::size_t most) {
  const bool cut = spread.rows.size() > most;
  spread = group_tail(std::move(spread), most);
  for (Tally& row : spread.rows) {
    row.label = "up to " + with_commas(number_of(row));
    if (cut && &row == &spread.rows.back())
      row.label = "over " + with_commas(number_of(spread.rows[most - 2]));
  }
  return spread;
}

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

Units units_of(const Statistics& statistics, const Breakdown& breakdown) {
  if (breakdown.kind == Breakdown::Kind::solutions) return {"stored solutions", "solutions of deals"};
  return units_of(statistics);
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

Axis axis_of(const Breakdown& breakdown) {
  double lowest = 100;
  double highest = 0;
  for (const Tally& row : breakdown.rows) {
    lowest = std::min(lowest, row.puzzles.percent());
    highest = std::max(highest, row.puzzles.percent());
  }
  if (breakdown.kind != Breakdown::Kind::solvability || lowest >= highest) return {0, full_scale(breakdown)};
  // Round figures just outside the values.
  const double step = std::pow(10, std::floor(std::log10(std::max(highest - lowest, 0.01))));
  const double high = std::min(std::ceil(highest / step) * step, 100.0);
  if (lowest <= highest / 2) return {0, highest > 50 ? 100 : high};
  return {std::max(std::ceil(lowest / step) - 1, 0.0) * step, high};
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

std::vector<Breakdown> further_breakdowns(const Statistics& statistics, std::size_t most) {
  std::vector<Breakdown> all{statistics.by_large_tiles, statistics.by_fewest_cards, statistics.by_cards_used,
                             group_tail(statistics.by_shape, most),
                             group_ceilings(statistics.by_largest_step, most)};
  std::erase_if(all, [](const Breakdown& breakdown) { return breakdown.rows.size() < 2; });
  return all;
}

}  // namespace make24
