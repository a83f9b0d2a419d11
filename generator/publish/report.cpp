#include "publish/report.hpp"

#include <algorithm>

#include "picture_svg.hpp"
#include "publish/charts.hpp"
#include "report_html.hpp"
#include "support/figures.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBars = 16;
constexpr std::size_t kMostHeatCards = 40;
constexpr std::size_t kMostBands = 40;

std::string standings(const Breakdown& breakdown, std::optional<int> marked) {
  const std::vector<Tally>& rows = breakdown.rows;
  std::vector<Figure> figures;
  figures.reserve(rows.size());
  for (const Tally& row : rows)
    figures.push_back({row.label, row.puzzles.percent(), percent_text(row.puzzles, 1)});
  std::string text = extremes_text("By hand", figures);
  const auto own = std::ranges::find_if(rows, [&](const Tally& row) { return row.number == marked; });
  if (own == rows.end() || text.empty()) return text;
  const double value = own->puzzles.percent();
  const auto higher =
      std::ranges::count_if(figures, [&](const Figure& figure) { return figure.value > value; });
  const auto tied = std::ranges::count(figures, value, &Figure::value) - 1;
  return text + "Target " + own->label + " (" + percent_text(own->puzzles, 1) + ") ranks " +
         count_text({higher + 1, std::ssize(rows)}) +
         (tied > 0 ? ", tied with " + counted(tied, "other") : "") + ".";
}

// Among the targets, the chosen one or else 24.
std::optional<int> marked_row(const Breakdown& breakdown, const Statistics& statistics) {
  if (breakdown.key != "target") return std::nullopt;
  const bool has_24 = std::ranges::count(breakdown.rows, "24", &Tally::label) > 0;
  return statistics.target || !has_24 ? statistics.target : 24;
}

std::string note_on(const Breakdown& breakdown, const Statistics& statistics) {
  if (breakdown.key == "target") return standings(breakdown, marked_row(breakdown, statistics));
  if (breakdown.key == "card")
    return "Among the hands that hold the card at least once. " + standings(breakdown, {});
  if (breakdown.key == "pattern") return "The most often dealt pattern comes first.";
  if (breakdown.kind == Breakdown::Kind::solvability) return {};
  return "Shares of " + whole_text(breakdown.kind, statistics) +
         (breakdown.key == "difficulty"
              ? ". Higher is harder. The score is calibrated on the classic rules only."
              : ".");
}

Fields pair_section(const Table& table, const Statistics& statistics) {
  const std::vector<Tally>& deck = statistics.by("card").rows;
  const std::size_t count = std::min(deck.size(), kMostHeatCards);
  std::vector<int> cards;
  cards.reserve(count);
  for (std::size_t i = 0; i < count; ++i)
    cards.push_back(static_cast<int>(deck[i * (deck.size() - 1) / (count - 1)].number.value_or(0)));
  std::string note = "The solvable percentage, by hand, among hands that hold both cards.";
  if (count < deck.size())
    note += " It shows " + count_text({std::ssize(cards), std::ssize(deck)}) + " values, evenly spaced.";
  const std::string chart =
      heat_map(cards, read_pairs(table, statistics.target, cards), units_of(statistics));
  return {{"id", "pair"}, {"title", "Solvable, by pair of cards"}, {"note", note}, {"chart", chart}};
}

Rows report_sections(const Table& table, const Statistics& statistics) {
  Rows sections;
  for (const Breakdown& breakdown : shown_breakdowns(statistics, kMostBars, kMostBands)) {
    const bool few = breakdown.rows.size() <= (breakdown.key == "difficulty" ? 4 : kMostBars);
    const std::string chart = (few ? bar_chart : column_chart)(breakdown, units_of(statistics, breakdown),
                                                               marked_row(breakdown, statistics));
    const std::string note = note_on(breakdown, statistics);
    sections.push_back({{"id", breakdown.key}, {"title", breakdown.title}, {"note", note}, {"chart", chart}});
    if (breakdown.key == "card") sections.push_back(pair_section(table, statistics));
  }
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

std::string report_page(const Table& table, std::optional<int> target, const std::string& table_options) {
  const Statistics statistics = read_statistics(table, target);
  const Units units = units_of(statistics);
  return chart_page(
      report_title(statistics, table.rules()), rule_changes(table.rules()), describe(table.rules()),
      fill(embedded::report_html(),
           {{"total", fields_of(statistics.total, units, 2)},
            {"units", {{"hands", units.puzzles}, {"deals", units.deals}}},
            {"solutions", statistics.solutions > 0 ? with_commas(statistics.solutions) : ""},
            {"one_solution", statistics.solutions == 1},
            {"every_target",
             statistics.target || statistics.pack ? "" : with_commas(statistics.hands_with_every_target)},
            {"hands", counted(statistics.hands, "hand")},
            {"sections", report_sections(table, statistics)},
            {"hand_list", hand_list(table, statistics, table_options)},
            {"digest", table.digest()}}));
}

std::string report_picture(const Table& table, std::optional<int> target) {
  const Rules& rules = table.rules();
  const Statistics statistics = read_statistics(table, target);
  const bool by_target = rules.target_count() > 1;
  const Breakdown& breakdown = statistics.by(by_target ? "target" : "card");
  const std::string scope = by_target ? counted(rules.cards, "card") : report_title(statistics, rules);
  const std::string changes = rule_changes(rules);
  return fill(embedded::picture_svg(),
              {{"title", breakdown.title + " (" + scope + ")"},
               {"rules", changes},
               {"rules_size", std::min<std::size_t>(13, 1200 / (changes.size() + 1))},
               {"chart", column_chart(breakdown, units_of(statistics, breakdown),
                                      marked_row(breakdown, statistics))}});
}

}  // namespace make24
