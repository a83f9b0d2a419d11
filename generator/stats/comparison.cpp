#include "stats/comparison.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "stats/display.hpp"
#include "support/align.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24 {

nlohmann::ordered_json cells_of(const ComparedRules& row, const std::vector<std::string>& varied) {
  nlohmann::ordered_json cells;
  for (std::size_t i = 0; i < varied.size(); ++i) cells[varied[i]] = row.settings[i];
  const auto add = [&](const std::string& column, bool known, const nlohmann::ordered_json& value) {
    cells[column] = known ? value : nullptr;
  };
  const bool solved = row.refusal.empty();
  add("hands", solved, row.hands);
  add("puzzles", solved, row.puzzles.whole);
  add("solvable", solved, row.puzzles.part);
  add("hand_percent", solved, row.puzzles.percent());
  add("deals", solved, row.deals.whole);
  add("solvable_deals", solved, row.deals.part);
  add("deal_percent", solved, row.deals.percent());
  add("mean_solutions", row.rated(), row.mean_solutions);
  add("easy_percent", row.rated(), row.levels[0].percent());
  add("medium_percent", row.rated(), row.levels[1].percent());
  add("hard_percent", row.rated(), row.levels[2].percent());
  add("error", !solved, row.refusal);
  return cells;
}

std::string find_column(const std::string& name, const std::vector<std::string>& varied) {
  const std::map<std::string, std::string> headings{
      {"by-hand", "hand_percent"}, {"by-deal", "deal_percent"},  {"solutions", "mean_solutions"},
      {"easy", "easy_percent"},    {"medium", "medium_percent"}, {"hard", "hard_percent"}};
  const std::string wanted = rule_key(name);
  if (headings.contains(wanted)) return headings.at(wanted);
  ComparedRules any;
  any.settings = varied;
  const nlohmann::ordered_json cells = cells_of(any, varied);
  std::string columns;
  for (const auto& cell : cells.items()) {
    if (rule_key(cell.key()) == wanted) return cell.key();
    columns += (columns.empty() ? "" : ", ") + cell.key();
  }
  throw Failure("there is no column " + quote(name) + " to sort by; there are " + columns);
}

void sort_rows(Comparison& comparison, const std::string& column, bool descending) {
  std::stable_sort(
      comparison.rows.begin(), comparison.rows.end(),
      [&](const ComparedRules& first, const ComparedRules& second) {
        nlohmann::ordered_json a = cells_of(first, comparison.varied)[column];
        nlohmann::ordered_json b = cells_of(second, comparison.varied)[column];
        if (a.is_null() || b.is_null()) return !a.is_null();
        if (descending) a.swap(b);
        return a.is_string() ? compare_numerically(a.get<std::string>(), b.get<std::string>()) < 0 : a < b;
      });
}

void print_comparison(const Comparison& comparison, std::ostream& out) {
  std::vector<std::string> headings = comparison.varied;
  headings.insert(headings.end(), {"hands", "by hand", "by deal", "solutions", "easy", "medium", "hard"});
  AlignedRows aligned(out, headings);
  for (const ComparedRules& row : comparison.rows) {
    std::vector<AlignedRows::Cell> cells;
    cells.reserve(headings.size());
    for (const std::string& setting : row.settings) cells.push_back({setting});
    if (!row.refusal.empty()) {
      cells.push_back({"refused: " + row.refusal});
      aligned.add(std::move(cells));
      continue;
    }
    cells.push_back({with_commas(row.hands), true});
    cells.push_back({percent_text(row.puzzles, 2), true});
    cells.push_back({percent_text(row.deals, 2), true});
    cells.push_back({row.rated() ? with_decimals(row.mean_solutions, 2) : "-", true});
    for (const Share level : row.levels) cells.push_back({row.rated() ? percent_text(level, 1) : "-", true});
    aligned.add(std::move(cells));
  }
  aligned.flush();
}

}  // namespace make24
