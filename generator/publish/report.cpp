#include "publish/report.hpp"

#include <algorithm>

#include "picture_svg.hpp"
#include "publish/charts.hpp"
#include "publish/hand_list.hpp"
#include "publish/page.hpp"
#include "publish/template.hpp"
#include "report_html.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBars = 16;
constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kMostHeatCards = 25;
constexpr int kMostBands = 40;

Fields section(const std::string& id, const std::string& title, const std::string& note,
               const std::string& chart) {
  return {{"id", id}, {"title", title}, {"note", note}, {"chart", chart}};
}

std::string extremes(const Breakdown& breakdown, std::optional<int> marked) {
  const std::vector<Tally> rows = ranked(breakdown);
  if (rows.empty() || rows.front().puzzles.percent() == rows.back().puzzles.percent()) return {};
  const auto name = [](const Tally& row) { return row.label + " (" + percent_text(row.puzzles, 1) + ")"; };
  std::string text =
      "By hand, the highest is " + name(rows.front()) + " and the lowest " + name(rows.back()) + ".";
  const auto own =
      std::find_if(rows.begin(), rows.end(), [&](const Tally& row) { return row.number == marked; });
  if (own == rows.end()) return text;
  const std::int64_t higher = std::count_if(
      rows.begin(), own, [&](const Tally& row) { return row.puzzles.percent() > own->puzzles.percent(); });
  return text + " Target " + name(*own) + " ranks " + count_text({higher + 1, std::ssize(rows)}) + ".";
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

std::optional<int> marked_target(const Statistics& statistics, const Rules& rules) {
  return statistics.target || !rules.has_target(24) ? statistics.target : 24;
}

Fields target_section(const Statistics& statistics, const Rules& rules) {
  const Breakdown& targets = statistics.by_target;
  const std::optional<int> marked = marked_target(statistics, rules);
  return section("targets", targets.title,
                 targets.rows.size() == 1
                     ? "This table has one target. To compare many, generate one with --target 1-100."
                     : extremes(targets, marked),
                 numeric_chart(targets, {"hands", "deals"}, marked));
}

Fields pair_section(const Table& table, const Statistics& statistics, const Units& units) {
  const std::vector<DeckCard>& deck = table.rules().deck;
  const std::size_t count = std::min(deck.size(), kMostHeatCards);
  std::vector<int> cards;
  cards.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    cards.push_back(deck[i * (deck.size() - 1) / std::max<std::size_t>(count - 1, 1)].value);
  std::string note = "The solvable percentage, by hand, among hands that hold both cards.";
  if (count < deck.size())
    note += " It shows " + count_text({std::ssize(cards), std::ssize(deck)}) + " values, evenly spaced.";
  return section("pairs", "Solvable, by pair of cards", note,
                 heat_map(cards, read_pairs(table, statistics.target, cards), units));
}

Rows spread_sections(const Statistics& statistics, const Rules& rules, const Units& units) {
  if (!statistics.spreads || statistics.total.puzzles.part == 0)
    return {section("counts", "Solutions and difficulty",
                    statistics.spreads ? "Nothing is solvable under these rules." : no_spreads_text(rules),
                    {})};
  const Spreads& spreads = *statistics.spreads;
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

Rows report_sections(const Table& table, const Statistics& statistics) {
  const Units units = units_of(statistics);
  Rows sections{
      target_section(statistics, table.rules()),
      section("cards", statistics.by_card.title,
              "Among the hands that hold the card at least once. " + extremes(statistics.by_card, {}),
              numeric_chart(statistics.by_card, units, {})),
      pair_section(table, statistics, units),
      section("patterns", statistics.by_pattern.title, "The most often dealt pattern comes first.",
              bar_chart(statistics.by_pattern, units))};
  for (const Fields& spread : spread_sections(statistics, table.rules(), units)) sections.push_back(spread);
  for (const Breakdown& breakdown : further_breakdowns(statistics, kMostBars))
    sections.push_back(further_section(statistics, breakdown));
  return sections;
}

std::string report_title(const Statistics& statistics, const Rules& rules) {
  return scope_text(statistics) + " with " + counted(rules.cards, "card");
}

}  // namespace

std::string report_page(const Table& table, std::optional<int> target) {
  const Statistics statistics = read_statistics(table, target);
  const Units units = units_of(statistics);
  const Tally& total = statistics.total;
  const Share with_every_target{statistics.hands_with_every_target, statistics.hands};
  return chart_page(
      report_title(statistics, table.rules()), describe(table.rules()),
      fill(embedded::report_html(), {{"hand_percent", percent_text(total.puzzles, 2)},
                                     {"hand_count", count_text(total.puzzles) + " " + units.puzzles},
                                     {"deal_percent", percent_text(total.deals, 2)},
                                     {"deal_count", count_text(total.deals) + " " + units.deals},
                                     {"solutions", with_commas(statistics.solutions)},
                                     {"one_solution", statistics.solutions == 1},
                                     {"every_target", statistics.target ? "" : count_text(with_every_target)},
                                     {"sections", report_sections(table, statistics)},
                                     {"hand_list", hand_list(table, statistics)},
                                     {"digest", table.digest()}}));
}

std::string report_picture(const Table& table, std::optional<int> target) {
  const Rules& rules = table.rules();
  const Statistics statistics = read_statistics(table, target);
  const bool by_target = rules.target_count() > 1;
  const Breakdown& breakdown = by_target ? statistics.by_target : statistics.by_card;
  const std::string scope = by_target ? counted(rules.cards, "card") : report_title(statistics, rules);
  const std::string chart = grouped_columns(breakdown, {"hands", "deals"},
                                            by_target ? marked_target(statistics, rules) : std::nullopt);
  return fill(embedded::picture_svg(), {{"title", breakdown.title + " (" + scope + ")"}, {"chart", chart}});
}

}  // namespace make24
