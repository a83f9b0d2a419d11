// The page of `compare -o`.
#include <algorithm>
#include <utility>

#include "comparison_html.hpp"
#include "publish/charts.hpp"
#include "publish/page.hpp"
#include "publish/report.hpp"
#include "publish/template.hpp"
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

Rows level_shares(const ComparedRules& row) {
  Rows shares;
  if (!row.rated()) return shares;
  for (const Share share : row.levels)
    shares.push_back({{"level", to_string(static_cast<Level>(shares.size()))},
                      {"length", coordinate(share.percent())},
                      {"percent", percent_text(share, 1)},
                      {"count", count_text(share)}});
  return shares;
}

}  // namespace

std::string comparison_page(const Comparison& comparison) {
  double most_solutions = 0;
  for (const ComparedRules& row : comparison.rows)
    most_solutions = std::max(most_solutions, row.mean_solutions);
  Rows rows;
  for (const ComparedRules& row : comparison.rows) {
    const double mean = row.mean_solutions;
    rows.push_back({{"name", row.name},
                    {"refusal", row.refusal},
                    {"details", tally_details({{}, {}, row.puzzles, row.deals}, {"puzzles", "deals"})},
                    {"hands", percent_text(row.puzzles, 2)},
                    {"hands_length", coordinate(row.puzzles.percent())},
                    {"deals", percent_text(row.deals, 2)},
                    {"deals_length", coordinate(row.deals.percent())},
                    {"mean", mean > 0 ? coordinate(mean) : ""},
                    {"mean_length", coordinate(mean > 0 ? 100 * mean / most_solutions : 0)},
                    {"levels", level_shares(row)}});
  }
  return chart_page(counted(std::ssize(rows), "rule set") + " compared", shared_rules(comparison),
                    fill(embedded::comparison_html(), {{"rows", rows}, {"rated", most_solutions > 0}}));
}

}  // namespace make24
