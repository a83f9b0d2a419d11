#include "stats/statistics.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <type_traits>

#include "make24/filter.hpp"
#include "rules/operators.hpp"
#include "support/rows.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

const char* const kCounts = "solvable, puzzles, solvable_deals, deals";

// From a row that starts with a label and kCounts.
Tally tally_of(const Statement& row) {
  const bool numeric = sqlite3_column_type(row.get(), 0) == SQLITE_INTEGER;
  return {std::string(row.text(0)),
          numeric ? std::optional(row.integer(0)) : std::nullopt,
          {row.integer(1), row.integer(2)},
          {row.integer(3), row.integer(4)}};
}

// The views of one target, or of all.
class Scope {
 public:
  // A table's only target is read from the summaries, which is quicker.
  Scope(const Table& table, std::optional<int> target)
      : table_(table), target_(table.rules().target_count() > 1 ? target : std::nullopt) {}

  std::string where() const { return target_ ? " WHERE target = " + std::to_string(*target_) : " WHERE 1"; }
  std::string solvability_by(const std::string& key) const {
    return std::string("solvability_by_") + (target_ ? "target_" : "") + key + where();
  }

  Breakdown solvability(const std::string& key, const std::string& title, const std::string& order) const {
    return select({Breakdown::Kind::solvability, key, title, {}},
                  key + ", " + kCounts + " FROM " + solvability_by(key) + " ORDER BY " + order);
  }

  Breakdown spread(const std::string& key, const std::string& title, const Tally& total) const {
    return select({Breakdown::Kind::spread, key, title, {}},
                  key + ", sum(puzzles), " + std::to_string(total.puzzles.part) + ", sum(deals), " +
                      std::to_string(total.deals.part) + " FROM spread_by_" + key + where() +
                      " GROUP BY 1 ORDER BY 1");
  }

  Breakdown large_tiles() const {
    std::string count = "0";
    for (int card = 1; card <= table_.rules().cards; ++card)
      count += " + (card" + std::to_string(card) + " > " + std::to_string(kLargestSmallTile) + ")";
    const std::string targets = std::to_string(table_.rules().target_count());
    // Where it can, this spares a pass over the puzzles.
    const std::string counts = target_ || table_.rules().target_card
                                   ? "sum(solvable), count(*), sum(solvable * " + deals() + "), sum(" +
                                         deals() + ") FROM hands CROSS JOIN puzzles p USING (hand)" + where()
                                   : "sum(solvable_targets), count(*) * " + targets +
                                         ", sum(solvable_targets * deals), sum(deals) * " + targets +
                                         " FROM hands";
    return select({Breakdown::Kind::solvability, "large_tiles", "Solvable, by large tiles", {}},
                  count + ", " + counts + " GROUP BY 1 ORDER BY 1");
  }

  // Visits cards_used, shape, largest_step and the puzzle's deals, for the solutions of one hand in `stride`.
  void solutions(std::int64_t stride, const std::function<void(const Statement&)>& visit) const {
    for_each_row(table_,
                 "SELECT cards_used, shape, largest_step, " + deals() +
                     " FROM (SELECT * FROM (SELECT hand, deals, row_number() OVER () AS place FROM hands)"
                     " WHERE place % " +
                     std::to_string(stride) + " = 0) CROSS JOIN solutions p USING (hand)" + where(),
                 visit);
  }

