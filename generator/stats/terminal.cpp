#include <algorithm>
#include <array>
#include <cmath>
#include <iomanip>
#include <map>
#include <sstream>

#include "stats/display.hpp"
#include "support/align.hpp"
#include "support/figures.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

using Lines = std::vector<std::string>;

constexpr std::ptrdiff_t kExtremes = 10;
constexpr std::size_t kPanelWidth = 39;

// From 0 to `most`. Only a share of nothing gets no bar at all.
std::size_t eighths(Share share, Axis axis, std::size_t most) {
  const auto full = static_cast<double>(most);
  const double length = std::round((share.percent() - axis.low) / (axis.high - axis.low) * full);
  return static_cast<std::size_t>(std::clamp(length, share.part > 0 ? 1.0 : 0.0, full));
}

std::string bar(Share share, Axis axis, std::size_t width) {
  constexpr std::array kTips{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const std::size_t length = eighths(share, axis, 8 * width);
  std::string text;
  for (std::size_t i = 0; i < length / 8; ++i) text += "█";
  return text + kTips[length % 8];
}

std::string axis_text(Axis axis) {
  std::ostringstream text;
  text << "bars: " << axis.low << "% to " << axis.high << '%';
  return text.str();
}

Breakdown extremes_of(const Breakdown& whole) {
  Breakdown breakdown = ranked(whole);
  breakdown.title += ": the highest and lowest " + std::to_string(kExtremes) + " of " +
                     with_commas(std::ssize(breakdown.rows)) + " (--json has all)";
  breakdown.rows.erase(breakdown.rows.begin() + kExtremes, breakdown.rows.end() - kExtremes);
  return breakdown;
}

void print_headline(const Statistics& statistics, std::ostream& out) {
  const Units units = units_of(statistics);
  const Tally& total = statistics.total;
  out << scope_text(statistics) << ": " << counted(statistics.hands, "hand")
      << (statistics.solutions > 0 ? ", " + counted(statistics.solutions, "stored solution") : "") << '\n';
  AlignedRows headline(out, {"", "", "solvable", "", ""});
  const auto add = [&](const std::string& weighting, Share share, const std::string& unit,
                       const std::string& note) {
    headline.add({{},
                  {weighting},
                  {percent_text(share, 2), true},
                  {count_text(share) + " " + unit},
                  {statistics.target ? note : ""}});
  };
  add("by hand", total.puzzles, units.puzzles, "each hand counts once");
  add("by deal", total.deals, units.deals, "as the deck falls");
  headline.flush();
  if (!statistics.target && !statistics.pack)
    out << "Hands that reach every target: " << with_commas(statistics.hands_with_every_target) << '\n';
}

void print_table(const Breakdown& breakdown, const Statistics& statistics, std::ostream& out) {
  constexpr std::size_t kBarWidth = 20;
  const bool spread = breakdown.kind != Breakdown::Kind::solvability;
  out << '\n'
      << breakdown.title << (spread ? " (shares of " + whole_text(breakdown.kind, statistics) + ")" : "")
      << '\n';
  std::string unit = statistics.target || breakdown.key == "target" ? "hands" : "puzzles";
  if (breakdown.kind == Breakdown::Kind::solutions) unit = "solutions";
  const Axis axis = axis_of(breakdown);
  std::vector<std::string> headings{
      "", "", "solvable", unit, "by deal", "by hand", axis.low > 0 ? axis_text(axis) : ""};
  if (spread) headings.erase(headings.begin() + 2);
  AlignedRows aligned(out, headings);
  for (const Tally& row : breakdown.rows) {
    std::vector<AlignedRows::Cell> cells{
        {}, {row.label, row.number.has_value()}, {with_commas(row.puzzles.part), true}};
    if (!spread) cells.push_back({with_commas(row.puzzles.whole), true});
    cells.push_back({percent_text(row.deals, 2), true});
    cells.push_back({percent_text(row.puzzles, 2), true});
    cells.push_back({bar(row.puzzles, axis, kBarWidth)});
    aligned.add(std::move(cells));
  }
  aligned.flush();
}

// A table of half the screen's width.
Lines panel(const Breakdown& breakdown, Axis axis) {
  constexpr int kFigureWidth = 8;
  constexpr std::size_t kShortestBar = 6;
  const std::string heading = heading_of(breakdown);
  std::size_t widest = heading.size();
  for (const Tally& row : breakdown.rows) widest = std::max(widest, row.label.size());
  const auto line = [&](const std::string& label, const std::string& by_deal, const std::string& by_hand) {
    std::ostringstream text;
    text << std::left << std::setw(static_cast<int>(widest)) << label << std::right << std::setw(kFigureWidth)
         << by_deal << std::setw(kFigureWidth) << by_hand;
    return text.str();
  };
  Lines lines{line(heading, "by deal", "by hand")};
  const std::size_t room = kPanelWidth - std::min(lines.front().size() + 1, kPanelWidth - kShortestBar);
  for (const Tally& row : breakdown.rows)
    lines.push_back(line(printable(row.label), percent_text(row.deals, 2), percent_text(row.puzzles, 2)) +
                    " " + bar(row.puzzles, axis, room));
  if (axis.low > 0) lines.push_back("(" + axis_text(axis) + ")");
  return lines;
}

// Each panel goes to the shorter of two columns, or all to one if a label is too long for that.
void print_abreast(const std::vector<Lines>& panels, std::ostream& out) {
  bool narrow = true;
  for (const Lines& lines : panels)
    for (const std::string& line : lines) narrow = narrow && width_of(line) <= kPanelWidth;
  Lines left;
  Lines right;
  for (const Lines& lines : panels) {
    Lines& column = !narrow || left.size() <= right.size() ? left : right;
    if (!column.empty()) column.emplace_back();
    column.insert(column.end(), lines.begin(), lines.end());
  }
  left.resize(std::max(left.size(), right.size()));
  right.resize(left.size());
  for (std::size_t i = 0; i < left.size(); ++i) {
    const std::size_t gap = right[i].empty() ? 0 : 2 + kPanelWidth - width_of(left[i]);
    out << left[i] << std::string(gap, ' ') << right[i] << '\n';
  }
}

// Ten numbers to a line, as in a hundred square. Returns false, and prints nothing, if they lie too far
// apart.
bool print_square(const Breakdown& breakdown, std::ostream& out) {
  constexpr std::size_t kMostLines = 11;
  constexpr std::array kHeights{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const Axis axis = axis_of(breakdown);
  const std::int64_t first = breakdown.rows.front().number.value_or(0);
  std::map<std::int64_t, std::array<std::string, 10>> lines;
  for (const Tally& row : breakdown.rows) {
    const std::int64_t offset = row.number.value_or(0) - first;
    std::string figure = percent_text(row.puzzles, 2);
    figure.pop_back();
    if (row.puzzles.part == row.puzzles.whole) figure = "100";
    lines[first + offset / 10 * 10][static_cast<std::size_t>(offset % 10)] =
        std::string(6 - figure.size(), ' ') + figure + kHeights[eighths(row.puzzles, axis, 8)];
  }
  if (lines.size() > kMostLines) return false;
  const auto margin =
      static_cast<int>(std::max(std::to_string(first).size(), std::to_string(lines.rbegin()->first).size()));
  out << '\n' << breakdown.title << ", in % by hand (" << axis_text(axis) << ")\n" << std::setw(margin) << "";
  for (int step = 0; step < 10; ++step) out << std::setw(7) << "+" + std::to_string(step);
  for (const auto& [start, cells] : lines) {
    out << '\n' << std::setw(margin) << start << ' ';
    for (const std::string& cell : cells) out << std::setw(7) << cell;
  }
  out << '\n';
  return true;
}

void print_extremes(const Breakdown& breakdown, std::ostream& out) {
  Breakdown highest = extremes_of(breakdown);
  Breakdown lowest = highest;
  const Axis axis = axis_of(highest);
  highest.rows.resize(kExtremes);
  lowest.rows.erase(lowest.rows.begin(), lowest.rows.end() - kExtremes);
  out << '\n' << highest.title << '\n';
  print_abreast({panel(highest, axis), panel(lowest, axis)}, out);
}

void print_summary(const Statistics& statistics, std::ostream& out) {
  std::map<Breakdown::Kind, std::vector<Lines>> sections;
  for (const Breakdown& breakdown : shown_breakdowns(statistics, 5, 5)) {
    if (std::ssize(breakdown.rows) <= 2 * kExtremes) {
      sections[breakdown.kind].push_back(panel(breakdown, axis_of(breakdown)));
    } else if (!print_square(breakdown, out)) {
      print_extremes(breakdown, out);
    }
  }
  for (const auto& [kind, panels] : sections) {
    out << '\n'
        << (kind == Breakdown::Kind::solvability ? "Solvable (--all gives the counts too)"
                                                 : "Shares of " + whole_text(kind, statistics))
        << '\n';
    print_abreast(panels, out);
  }
}

}  // namespace

void print_statistics(const Statistics& statistics, const Rules& rules, bool in_full, std::ostream& out) {
  constexpr std::size_t kMostRows = 101;
  print_headline(statistics, out);
  if (in_full || statistics.target) {
    for (const Breakdown& breakdown : shown_breakdowns(statistics, 16, 16))
      if (!statistics.target || breakdown.key != "target")
        print_table(breakdown.rows.size() > kMostRows ? extremes_of(breakdown) : breakdown, statistics, out);
  } else {
    print_summary(statistics, out);
  }
  if (rules.keep != Keep::all)
    out << "\nSolutions are not counted or rated" << cite(rules, "keep") << ". That needs\n"
        << kWaysToRate << ".\n";
}

}  // namespace make24
