#include "publish/report.hpp"

#include <algorithm>

#include "picture_svg.hpp"
#include "publish/charts.hpp"
#include "publish/extremes.hpp"
#include "publish/hand_list.hpp"
#include "publish/page.hpp"
#include "publish/template.hpp"
#include "report_html.hpp"
#include "support/figures.hpp"
#include "table/rules/cite.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBars = 16;
constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kMostHeatCards = 40;
constexpr int kMostBands = 40;

Fields section(const std::string& id, const std::string& title, const std::string& note,
               const std::string& chart) {
  return {{"id", id}, {"title", title}, {"note", note}, {"chart", chart}};
}

std::string standings(const Breakdown& breakdown, std::optional<int> marked) {
  const std::vector<Tally>& rows = breakdown.rows;
  Extremes extremes;
  for (const Tally& row : rows) extremes.add(row.label, row.puzzles.percent(), percent_text(row.puzzles, 1));
  std::string text = extremes.sentence("By hand");
  const auto own = std::ranges::find_if(rows, [&](const Tally& row) { return row.number == marked; });
  if (own == rows.end() || text.empty()) return text;
  std::int64_t higher = 0;
  std::int64_t tied = -1;
  for (const Tally& row : rows) {
    higher += row.puzzles.percent() > own->puzzles.percent() ? 1 : 0;
    tied += row.puzzles.percent() == own->puzzles.percent() ? 1 : 0;
  }
  return text + "Target " + own->label + " (" + percent_text(own->puzzles, 1) + ") ranks " +
         count_text({higher + 1, std::ssize(rows)}) +
         (tied > 0 ? ", tied with " + counted(tied, "other") : "") + ".";
}

std::string grouped_columns(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  return column_chart(
      group_neighbours(breakdown, kMostColumns), units,
      breakdown.key + (breakdown.rows.size() > kMostColumns ? ", with neighbours taken together" : ""),
      marked);
}

std::string numeric_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  return breakdown.rows.size() <= kMostBars ? bar_chart(breakdown, units, marked)
                                            : grouped_columns(breakdown, units, marked);
}

std::optional<int> marked_target(const Statistics& statistics) {
  const bool has_24 = std::ranges::count(statistics.by_target.rows, "24", &Tally::label) > 0;
  return statistics.target || !has_24 ? statistics.target : 24;
}

Fields pair_section(const Table& table, const Statistics& statistics, const Units& units) {
  const std::vector<Tally>& deck = statistics.by_card.rows;
  const std::size_t count = std::min(deck.size(), kMostHeatCards);
  std::vector<int> cards;
  cards.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    cards.push_back(static_cast<int>(deck[i * (deck.size() - 1) / (count - 1)].number.value_or(0)));
  std::string note = "The solvable percentage, by hand, among hands that hold both cards.";
  if (count < deck.size())
    note += " It shows " + count_text({std::ssize(cards), std::ssize(deck)}) + " values, evenly spaced.";
  return section("pairs", "Solvable, by pair of cards", note,
                 heat_map(cards, read_pairs(table, statistics.target, cards), units));
}

Rows spread_sections(const Spreads& spreads, const Units& units) {
  const std::string note = "Shares of the solvable " + units.puzzles + ".";
  const Breakdown bands = group_difficulties(spreads.by_difficulty, kMostBands);
  return {section("counts", spreads.by_solution_count.title, note,
                  bar_chart(group_solution_counts(spreads.by_solution_count), units)),
          section("difficulty", bands.title, note + " The score is calibrated on the classic rules only.",
                  (bands.rows.size() <= 4 ? bar_chart(bands, units)
                                          : column_chart(bands, units, "difficulty (higher is harder)")) +
                      bar_chart(spreads.by_level, units)),
          section("needs", spreads.by_need.title, note, bar_chart(name_needs(spreads.by_need), units))};
}

Fields further_section(const Statistics& statistics, const Breakdown& breakdown) {
  const Units units = units_of(statistics, breakdown);
  std::string note;
  if (breakdown.kind == Breakdown::Kind::spread) note = "Shares of the solvable " + units.puzzles + ".";
  if (breakdown.kind == Breakdown::Kind::solutions) note = "Shares of the stored solutions.";
  return section(breakdown.key, breakdown.title, note, bar_chart(breakdown, units));
}

