// The page of `compare -o`.
#include <algorithm>
#include <utility>

#include "comparison_html.hpp"
#include "publish/charts.hpp"
#include "publish/extremes.hpp"
#include "publish/page.hpp"
#include "publish/report.hpp"
#include "publish/template.hpp"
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

Rows level_shares(const ComparedRules& row) {
  Rows shares;
  if (!row.rated()) return shares;
  for (const Share share : row.levels)
    shares.push_back({{"level", to_string(static_cast<Level>(shares.size()))},
                      {"value", share.percent()},
                      {"length", coordinate(share.percent())},
                      {"percent", percent_text(share, 1)},
                      {"count", count_text(share)}});
  return shares;
}

Fields share_bar(const std::string& measure, Share share, const Extremes& extremes) {
  return {{"measure", measure},
          {"value", share.percent()},
          {"length", coordinate(share.percent())},
          {"text", percent_text(share, 2)},
          {"mark", extremes.mark(share.percent())}};
}

}  // namespace

std::string comparison_page(const Comparison& comparison) {
  Extremes hands;
  Extremes deals;
  Extremes means;
  Extremes hard;
  double most_solutions = 0;
  for (const ComparedRules& row : comparison.rows) {
    if (!row.refusal.empty()) continue;
    hands.add(row.name, row.puzzles.percent(), percent_text(row.puzzles, 2));
    deals.add(row.name, row.deals.percent(), percent_text(row.deals, 2));
    if (!row.rated()) continue;
    means.add(row.name, row.mean_solutions, with_decimals(row.mean_solutions, 2));
    hard.add(row.name, row.levels.back().percent(), percent_text(row.levels.back(), 1));
    most_solutions = std::max(most_solutions, row.mean_solutions);
  }
  Rows rows;
  for (const ComparedRules& row : comparison.rows) {
    rows.push_back(
        {{"name", row.name},
         {"refusal", row.refusal},
         {"details", tally_details({{}, {}, row.puzzles, row.deals}, {"puzzles", "deals"})},
         {"shares", Rows{share_bar("hands", row.puzzles, hands), share_bar("deals", row.deals, deals)}},
         {"levels", level_shares(row)}});
    if (!row.rated()) continue;
    rows.back()["mean"] = {{"value", row.mean_solutions},
                           {"length", coordinate(100 * row.mean_solutions / most_solutions)},
                           {"text", with_decimals(row.mean_solutions, 2)},
                           {"mark", means.mark(row.mean_solutions)}};
  }
  std::string varied;
  for (const std::string& rule : comparison.varied)
    if (rule != "rule_set") varied += (varied.empty() ? "by " : ", ") + rule;
  const Rows extremes{hands.sentence("Solvable by hand"), deals.sentence("Solvable by deal"),
                      means.sentence("In mean solutions"), hard.sentence("In the share of hard puzzles")};
  return chart_page(counted(std::ssize(rows), "rule set") + " compared", varied, shared_rules(comparison),
                    fill(embedded::comparison_html(), {{"rows", rows},
                                                       {"rated", most_solutions > 0},
                                                       {"extremes", extremes},
                                                       {"script", embedded::sort_js()}}));
}

}  // namespace make24
