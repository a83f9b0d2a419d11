#include "stats/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "stats/display.hpp"
#include "support/align.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostRows = 100;
constexpr std::ptrdiff_t kExtremes = 10;
constexpr int kMostBands = 16;

std::string bar(Share share, double scale) {
  constexpr int kEighths = 20 * 8;
  constexpr std::array kTips{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto length = static_cast<std::size_t>(std::clamp(std::round(share.percent() / scale * kEighths),
                                                          share.part > 0 ? 1.0 : 0.0, double{kEighths}));
  std::string text;
  for (std::size_t i = 0; i < length / 8; ++i) text += "█";
  return text + kTips[length % 8];
}

void print_table(const Breakdown& breakdown, const std::string& title, bool one_target, std::ostream& out) {
  const bool spread = breakdown.kind == Breakdown::Kind::spread;
  const std::string unit = one_target ? "hands" : "puzzles";
  out << '\n' << title << (spread ? " (shares of the solvable " + unit + ")" : "") << '\n';
  std::vector<std::string> headings{"", "", "solvable", unit, "by deal", "by hand", ""};
  if (spread) headings.erase(headings.begin() + 2);
  Columns columns(out, headings);
  const double scale = full_scale(breakdown);
  for (const Tally& row : breakdown.rows) {
    std::vector<Columns::Cell> cells{
        {}, {printable(row.label), row.number.has_value()}, {with_commas(row.puzzles.part), true}};
    if (!spread) cells.push_back({with_commas(row.puzzles.whole), true});
    cells.push_back({percent_text(row.deals, 2), true});
    cells.push_back({percent_text(row.puzzles, 2), true});
    cells.push_back({bar(row.puzzles, scale)});
    columns.add(std::move(cells));
  }
  columns.flush();
}

void print_breakdown(Breakdown breakdown, bool one_target, std::ostream& out) {
  std::string title = breakdown.title;
  if (breakdown.rows.size() > kMostRows) {
    title += ": the highest and lowest " + std::to_string(kExtremes) + " of " +
             with_commas(std::ssize(breakdown.rows)) + " (--json has all)";
    breakdown.rows = ranked(breakdown);
    breakdown.rows.erase(breakdown.rows.begin() + kExtremes, breakdown.rows.end() - kExtremes);
  }
  print_table(breakdown, title, one_target, out);
}

}  // namespace

void print_statistics(const Statistics& statistics, const Rules& rules, std::ostream& out) {
  const Units units = units_of(statistics);
  const Tally& total = statistics.total;
  const bool one_target = statistics.target.has_value();
  out << scope_text(statistics) << ": " << counted(statistics.hands, "hand") << ", "
      << counted(statistics.solutions, "stored solution") << '\n';
  Columns headline(out, {"", "", "solvable", "", ""});
  headline.add({{},
                {"by hand"},
                {percent_text(total.puzzles, 2), true},
                {count_text(total.puzzles) + " " + units.puzzles},
                {"each hand counts once"}});
  headline.add({{},
                {"by deal"},
                {percent_text(total.deals, 2), true},
                {count_text(total.deals) + " " + units.deals},
                {"as the deck falls"}});
  headline.flush();
  if (!one_target) {
    out << "Hands that reach every target: " << with_commas(statistics.hands_with_every_target) << '\n';
    print_breakdown(statistics.by_target, true, out);
  }
  print_breakdown(statistics.by_card, one_target, out);
  print_breakdown(statistics.by_pattern, one_target, out);
  if (!statistics.spreads) {
    out << '\n' << no_spreads_text(rules) << '\n';
  } else if (total.puzzles.part > 0) {
    const Spreads& spreads = *statistics.spreads;
    for (const Breakdown& spread :
         {group_solution_counts(spreads.by_solution_count), spreads.by_level,
          group_difficulties(spreads.by_difficulty, kMostBands), name_needs(spreads.by_need)})
      print_breakdown(spread, one_target, out);
  }
}

}  // namespace make24
