#include "publish/charts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "publish/html.hpp"

namespace make24 {
namespace {

std::string decimal(double number) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.6g", std::round(number * 100) / 100);
  return text.data();
}

std::string details(const std::string& label, const Tally& row, const Units& units) {
  return label + ": " + count_text(row.puzzles) + " " + units.puzzles + " (" + percent_text(row.puzzles, 1) +
         "), " + count_text(row.deals) + " " + units.deals + " (" + percent_text(row.deals, 1) + ")";
}

std::string legend() {
  return element("p class=legend", "<span class=hands>By hand</span><span class=deals>By deal</span>");
}

std::string bar(const std::string& series, Share share, double scale) {
  return element("div class=" + series,
                 element("i" + attribute("style", "--share:" + decimal(100 * share.percent() / scale)), "") +
                     escape_html(percent_text(share, 1)));
}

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

// A row is 10 units wide, and the picture 100 high. Few rows are pairs of columns; many are an area and
// marks.
std::string shapes(const std::vector<Tally>& rows, double top) {
  constexpr std::size_t kMostColumns = 50;
  const bool columns = rows.size() <= kMostColumns;
  const auto height = [&](Share share) { return decimal(100 - 100 * share.percent() / top); };
  std::string hands = "M0 100";
  std::string deals;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (columns) hands += "M" + std::to_string(10 * i + 1) + " 100";
    hands += "V" + height(rows[i].puzzles) + (columns ? "h4V100" : "h10");
    deals += "M" + std::to_string(10 * i + (columns ? 5 : 2)) + " " + height(rows[i].deals) +
             (columns ? "h4V100h-4" : "h6");
  }
  return element("path class=hands" + attribute("d", hands + "V100"), "") +
         element(std::string("path class=") + (columns ? "deals" : "deal-marks") + attribute("d", deals), "");
}

std::string heat_cell(const Tally& tally, const std::string& title, double lowest, double highest) {
  const double heat = highest > lowest ? (tally.puzzles.percent() - lowest) / (highest - lowest) : 0;
  return element(std::string(heat > 0.66 ? "td class=dark" : "td") +
                     attribute("style", "--heat:" + decimal(heat)) + attribute("title", title),
                 element("span", std::to_string(std::lround(tally.puzzles.percent()))));
}

}  // namespace

std::string bar_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  const double scale = full_scale(breakdown);
  std::string rows;
  for (const Tally& row : breakdown.rows) {
    rows += element(std::string(marked && row.number == marked ? "tr class=marked" : "tr") +
                        attribute("title", details(row.label, row, units)),
                    text_element("th scope=row", row.label) +
                        element("td", bar("hands", row.puzzles, scale) + bar("deals", row.deals, scale)) +
                        text_element("td class=count", count_text(row.puzzles)));
  }
  std::string key = breakdown.key;
  std::replace(key.begin(), key.end(), '_', ' ');
  const std::string head = text_element("th", key == "solution count" ? "solutions" : key) +
                           element("th", legend()) + text_element("th class=count", units.puzzles);
  return element("table class=bars", element("thead", element("tr", head)) + element("tbody", rows));
}

std::string column_chart(const Breakdown& breakdown, const Units& units, const std::string& axis,
                         std::optional<int> marked) {
  const std::vector<Tally>& rows = breakdown.rows;
  double highest = 1;
  for (const Tally& row : rows) highest = std::max({highest, row.puzzles.percent(), row.deals.percent()});
  highest = std::min(highest, 100.0);
  const std::int64_t step = round_step(highest, 5);
  const double top = std::ceil(highest / static_cast<double>(step)) * static_cast<double>(step);
  const auto above = [&](std::size_t i) {
    return attribute(
        "style",
        "left:" + decimal(100 * (static_cast<double>(i) + 0.5) / static_cast<double>(rows.size())) + "%");
  };

  std::string labels;
  for (std::int64_t level = 0; static_cast<double>(level) <= top; level += step)
    labels +=
        element("div class=level" +
                    attribute("style", "bottom:" + decimal(100 * static_cast<double>(level) / top) + "%"),
                element("span", std::to_string(level) + "%"));
  for (const std::size_t i : ticks(rows))
    labels += element("span class=tick" + above(i), std::to_string(rows[i].number.value_or(0)));
  if (marked) {
    const auto after = std::partition_point(rows.begin() + 1, rows.end(),
                                            [&](const Tally& row) { return row.number <= marked; });
    labels += element("span class=mark" + above(static_cast<std::size_t>(after - rows.begin()) - 1),
                      std::to_string(*marked));
  }

  std::string picture = shapes(rows, top);
  for (std::size_t i = 0; i < rows.size(); ++i)
    picture += element("rect width=10 height=100 x=" + std::to_string(10 * i),
                       text_element("title", details(rows[i].label, rows[i], units)));
  const std::string svg =
      element("svg role=img preserveAspectRatio=none" + attribute("aria-label", breakdown.title) +
                  attribute("viewBox", "0 0 " + std::to_string(10 * rows.size()) + " 100"),
              picture);
  return legend() + element("div class=plot", labels + svg) + text_element("p class=axis", axis);
}

std::string heat_map(const std::vector<int>& cards, const std::vector<CardPair>& pairs, const Units& units) {
  if (pairs.empty()) return {};
  const auto [low, high] =
      std::minmax_element(pairs.begin(), pairs.end(), [](const CardPair& a, const CardPair& b) {
        return a.tally.puzzles.percent() < b.tally.puzzles.percent();
      });
  std::string head = "<td></td>";
  std::string rows;
  for (const int card : cards) {
    head += element("th scope=col", element("span", std::to_string(card)));
    std::string cells = element("th scope=row", std::to_string(card));
    for (const int other : cards) {
      const auto pair = std::find_if(pairs.begin(), pairs.end(), [&](const CardPair& known) {
        return known.low == std::min(card, other) && known.high == std::max(card, other);
      });
      const std::string name = std::to_string(card) + " and " + std::to_string(other);
      cells += pair == pairs.end()
                   ? element("td class=none" + attribute("title", "No hand holds " + name), "")
                   : heat_cell(pair->tally, details(name, pair->tally, units), low->tally.puzzles.percent(),
                               high->tally.puzzles.percent());
    }
    rows += element("tr", cells);
  }
  constexpr std::size_t kMostRoomy = 14;
  return element("table" + attribute("class", cards.size() > kMostRoomy ? "heat dense" : "heat") +
                     attribute("style", "--cards:" + std::to_string(cards.size())),
                 element("thead", element("tr", head)) + element("tbody", rows)) +
         element("p class=scale", escape_html(percent_text(low->tally.puzzles, 1)) + "<i></i>" +
                                      escape_html(percent_text(high->tally.puzzles, 1)));
}

}  // namespace make24
