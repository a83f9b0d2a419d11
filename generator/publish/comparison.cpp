// The page of `compare -o`.
#include <algorithm>
#include <utility>

#include "comparison_html.hpp"
#include "publish/page.hpp"
#include "publish/report.hpp"
#include "sort_js.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

std::vector<RuleText> shared_rules(const Comparison& comparison) {
  std::vector<RuleText> shared;
  bool first = true;
  for (const ComparedRules& row : comparison.rows) {
    if (!row.refusal.empty()) continue;
    const std::vector<RuleText> own = describe(row.rules);
    if (std::exchange(first, false)) shared = own;
    for (const RuleText& rule : own)
      std::erase_if(
          shared, [&](const RuleText& other) { return other.key == rule.key && other.value != rule.value; });
  }
  return shared;
}

Fields row_fields(const ComparedRules& row) {
  if (!row.refusal.empty()) return {{"label", row.name}, {"refusal", row.refusal}};
  Fields fields = fields_of({row.name, {}, row.puzzles, row.deals}, {"puzzles", "deals"}, 2);
  if (!row.rated()) return fields;
  fields["mean"] = {{"value", row.mean_solutions}, {"text", with_decimals(row.mean_solutions, 2)}};
  for (const Level level : {Level::easy, Level::medium, Level::hard})
    fields[std::string(to_string(level))] = fields_of(row.levels[static_cast<std::size_t>(level)], 1);
  return fields;
}

// Marks the highest and the lowest figures of a column, and returns the sentence that names them.
std::string mark_extremes(Rows& rows, const std::string& column, const std::string& measure) {
  std::vector<Figure> figures;
  for (const Fields& row : rows)
    if (row.contains(column)) figures.push_back({row["label"], row[column]["value"], row[column]["text"]});
  const auto [lowest, highest] = std::ranges::minmax_element(figures, {}, &Figure::value);
  for (Fields& row : rows) {
    if (!row.contains(column) || lowest->value == highest->value) continue;
    if (row[column]["value"] == lowest->value) row[column]["mark"] = "lowest";
    if (row[column]["value"] == highest->value) row[column]["mark"] = "highest";
  }
  return extremes_text(measure, figures);
}

}  // namespace

std::string comparison_page(const Comparison& comparison) {
  Rows rows;
  double most_solutions = 0;
  for (const ComparedRules& row : comparison.rows) {
    rows.push_back(row_fields(row));
    most_solutions = std::max(most_solutions, row.mean_solutions);
  }
  std::string varied;
  for (const std::string& rule : comparison.varied)
    if (rule != "rule_set") varied += (varied.empty() ? "by " : ", ") + rule;
  const Rows extremes{mark_extremes(rows, "hands", "Solvable by hand"),
                      mark_extremes(rows, "deals", "Solvable by deal"),
                      mark_extremes(rows, "mean", "In mean solutions"),
                      mark_extremes(rows, "hard", "In the share of hard puzzles")};
  return chart_page(counted(std::ssize(rows), "rule set") + " compared", varied, shared_rules(comparison),
                    fill(embedded::comparison_html(),
                         {{"rows", rows},
                          {"most_solutions", most_solutions > 0 ? Fields(most_solutions) : nullptr},
                          {"extremes", extremes},
                          {"script", embedded::sort_js()}}));
}

}  // namespace make24