// Only those that have something to compare.
Rows solvability_sections(const Table& table, const Statistics& statistics, const Units& units) {
  Rows sections;
  if (const Breakdown& targets = statistics.by_target; targets.rows.size() > 1) {
    const std::optional<int> marked = marked_target(statistics);
    sections.push_back(section("targets", targets.title, standings(targets, marked),
                               numeric_chart(targets, {"hands", "deals"}, marked)));
  }
  if (const Breakdown& cards = statistics.by_card; cards.rows.size() > 1) {
    sections.push_back(section("cards", cards.title,
                               "Among the hands that hold the card at least once. " + standings(cards, {}),
                               numeric_chart(cards, units, {})));
    sections.push_back(pair_section(table, statistics, units));
  }
  if (const Breakdown& patterns = statistics.by_pattern; patterns.rows.size() > 1)
    sections.push_back(section("patterns", patterns.title, "The most often dealt pattern comes first.",
                               bar_chart(patterns, units)));
  return sections;
}

Rows report_sections(const Table& table, const Statistics& statistics) {
  const Units units = units_of(statistics);
  Rows sections = solvability_varies(statistics) ? solvability_sections(table, statistics, units) : Rows();
  if (statistics.spreads && statistics.total.puzzles.part > 0)
    for (const Fields& spread : spread_sections(*statistics.spreads, units)) sections.push_back(spread);
  for (const Breakdown& breakdown : further_breakdowns(statistics, kMostBars))
    sections.push_back(further_section(statistics, breakdown));
  return sections;
}

// The rules that differ from the classic ones, but for those that the title gives.
std::string rule_changes(const Rules& rules) {
  Rules classic;
  classic.cards = rules.cards;
  if (rules.target_count() == 1) classic.targets = rules.targets;
  std::string text;
  for (const RuleText& rule : describe(rules)) {
    const std::string cited = cite(rules, rule.key);  // " (key = value)", with a long value cut short
    if (cited != cite(classic, rule.key))
      text += (text.empty() ? "" : "; ") + cited.substr(2, cited.size() - 3);
  }
  return text;
}

std::string report_title(const Statistics& statistics, const Rules& rules) {
  return scope_text(statistics) + " with " + counted(rules.cards, "card");
}

}  // namespace

std::string report_page(const Table& table, std::optional<int> target, const Advice& advice) {
  const Statistics statistics = read_statistics(table, target);
  const Units units = units_of(statistics);
  const Tally& total = statistics.total;
  return chart_page(
      report_title(statistics, table.rules()), rule_changes(table.rules()), describe(table.rules()),
      fill(embedded::report_html(),
           {{"hand_percent", percent_text(total.puzzles, 2)},
            {"hand_count", count_text(total.puzzles) + " " + units.puzzles},
            {"deal_percent", percent_text(total.deals, 2)},
            {"deal_count", count_text(total.deals) + " " + units.deals},
            {"solutions", statistics.solutions > 0 ? with_commas(statistics.solutions) : ""},
            {"one_solution", statistics.solutions == 1},
            {"every_target",
             statistics.target || statistics.pack ? "" : with_commas(statistics.hands_with_every_target)},
            {"hands", counted(statistics.hands, "hand")},
            {"sections", report_sections(table, statistics)},
            {"hand_list", hand_list(table, statistics, advice)},
            {"digest", table.digest()}}));
}

std::string report_picture(const Table& table, std::optional<int> target) {
  const Rules& rules = table.rules();
  const Statistics statistics = read_statistics(table, target);
  const bool by_target = rules.target_count() > 1;
  const Breakdown& breakdown = by_target ? statistics.by_target : statistics.by_card;
  const std::string scope = by_target ? counted(rules.cards, "card") : report_title(statistics, rules);
  const std::string chart =
      grouped_columns(breakdown, {"hands", "deals"}, by_target ? marked_target(statistics) : std::nullopt);
  const std::string changes = rule_changes(rules);
  return fill(embedded::picture_svg(),
              {{"title", breakdown.title + " (" + scope + ")"},
               {"rules", changes},
               {"rules_size", std::min<std::size_t>(13, 1200 / (changes.size() + 1))},
               {"chart", chart}});
}

}  // namespace make24
