#include "stats/statistics.hpp"

#include <algorithm>

#include "support/rows.hpp"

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
    Breakdown breakdown{Breakdown::Kind::solvability, key, title, {}};
    for_each_row(table_,
                 "SELECT " + key + ", " + kCounts + " FROM " + solvability_by(key) + " ORDER BY " + order,
                 [&](const Statement& row) { breakdown.rows.push_back(tally_of(row)); });
    return breakdown;
  }

  Breakdown spread(const std::string& key, const std::string& title, const Tally& total) const {
    Breakdown breakdown{Breakdown::Kind::spread, key, title, {}};
    for_each_row(table_,
                 "SELECT " + key + ", sum(puzzles), " + std::to_string(total.puzzles.part) +
                     ", sum(deals), " + std::to_string(total.deals.part) + " FROM spread_by_" + key +
                     where() + " GROUP BY 1 ORDER BY 1",
                 [&](const Statement& row) { breakdown.rows.push_back(tally_of(row)); });
    return breakdown;
  }

 private:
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
  for (const Operator op : kOperators)
    if (rules.allows(op)) needs.emplace_back(1, symbol(op));
  return {scope.spread("solution_count", "Number of solutions", total),
          with_rows(scope.spread("level", "Level", total), {"easy", "medium", "hard"}, total),
          scope.spread("difficulty", "Difficulty", total),
          with_rows(scope.spread("need", "Cannot be solved without", total), needs, total)};
}

}  // namespace

Statistics read_statistics(const Table& table, std::optional<int> target) {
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