 private:
  Breakdown select(Breakdown breakdown, const std::string& sql) const {
    for_each_row(table_, "SELECT " + sql,
                 [&](const Statement& row) { breakdown.rows.push_back(tally_of(row)); });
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

// Exactly these rows, in this order. A view has no row for what never occurs.
Breakdown with_rows(Breakdown spread, const std::vector<std::string>& labels, const Tally& total) {
  std::vector<Tally> rows;
  for (const std::string& label : labels) {
    const auto found = std::find_if(spread.rows.begin(), spread.rows.end(),
                                    [&](const Tally& row) { return row.label == label; });
    rows.push_back(found != spread.rows.end()
                       ? *found
                       : Tally{label, {}, {0, total.puzzles.part}, {0, total.deals.part}});
  }
  spread.rows = std::move(rows);
  return spread;
}

Spreads read_spreads(const Scope& scope, const Rules& rules, const Tally& total) {
  std::vector<std::string> needs;
  if (rules.fractions) needs.emplace_back("fractions");
  for (const OperatorRow& row : kOperatorTable)
    if (rules.allows(row.op)) needs.emplace_back(to_string(row.op));
  return {scope.spread("solution_count", "Number of solutions", total),
          with_rows(scope.spread("level", "Level", total), {"easy", "medium", "hard"}, total),
          scope.spread("difficulty", "Difficulty", total),
          with_rows(scope.spread("need", "Cannot be solved without", total), needs, total)};
}

// Countdown's large tiles stand apart from the small ones. In a deck that simply runs on past 10, none do.
bool has_large_tiles(const Rules& rules) {
  return rules.deck.back().value > kLargestSmallTile && rules.copies_of(kLargestSmallTile + 1) == 0;
}

// Counts stored solutions by one of their columns.
template <typename Value>
class SolutionCounter {
 public:
  void add(const Value& value, std::int64_t deals) {
    for (Tally* tally : {&tallies_[value], &total_}) {
      ++tally->puzzles.part;
      tally->deals.part += deals;
    }
  }

  Breakdown breakdown(const std::string& key, const std::string& title) const {
    Breakdown counted{Breakdown::Kind::solutions, key, title, {}};
    for (const auto& [value, tally] : tallies_) {
      Tally row{{}, {}, {tally.puzzles.part, total_.puzzles.part}, {tally.deals.part, total_.deals.part}};
      if constexpr (std::is_integral_v<Value>) {
        row.number = value;
        row.label = std::to_string(value);
      } else {
        row.label = value;
      }
      counted.rows.push_back(row);
    }
    return counted;
  }

 private:
  std::map<Value, Tally> tallies_;
  Tally total_;
};

// One pass for three figures, where GROUP BY would make three, and sort each.
void read_solution_figures(const Scope& scope, std::int64_t most_solutions, Statistics& statistics) {
  constexpr std::int64_t kFewestHandsSampled = 300;
  statistics.sampled_one_in = std::max<std::int64_t>(
      std::min(1 + (statistics.solutions - 1) / most_solutions, statistics.hands / kFewestHandsSampled), 1);
  SolutionCounter<std::int64_t> cards_used;
  SolutionCounter<std::string> shapes;
  SolutionCounter<std::int64_t> largest_steps;
  scope.solutions(statistics.sampled_one_in, [&](const Statement& row) {
    const std::int64_t deals = row.integer(3);
    cards_used.add(row.integer(0), deals);
    shapes.add(std::string(row.text(1)), deals);
    const bool fraction = sqlite3_column_double(row.get(), 2) > static_cast<double>(row.integer(2));
    if (!row.is_null(2)) largest_steps.add(row.integer(2) + (fraction ? 1 : 0), deals);
  });
  statistics.by_cards_used = cards_used.breakdown("cards_used", "Cards used");
  statistics.by_shape = shapes.breakdown("shape", "Shape");
  std::stable_sort(statistics.by_shape.rows.begin(), statistics.by_shape.rows.end(),
                   [](const Tally& a, const Tally& b) { return a.puzzles.part > b.puzzles.part; });
  statistics.by_largest_step = largest_steps.breakdown("largest_step", "Largest step");
}

}  // namespace

Statistics read_statistics(const Table& table, std::optional<int> target, std::int64_t most_solutions) {
  const Rules& rules = table.rules();
  const Scope scope(table, target);
  Statistics statistics;
  statistics.target = rules.target_count() == 1 ? rules.targets.front().first : target;
  for_each_row(table,
               std::string("SELECT '', ") + kCounts + ", solutions, " +
                   (target ? "puzzles FROM solvability_by_target" + scope.where() : "hands FROM solvability"),
               [&](const Statement& row) {
                 statistics.total = tally_of(row);
                 statistics.solutions = row.integer(5);
                 statistics.hands = row.integer(6);
               });
  if (!statistics.target)
    for_each_row(table, "SELECT count(*) FROM hands WHERE solvable_targets = (SELECT count(*) FROM targets)",
                 [&](const Statement& row) { statistics.hands_with_every_target = row.integer(0); });
  statistics.by_target = Scope(table, std::nullopt).solvability("target", "Solvable, by target", "target");
  statistics.by_card = scope.solvability("card", "Solvable, by card held", "card");
  statistics.by_pattern = scope.solvability("pattern", "Solvable, by pattern", "deals DESC, pattern");
  if (rules.keep == Keep::all) statistics.spreads = read_spreads(scope, rules, statistics.total);
  if (has_large_tiles(rules)) statistics.by_large_tiles = scope.large_tiles();
  if (table.source().layout == 1) return statistics;  // it has none of the columns below
  statistics.by_fewest_cards = scope.spread("fewest_cards", "Fewest cards", statistics.total);
  if (statistics.solutions > 0) read_solution_figures(scope, most_solutions, statistics);
  return statistics;
}

std::vector<CardPair> read_pairs(const Table& table, std::optional<int> target,
                                 const std::vector<int>& cards) {
  std::string list;
  for (const int card : cards) list += (list.empty() ? "" : ",") + std::to_string(card);
  std::vector<CardPair> pairs;
  for_each_row(
      table,
      std::string("SELECT card, ") + kCounts + ", other_card FROM " +
          Scope(table, target).solvability_by("pair") + " AND card IN (" + list + ") AND other_card IN (" +
          list + ")",
      [&](const Statement& row) {
        pairs.push_back({static_cast<int>(row.integer(0)), static_cast<int>(row.integer(5)), tally_of(row)});
      });
  return pairs;
}

}  // namespace make24
