#include "stats/statistics.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <map>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>

#include "make24/filter.hpp"
#include "support/rows.hpp"
#include "table/rules/operators.hpp"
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

  Breakdown solvability(const std::string& key, const std::string& title, const std::string& order) const {
    return select({Breakdown::Kind::solvability, key, title, {}},
                  key + ", " + kCounts + " FROM solvability_by_" + (target_ ? "target_" : "") + key +
                      where() + " ORDER BY " + order);
  }

  Breakdown spread(const std::string& key, const std::string& title, const Tally& total) const {
    return select({Breakdown::Kind::spread, key, title, {}},
                  key + ", sum(puzzles), " + std::to_string(total.puzzles.part) + ", sum(deals), " +
                      std::to_string(total.deals.part) + " FROM spread_by_" + key + where() +
                      " GROUP BY 1 ORDER BY 1");
  }

  // Visits the cards of each hand, which ascend, and its puzzles.
  void hands(const std::function<void(std::span<const int>, const Tally&)>& visit) const {
    const std::string targets = std::to_string(table_.rules().target_count());
    std::string counts = "solvable_targets, " + targets + ", solvable_targets * deals, deals * " + targets;
    std::string join;
    if (target_) {
      counts = "solvable, 1, solvable * " + deals() + ", " + deals();
      join = " CROSS JOIN puzzles p USING (hand)";
    } else if (table_.rules().target_card) {
      counts = "solvable_targets, " + targets + ", total_solvable_deals, total_deals";
      join = " CROSS JOIN hand_totals USING (hand)";
    }
    std::vector<int> cards(static_cast<std::size_t>(table_.rules().cards));
    for_each_row(
        table_,
        "SELECT '', " + counts + ", card1, card2, card3, card4, card5, card6 FROM hands" + join + where(),
        [&](const Statement& row) {
          for (int column = 5; int& card : cards) card = static_cast<int>(row.integer(column++));
          visit(cards, tally_of(row));
        });
  }

  void rated_puzzles(const std::string& columns, const std::function<void(const Statement&)>& visit) const {
    for_each_row(table_, "SELECT " + columns + " FROM rated_puzzles" + where(), visit);
  }

  // Visits cards_used, expression, largest_step and deals, for the solutions of one hand in `stride`.
  void solutions(std::int64_t stride, const std::function<void(const Statement&)>& visit) const {
    for_each_row(table_,
                 "SELECT cards_used, expression, largest_step, " + deals() +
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

// Counts puzzles or solutions by one of their columns.
template <typename Value>
class ColumnCounter {
 public:
  void add(const Value& value, std::int64_t deals) {
    for (Tally* tally : {&tallies_[value], &total_}) {
      ++tally->puzzles.part;
      tally->deals.part += deals;
    }
  }

  // Its share of all that was counted, even if it never occurred.
  Tally tally(const Value& value) const {
    const auto found = tallies_.find(value);
    Tally row = found == tallies_.end() ? Tally() : found->second;
    row.puzzles.whole = total_.puzzles.part;
    row.deals.whole = total_.deals.part;
    if constexpr (std::is_integral_v<Value>) {
      row.number = value;
      row.label = std::to_string(value);
    } else {
      row.label = value;
    }
    return row;
  }

  std::vector<Tally> rows() const {
    std::vector<Tally> all;
    all.reserve(tallies_.size());
    for (const auto& entry : tallies_) all.push_back(tally(entry.first));
    return all;
  }

 private:
  std::map<Value, Tally> tallies_;
  Tally total_;
};

// In the order of `Operator`.
constexpr std::array kNeedColumns{"needs_add",   "needs_subtract",  "needs_multiply", "needs_divide",
                                  "needs_power", "needs_factorial", "needs_root",     "needs_join"};
static_assert(kNeedColumns.size() == std::tuple_size_v<decltype(kOperatorTable)>);

// The figures of the four spread_by views in one pass, where each view would make its own, and sort it.
Spreads read_spreads(const Scope& scope, const Rules& rules, const Tally& total) {
  std::string columns = "deals, solution_count, level, difficulty";
  std::vector<Tally> needs;
  const auto add_need = [&](std::string_view label, const std::string& column) {
    needs.push_back({std::string(label), {}, {0, total.puzzles.part}, {0, total.deals.part}});
    columns += ", " + column;
  };
  if (rules.fractions) add_need("fractions", "needs_fractions");
  for (const OperatorRow& row : kOperatorTable)
    if (rules.allows(row.op)) add_need(to_string(row.op), kNeedColumns[static_cast<std::size_t>(row.op)]);

  ColumnCounter<std::int64_t> counts;
  ColumnCounter<std::string> levels;
  ColumnCounter<std::int64_t> bands;
  scope.rated_puzzles(columns, [&](const Statement& row) {
    const std::int64_t deals = row.integer(0);
    counts.add(row.integer(1), deals);
    levels.add(std::string(row.text(2)), deals);
    bands.add(row.integer(3) / kDifficultyBand * kDifficultyBand, deals);
    int column = 4;
    for (Tally& need : needs) {
      if (row.integer(column++) == 0) continue;
      ++need.puzzles.part;
      need.deals.part += deals;
    }
  });
  constexpr Breakdown::Kind kKind = Breakdown::Kind::spread;
  return {{kKind, "solution_count", "Number of solutions", counts.rows()},
          {kKind, "level", "Level", {levels.tally("easy"), levels.tally("medium"), levels.tally("hard")}},
          {kKind, "difficulty", "Difficulty", bands.rows()},
          {kKind, "need", "Cannot be solved without", needs}};
}

// Countdown's large tiles stand apart from the small ones. In a deck that simply runs on past 10, none do.
bool has_large_tiles(const Rules& rules) {
  return rules.deck.back().value > kLargestSmallTile && rules.copies_of(kLargestSmallTile + 1) == 0;
}

Breakdown solvability_by_number(const std::string& key, const std::string& title,
                                const std::map<std::int64_t, Tally>& tallies) {
  Breakdown breakdown{Breakdown::Kind::solvability, key, title, {}};
  for (const auto& [number, tally] : tallies)
    breakdown.rows.push_back({std::to_string(number), number, tally.puzzles, tally.deals});
  return breakdown;
}

// One pass for two figures. The view solvability_by_card sorts every card of every hand.
void read_card_figures(const Scope& scope, const Rules& rules, Statistics& statistics) {
  std::map<std::int64_t, Tally> by_card;
  std::map<std::int64_t, Tally> by_large_tiles;
  scope.hands([&](std::span<const int> cards, const Tally& hand) {
    for (auto card = cards.begin(); card != cards.end(); card = std::upper_bound(card, cards.end(), *card))
      add_to(by_card[*card], hand);
    add_to(by_large_tiles[cards.end() - std::ranges::upper_bound(cards, kLargestSmallTile)], hand);
  });
  statistics.by_card = solvability_by_number("card", "Solvable, by card held", by_card);
  if (has_large_tiles(rules))
    statistics.by_large_tiles =
        solvability_by_number("large_tiles", "Solvable, by large tiles", by_large_tiles);
}

// The `shape` of the view `solutions`, whose SQL takes longer than all the other figures together.
std::string solution_shape(std::string_view expression) {
  if (expression.starts_with('-')) expression.remove_prefix(1);
  std::string shape;
  char letter = 'a';
  bool in_number = false;
  for (const char sign : expression) {
    const bool digit = sign >= '0' && sign <= '9';
    if (sign == ')' && in_number && shape.size() >= 3 && shape.compare(shape.size() - 3, 2, "(-") == 0) {
      shape.erase(shape.size() - 3, 2);  // a negative card is one letter too
    } else if (!digit) {
      shape += sign;
    } else if (!in_number) {
      shape += letter++;
    }
    in_number = digit;
  }
  return shape;
}

// One pass for three figures, where GROUP BY would make three, and sort each.
void read_solution_figures(const Scope& scope, std::int64_t most_solutions, Statistics& statistics) {
  constexpr std::int64_t kFewestHandsSampled = 300;
  statistics.sampled_one_in = std::max<std::int64_t>(
      std::min(1 + (statistics.solutions - 1) / most_solutions, statistics.hands / kFewestHandsSampled), 1);
  ColumnCounter<std::int64_t> cards_used;
  ColumnCounter<std::string> shapes;
  ColumnCounter<std::int64_t> largest_steps;
  scope.solutions(statistics.sampled_one_in, [&](const Statement& row) {
    const std::int64_t deals = row.integer(3);
    cards_used.add(row.integer(0), deals);
    shapes.add(solution_shape(row.text(1)), deals);
    const bool fraction = sqlite3_column_double(row.get(), 2) > static_cast<double>(row.integer(2));
    if (!row.is_null(2)) largest_steps.add(row.integer(2) + (fraction ? 1 : 0), deals);
  });
  constexpr Breakdown::Kind kKind = Breakdown::Kind::solutions;
  statistics.by_cards_used = {kKind, "cards_used", "Cards used", cards_used.rows()};
  statistics.by_shape = {kKind, "shape", "Shape", shapes.rows()};
  std::stable_sort(statistics.by_shape.rows.begin(), statistics.by_shape.rows.end(),
                   [](const Tally& a, const Tally& b) { return a.puzzles.part > b.puzzles.part; });
  statistics.by_largest_step = {kKind, "largest_step", "Largest step", largest_steps.rows()};
}

}  // namespace

void add_to(Tally& sum, const Tally& more) {
  sum.puzzles = {sum.puzzles.part + more.puzzles.part, sum.puzzles.whole + more.puzzles.whole};
  sum.deals = {sum.deals.part + more.deals.part, sum.deals.whole + more.deals.whole};
}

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
  read_card_figures(scope, rules, statistics);
  statistics.by_pattern = scope.solvability("pattern", "Solvable, by pattern", "deals DESC, pattern");
  if (rules.keep == Keep::all) statistics.spreads = read_spreads(scope, rules, statistics.total);
  if (table.source().layout == 1) return statistics;  // it has none of the columns below
  statistics.by_fewest_cards = scope.spread("fewest_cards", "Fewest cards", statistics.total);
  if (statistics.solutions > 0) read_solution_figures(scope, most_solutions, statistics);
  return statistics;
}

// The view solvability_by_pair joins each hand's cards to themselves, which takes far longer than this pass.
std::vector<CardPair> read_pairs(const Table& table, std::optional<int> target,
                                 const std::vector<int>& cards) {
  std::map<std::pair<int, int>, Tally> tallies;
  Scope(table, target).hands([&](std::span<const int> all, const Tally& hand) {
    std::vector<int> held;
    std::ranges::copy_if(all, std::back_inserter(held),
                         [&](int card) { return std::ranges::find(cards, card) != cards.end(); });
    // Only the first of equal cards is taken at each place, so that a hand counts once for a pair.
    for (auto low = held.begin(); low != held.end(); low = std::upper_bound(low, held.end(), *low)) {
      for (auto high = low + 1; high != held.end(); high = std::upper_bound(high, held.end(), *high))
        add_to(tallies[{*low, *high}], hand);
    }
  });
  std::vector<CardPair> pairs;
  pairs.reserve(tallies.size());
  for (const auto& [both, tally] : tallies) pairs.push_back({both.first, both.second, tally});
  return pairs;
}

}  // namespace make24
