#include "stats/statistics.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "make24/filter.hpp"
#include "support/failure.hpp"
#include "support/rows.hpp"
#include "table/access.hpp"
#include "table/rules/operators.hpp"

namespace make24 {
namespace {

using Kind = Breakdown::Kind;

const std::string kCounts = "solvable, puzzles, solvable_deals, deals";

// From a row that starts with a label, then the part and the whole of the puzzles, and of their deals.
Tally tally_of(const Statement& row) {
  const bool numeric = sqlite3_column_type(row.get(), 0) == SQLITE_INTEGER;
  return {std::string(row.text(0)),
          numeric ? std::optional(row.integer(0)) : std::nullopt,
          {row.integer(1), row.integer(2)},
          {row.integer(3), row.integer(4)}};
}

// The views of one target, or of all.
class Views {
 public:
  // A table's only target is read from the stored sums, which is quicker.
  Views(const Table& table, std::optional<int> target)
      : table_(table), target_(table.rules().target_count() > 1 ? target : std::nullopt) {}

  std::string where() const { return target_ ? " WHERE target = " + std::to_string(*target_) : " WHERE 1"; }
  std::string solvability_by(const std::string& key) const {
    return " FROM solvability_by_" + (target_ ? "target_" + key : key) + where();
  }

  // Across all targets, a table without solutions is read from its sums alone.
  void each_row(const std::string& sql, const std::function<void(const Statement&)>& visit) const {
    const bool sums = !target_ && !table_.is_pack() && table_.rules().keep == Keep::none;
    for_each_row(table_, "SELECT " + sql, visit, sums ? Depth::summaries : Depth::rows);
  }

  Breakdown solvability(const std::string& key, const std::string& title, const std::string& order) const {
    return select({Kind::solvability, key, title, {}},
                  key + ", " + kCounts + solvability_by(key) + " ORDER BY " + order);
  }

  Breakdown spread(const std::string& key, const std::string& title, const Tally& total) const {
    return select({Kind::spread, key, title, {}}, key + ", sum(puzzles), " +
                                                      std::to_string(total.puzzles.part) + ", sum(deals), " +
                                                      std::to_string(total.deals.part) + " FROM spread_by_" +
                                                      key + where() + " GROUP BY 1 ORDER BY 1");
  }

  Breakdown large_tiles() const {
    std::string large = "0";
    for (int card = 1; card <= table_.rules().cards; ++card)
      large += " + (card" + std::to_string(card) + " > " + std::to_string(kLargestSmallTile) + ")";
    const std::string targets = std::to_string(table_.rules().target_count());
    std::string sums = "sum(solvable_targets), sum(" + targets + "), ";
    if (target_ || table_.is_pack()) {
      sums = "sum(solvable), count(*), sum(solvable * " + deals() + "), sum(" + deals() +
             ") FROM hands CROSS JOIN puzzles p USING (hand)";
    } else if (table_.rules().target_card) {
      sums += "sum(total_solvable_deals), sum(total_deals) FROM hands CROSS JOIN hand_totals USING (hand)";
    } else {
      sums += "sum(solvable_targets * deals), sum(deals * " + targets + ") FROM hands";
    }
    return select({Kind::solvability, "large_tiles", "Solvable, by large tiles", {}},
                  large + ", " + sums + where() + " GROUP BY 1 ORDER BY 1");
  }

  // Counts the solutions of one hand in `stride` by `value`, an expression over their columns. The sample
  // goes by multiples of the golden ratio: every Nth hand would fall in step with the last card.
  Breakdown solutions(const std::string& key, const std::string& title, const std::string& value,
                      std::int64_t stride) const {
    const std::string sample =
        "(SELECT * FROM (SELECT hand, deals, row_number() OVER () AS place FROM hands)"
        " WHERE place * 2654435769 % 4294967296 < 4294967296 / " +
        std::to_string(stride) + ")";
    // A solution of one number has no largest step.
    return select({Kind::solutions, key, title, {}},
                  "label, n, sum(n) OVER (), dealt, sum(dealt) OVER () FROM (SELECT " + value +
                      " AS label, count(*) AS n, sum(" + deals() + ") AS dealt FROM " + sample +
                      " CROSS JOIN solutions p USING (hand)" + where() +
                      " GROUP BY 1) WHERE label NOTNULL ORDER BY 1");
  }

 private:
  Breakdown select(Breakdown breakdown, const std::string& sql) const {
    each_row(sql, [&](const Statement& row) { breakdown.rows.push_back(tally_of(row)); });
    return breakdown;
  }

  // Of the puzzle in a row that joins `hands` to a view named p.
  std::string deals() const {
    if (!table_.rules().target_card) return "deals";
    return "deals * (SELECT target_draws FROM drawn_puzzles WHERE hand = p.hand AND target = p.target)";
  }

