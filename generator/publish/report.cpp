#include "publish/report.hpp"

#include <algorithm>

#include "publish/charts.hpp"
#include "publish/hand_list.hpp"
#include "publish/html.hpp"
#include "report_css.hpp"
#include "report_js.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBars = 16;
constexpr std::size_t kMostColumns = 1000;
constexpr std::size_t kMostHeatCards = 25;
constexpr int kMostBands = 40;

std::string section(const std::string& id, const std::string& title, const std::string& note,
                    const std::string& body) {
  return element("section id=" + id, text_element("h2", title) +
                                         (note.empty() ? "" : text_element("p class=note", note)) + body) +
         "\n";
}

std::string figure(const std::string& series, const std::string& number, const std::string& name,
                   const std::string& note) {
  return element("div" + attribute("class", series),
                 text_element("strong", number) + text_element("b", name) + text_element("span", note));
}

std::string headline(const Statistics& statistics, const Units& units) {
  const Tally& total = statistics.total;
  return element(
      "div id=headline",
      figure("hands", percent_text(total.puzzles, 2), "solvable, by hand",
             count_text(total.puzzles) + " " + units.puzzles + ". Each different hand counts once.") +
          figure("deals", percent_text(total.deals, 2), "solvable, by deal",
                 count_text(total.deals) + " " + units.deals +
                     ". A hand counts as often as the deck deals it.") +
          figure("", with_commas(statistics.solutions),
                 statistics.solutions == 1 ? "stored solution" : "stored solutions",
                 statistics.target
                     ? ""
                     : "Hands that reach every target: " +
                           count_text({statistics.hands_with_every_target, statistics.hands}) + "."));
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

std::string numeric_chart(const Breakdown& breakdown, const Units& units, std::optional<int> marked) {
  if (breakdown.rows.size() <= kMostBars) return bar_chart(breakdown, units, marked);
  return column_chart(
      group_neighbours(breakdown, kMostColumns), units,
      breakdown.key + (breakdown.rows.size() > kMostColumns ? ", with neighbours taken together" : ""),
      marked);
}

std::string target_section(const Statistics& statistics, const Rules& rules) {
  const Breakdown& targets = statistics.by_target;
  const std::optional<int> marked = statistics.target || !rules.has_target(24) ? statistics.target : 24;
  return section("targets", targets.title,
                 targets.rows.size() == 1
                     ? "This table has one target. To compare many, generate one with --target 1-100."
                     : extremes(targets, marked),
                 numeric_chart(targets, {"hands", "deals"}, marked));
}

std::string pair_section(const Table& table, const Statistics& statistics, const Units& units) {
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

std::string spread_sections(const Statistics& statistics, const Rules& rules, const Units& units) {
  if (!statistics.spreads || statistics.total.puzzles.part == 0)
    return section("counts", "Solutions and difficulty",
                   statistics.spreads ? "Nothing is solvable under these rules." : no_spreads_text(rules),
                   "");
  const Spreads& spreads = *statistics.spreads;
  const std::string note = "Shares of the solvable " + units.puzzles + ".";
  const Breakdown bands = group_difficulties(spreads.by_difficulty, kMostBands);
  return section("counts", spreads.by_solution_count.title, note,
                 bar_chart(group_solution_counts(spreads.by_solution_count), units)) +
         section("difficulty", bands.title, note + " The score is calibrated on the classic rules only.",
                 (bands.rows.size() <= 4 ? bar_chart(bands, units)
                                         : column_chart(bands, units, "difficulty (higher is harder)")) +
                     bar_chart(spreads.by_level, units)) +
         section("needs", spreads.by_need.title, note, bar_chart(name_needs(spreads.by_need), units));
}

std::string rules_list(const Rules& rules) {
  std::string items;
  for (const RuleText& rule : describe(rules))
    items += element("li", escape_html(rule.key) + " " + text_element("code", rule.value));
  return element("ul id=rules", items);
}

}  // namespace

std::string report_page(const Table& table, std::optional<int> target) {
  const Rules& rules = table.rules();
  const Statistics statistics = read_statistics(table, target);
  const Units units = units_of(statistics);
  const std::string title = scope_text(statistics) + " with " + counted(rules.cards, "card");
  const std::string charts =
      target_section(statistics, rules) +
      section(
          "cards", statistics.by_card.title,
          "Among the hands that hold the card at least once. " + extremes(statistics.by_card, std::nullopt),
          numeric_chart(statistics.by_card, units, std::nullopt)) +
      pair_section(table, statistics, units) +
      section("patterns", statistics.by_pattern.title, "The most often dealt pattern comes first.",
              bar_chart(statistics.by_pattern, units)) +
      spread_sections(statistics, rules, units);
  return "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
         "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n<link rel=icon "
         "href=\"data:,\">\n" +
         text_element("title", title + " - make24") + element("style", std::string(embedded::report_css())) +
         element("main", text_element("h1", title) + rules_list(rules) + headline(statistics, units) +
                             element("div id=charts", charts) +
                             section("hands", "Hands", "", hand_list(table, statistics)) +
                             text_element("footer", "Made by make24 from the table with digest " +
                                                        table.digest() + ".")) +
         element("script type=module", std::string(embedded::report_js())) + "\n</html>\n";
}

}  // namespace make24
