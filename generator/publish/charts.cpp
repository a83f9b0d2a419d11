#include "publish/charts.hpp"

#include <algorithm>
#include <cmath>

#include "bars_html.hpp"
#include "columns_svg.hpp"
#include "heat_html.hpp"

namespace make24 {
namespace {

double to_hundredths(double number) { return std::round(number * 100) / 100; }

// The least of 1, 2, 5, 10, 20 and so on that covers the span in `most` steps.
std::int64_t round_step(double span, int most) {
  for (std::int64_t power = 1;; power *= 10)
    for (const std::int64_t step : {power, 2 * power, 5 * power})
      if (static_cast<double>(step) * most >= span) return step;
}

// The rows that get a label: those of round numbers if the numbers are evenly spaced.
std::vector<std::size_t> ticks(const std::vector<Tally>& rows) {
  constexpr int kMost = 6;
  const auto number = [&](std::size_t i) { return rows[i].number.value_or(0); };
  const std::int64_t step = round_step(static_cast<double>(number(rows.size() - 1) - number(0)), kMost);
  std::vector<std::size_t> chosen;
  for (std::size_t i = 0; i < rows.size(); ++i)
    if (number(i) % step == 0 && (chosen.empty() || (i - chosen.back()) * (kMost + 2) >= rows.size()))
      chosen.push_back(i);
  if (chosen.size() >= 3) return chosen;
  chosen.clear();
  for (std::size_t i = 0; i < rows.size(); i += rows.size() / (kMost - 1) + 1) chosen.push_back(i);
  return chosen;
}

Fields heat_cell(const Tally& tally, const Units& units, double lowest, double highest) {
  const double heat = highest > lowest ? (tally.puzzles.percent() - lowest) / (highest - lowest) : 0;
  std::string percent = percent_text(tally.puzzles, 0);
  percent.pop_back();  // a cell has no room for the sign
  Fields cell = fields_of(tally, units, 0);
  cell.update({{"percent", percent}, {"heat", to_hundredths(heat)}, {"hot", heat > 0.62}});
  return cell;
}

}  // namespace

std::string bar_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  Rows rows;
  for (const Tally& row : breakdown.rows)
    rows.emplace_back(fields_of(row, units, 1))["marked"] = marked && row.number == marked;
  return fill(embedded::bars_html(), {{"heading", heading_of(breakdown)},
                                      {"unit", units.puzzles},
                                      {"full", full_scale(breakdown)},
                                      {"rows", rows}});
}

std::string column_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  constexpr std::size_t kMostColumns = 1000;
  const bool joined = breakdown.rows.size() > kMostColumns;
  const std::vector<Tally> rows = joined ? group_neighbours(breakdown, kMostColumns).rows : breakdown.rows;
  double highest = 1;
  for (const Tally& row : rows) highest = std::max({highest, row.puzzles.percent(), row.deals.percent()});
  const std::int64_t step = round_step(highest, 5);
  const double top = std::ceil(highest / static_cast<double>(step)) * static_cast<double>(step);
  const auto y = [&](double percent) { return to_hundredths(100 - 100 * percent / top); };
  const auto label = [&](std::size_t row, std::int64_t number) {
    const double x = 100 * (static_cast<double>(row) + 0.5) / static_cast<double>(rows.size());
    return Fields{{"x", to_hundredths(x)}, {"number", number}};
  };

  Rows columns;
  for (const Tally& row : rows)
    columns.emplace_back(fields_of(row, units, 1))
        .update({{"x", &row - rows.data()},
                 {"hands_y", y(row.puzzles.percent())},
                 {"deals_y", y(row.deals.percent())}});
  Rows levels;
  for (std::int64_t level = 0; static_cast<double>(level) <= top; level += step)
    levels.push_back({{"y", y(static_cast<double>(level))}, {"percent", level}});
  Rows labels;
  for (const std::size_t row : ticks(rows)) labels.push_back(label(row, rows[row].number.value_or(0)));
  Rows mark;
  if (marked) {
    const auto after = std::partition_point(rows.begin() + 1, rows.end(),
                                            [&](const Tally& row) { return row.number <= marked; });
    mark.push_back(label(static_cast<std::size_t>(after - rows.begin()) - 1, *marked));
  }
  constexpr std::size_t kMostPaired = 50;
  return fill(embedded::columns_svg(),
              {{"title", breakdown.title},
               {"axis", breakdown.key + (joined ? ", with neighbours taken together" : "")},
               {"width", std::ssize(rows)},
               {"paired", rows.size() <= kMostPaired},
               {"columns", columns},
               {"levels", levels},
               {"ticks", labels},
               {"mark", mark}});
}

std::string heat_map(const std::vector<int>& cards, const CardPairs& pairs, const Units& units) {
  if (pairs.empty()) return {};
  const auto [low, high] =
      std::ranges::minmax_element(pairs, {}, [](const auto& pair) { return pair.second.puzzles.percent(); });
  const Share lowest = low->second.puzzles;
  const Share highest = high->second.puzzles;
  Rows rows;
  for (const int card : cards) {
    Rows cells;
    for (const int other : cards) {
      const auto pair = pairs.find(std::minmax(card, other));
      cells.push_back(pair == pairs.end()
                          ? Fields()
                          : heat_cell(pair->second, units, lowest.percent(), highest.percent()));
      cells.back()["other"] = other;
    }
    rows.push_back({{"card", card}, {"cells", cells}});
  }
  constexpr std::size_t kMostSpacious = 14;
  const std::size_t letters =
      std::max(std::to_string(cards.front()).size(), std::to_string(cards.back()).size());
  return fill(embedded::heat_html(), {{"rows", rows},
                                      {"count", std::ssize(cards)},
                                      {"dense", cards.size() > kMostSpacious},
                                      {"letters", letters},
                                      {"lowest", percent_text(lowest, 1)},
                                      {"highest", percent_text(highest, 1)}});
}

}  // namespace make24