  const Table& table_;
  std::optional<int> target_;
};

// A row for each label, in their order. A view has no row for what never occurs.
Breakdown with_rows(Breakdown spread, const std::vector<std::string>& labels, const Tally& total) {
  const std::vector<Tally> found = std::exchange(spread.rows, {});
  for (const std::string& label : labels) {
    const auto row = std::ranges::find(found, label, &Tally::label);
    spread.rows.push_back(
        row != found.end() ? *row : Tally{label, {}, {0, total.puzzles.part}, {0, total.deals.part}});
  }
  return spread;
}

// What only `keep = all` records.
void read_spreads(const Views& views, const Rules& rules, const Tally& total, std::vector<Breakdown>& all) {
  std::vector<std::string> needs;
  if (rules.fractions) needs.emplace_back("fractions");
  for (const OperatorRow& row : kOperatorTable)
    if (rules.allows(row.op)) needs.emplace_back(to_string(row.op));
  all.push_back(views.spread("solution_count", "Number of solutions", total));
  all.push_back(with_rows(views.spread("level", "Level", total), {"easy", "medium", "hard"}, total));
  all.push_back(views.spread("difficulty", "Difficulty", total));
  all.push_back(with_rows(views.spread("need", "Cannot be solved without", total), needs, total));
}

// Countdown's large tiles stand apart from the small ones. In a deck that simply runs on past 10, none do.
bool has_large_tiles(const Rules& rules) {
  return rules.deck.back().value > kLargestSmallTile && rules.copies_of(kLargestSmallTile + 1) == 0;
}

void read_solution_figures(const Views& views, std::int64_t most_solutions, Statistics& statistics) {
  constexpr std::int64_t kFewestHandsSampled = 300;
  const std::int64_t stride = statistics.sampled_one_in = std::max<std::int64_t>(
      std::min(1 + (statistics.solutions - 1) / most_solutions, statistics.hands / kFewestHandsSampled), 1);
  std::vector<Breakdown>& all = statistics.breakdowns;
  all.push_back(views.solutions("cards_used", "Cards used", "cards_used", stride));
  all.push_back(ranked(views.solutions("shape", "Shape", "shape", stride)));
  all.push_back(views.solutions(
      "largest_step", "Largest step",
      "CAST(largest_step AS INTEGER) + (largest_step > CAST(largest_step AS INTEGER))", stride));
}

}  // namespace

void add_to(Tally& sum, const Tally& more) {
  sum.puzzles = {sum.puzzles.part + more.puzzles.part, sum.puzzles.whole + more.puzzles.whole};
  sum.deals = {sum.deals.part + more.deals.part, sum.deals.whole + more.deals.whole};
}

Breakdown ranked(Breakdown breakdown) {
  std::ranges::stable_sort(breakdown.rows, std::greater(),
                           [](const Tally& row) { return row.puzzles.percent(); });
  return breakdown;
}

const Breakdown& Statistics::by(const std::string& key) const {
  return breakdowns.at(
      static_cast<std::size_t>(std::ranges::find(breakdowns, key, &Breakdown::key) - breakdowns.begin()));
}

Statistics read_statistics(const Table& table, std::optional<int> target, std::int64_t most_solutions) {
  const Rules& rules = table.rules();
  const Views views(table, target);
  Statistics statistics;
  statistics.pack = table.is_pack();
  statistics.target = rules.target_count() == 1 ? rules.targets.front().first : target;
  views.each_row(
      "'', " + kCounts + ", solutions, " +
          (target ? "puzzles FROM solvability_by_target" + views.where() : "hands FROM solvability"),
      [&](const Statement& row) {
        statistics.total = tally_of(row);
        statistics.solutions = row.integer(5);
        statistics.hands = row.integer(6);
      });
  if (target && statistics.hands == 0)
    throw Failure("this pack has no puzzle with the target " + std::to_string(*target));
  if (!statistics.target)
    views.each_row("count(*) FROM hands WHERE solvable_targets = (SELECT count(*) FROM targets)",
                   [&](const Statement& row) { statistics.hands_with_every_target = row.integer(0); });
  std::vector<Breakdown>& all = statistics.breakdowns;
  all = {Views(table, std::nullopt).solvability("target", "Solvable, by target", "target"),
         views.solvability("card", "Solvable, by card held", "card"),
         views.solvability("pattern", "Solvable, by pattern", "deals DESC, pattern")};
  if (has_large_tiles(rules)) all.push_back(views.large_tiles());
  if (rules.keep == Keep::all) read_spreads(views, rules, statistics.total, all);
  if (!layout_of(table).has_step_columns || statistics.total.puzzles.part == 0) return statistics;
  all.push_back(views.spread("fewest_cards", "Fewest cards", statistics.total));
  if (statistics.solutions > 0) read_solution_figures(views, most_solutions, statistics);
  return statistics;
}

CardPairs read_pairs(const Table& table, std::optional<int> target, const std::vector<int>& cards) {
  std::string list;
  for (const int card : cards) list += (list.empty() ? "" : ", ") + std::to_string(card);
  CardPairs pairs;
  const Views views(table, target);
  views.each_row("'', " + kCounts + ", card, other_card" + views.solvability_by("pair") + " AND card IN (" +
                     list + ") AND other_card IN (" + list + ")",
                 [&](const Statement& row) {
                   pairs[{row.integer(5), row.integer(6)}] = tally_of(row);
                 });
  return pairs;
}

}  // namespace make24
