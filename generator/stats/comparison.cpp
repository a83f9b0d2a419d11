#include "stats/comparison.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "make24/puzzle.hpp"
#include "stats/display.hpp"
#include "support/align.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using CellValue = decltype(ComparedCell::value);

constexpr std::array kLevelsCompared{Level::easy, Level::medium, Level::hard};

bool comes_before(const CellValue& left, const CellValue& right) {
  const auto* text = std::get_if<std::string>(&left);
  return text != nullptr ? compare_numerically(*text, std::get<std::string>(right)) < 0 : left < right;
}

}  // namespace

std::vector<ComparedCell> cells_of(const ComparedRules& row, const std::vector<std::string>& varied) {
  std::vector<ComparedCell> cells(varied.size());
  for (std::size_t i = 0; i < varied.size(); ++i) cells[i] = {varied[i], row.settings[i]};
  const auto add = [&](const std::string& column, bool known, const CellValue& value) {
    cells.push_back({column, known ? value : CellValue()});
  };
  const bool solved = row.refusal.empty();
  add("hands", solved, row.hands);
  add("puzzles", solved, row.puzzles.whole);
  add("solvable", solved, row.puzzles.part);
  add("hand_percent", solved, row.puzzles.percent());
  add("deals", solved, row.deals.whole);
  add("solvable_deals", solved, row.deals.part);
  add("deal_percent", solved, row.deals.percent());
  add("mean_solutions", row.mean_solutions.has_value(), row.mean_solutions.value_or(0));
  for (const Level level : kLevelsCompared)
    add(std::string(to_string(level)) + "_percent", row.levels.has_value(),
        row.levels ? (*row.levels)[static_cast<std::size_t>(level)].percent() : 0);
  add("error", !solved, row.refusal);
  return cells;
}

std::size_t find_column(const std::string& name, const std::vector<std::string>& varied) {
  const std::map<std::string, std::string> headings{
      {"by-hand", "hand_percent"}, {"by-deal", "deal_percent"},  {"solutions", "mean_solutions"},
      {"easy", "easy_percent"},    {"medium", "medium_percent"}, {"hard", "hard_percent"}};
  std::string wanted = rule_key(name);
  std::replace(wanted.begin(), wanted.end(), ' ', '-');
  if (headings.contains(wanted)) wanted = rule_key(headings.at(wanted));
  ComparedRules any;
  any.settings = varied;
  std::string columns;
  std::size_t position = 0;
  for (const ComparedCell& cell : cells_of(any, varied)) {
    if (rule_key(cell.column) == wanted) return position;
    columns += (position++ == 0 ? "" : ", ") + cell.column;
  }
  throw Failure("there is no column " + quote(name) + " to sort by; there are " + columns);
}

void sort_rows(Comparison& comparison, std::size_t column, bool descending) {
  std::stable_sort(comparison.rows.begin(), comparison.rows.end(),
                   [&](const ComparedRules& first, const ComparedRules& second) {
                     const CellValue a = cells_of(first, comparison.varied)[column].value;
                     const CellValue b = cells_of(second, comparison.varied)[column].value;
                     if (a.index() != b.index()) return std::holds_alternative<std::monostate>(b);
                     return descending ? comes_before(b, a) : comes_before(a, b);
                   });
}

void print_comparison(const Comparison& comparison, std::ostream& out) {
  std::vector<std::string> headings = comparison.varied;
  headings.insert(headings.end(), {"hands", "by hand", "by deal", "solutions", "easy", "medium", "hard"});
  AlignedRows aligned(out, headings);
  for (const ComparedRules& row : comparison.rows) {
    std::vector<AlignedRows::Cell> cells;
    cells.reserve(headings.size());
    for (const std::string& setting : row.settings) cells.push_back({printable(setting)});
    if (!row.refusal.empty()) {
      cells.push_back({"refused: " + printable(row.refusal)});
      aligned.add(std::move(cells));
      continue;
    }
    cells.push_back({with_commas(row.hands), true});
    cells.push_back({percent_text(row.puzzles, 2), true});
    cells.push_back({percent_text(row.deals, 2), true});
    cells.push_back({row.mean_solutions ? with_decimals(*row.mean_solutions, 2) : "-", true});
    for (std::size_t level = 0; level < kLevelsCompared.size(); ++level)
      cells.push_back({row.levels ? percent_text((*row.levels)[level], 1) : "-", true});
    aligned.add(std::move(cells));
  }
  aligned.flush();
}

}  // namespace make24
