// The report's list of puzzles or hands.
#include <algorithm>
#include <iterator>
#include <random>
#include <utility>

#include "hands_html.hpp"
#include "publish/charts.hpp"
#include "search_js.hpp"
#include "support/failure.hpp"
#include "support/figures.hpp"
#include "support/rows.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostListed = 10'000;

// In their order. Every Nth hand would be biased, since the last card repeats with a period of its own.
template <typename T>
std::vector<T> sample_of(const std::vector<T>& all) {
  std::vector<T> chosen;
  std::sample(all.begin(), all.end(), std::back_inserter(chosen), kMostListed, std::mt19937());
  return chosen;
}

// Those of a pack, of one target, or of a table that is small enough. Otherwise none: the list has hands.
std::vector<PuzzleKey> puzzles_to_list(const Table& table, const Statistics& statistics) {
  std::vector<PuzzleKey> keys;
  if (table.is_pack()) {
    keys = or_throw(table.pack_keys());
    std::erase_if(keys,
                  [&](const PuzzleKey& key) { return key.target != statistics.target.value_or(key.target); });
  } else if (statistics.target) {
    for (const Hand& hand : hands_in_numeric_order(table)) keys.push_back({hand, *statistics.target});
  } else if (std::cmp_less_equal(statistics.total.puzzles.whole, kMostListed)) {
    for (const Hand& hand : hands_in_numeric_order(table))
      for (const Tally& row : statistics.by("target").rows)
        keys.push_back({hand, static_cast<int>(row.number.value_or(0))});
  }
  return keys;
}

Fields puzzle_row(const Table& table, const PuzzleKey& key, std::size_t most_solutions) {
  const auto& [hand, target] = key;
  const Puzzle puzzle = or_throw(table.lookup(hand, target));
  const std::int64_t ways = deals(table.rules(), hand, target);
  std::string result = puzzle.solvable ? "solvable" : "unsolvable";
  if (puzzle.level) result = to_string(*puzzle.level);
  std::vector<std::string> solutions = puzzle.solutions;
  solutions.resize(std::min(solutions.size(), most_solutions));
  const std::int64_t more = std::ssize(puzzle.solutions) - std::ssize(solutions);
  return {{"number", puzzle.number.value_or(0)},
          {"target", target},
          {"hand", to_string(hand)},
          {"deals", with_commas(ways)},
          {"drawable", ways > 0},
          {"solvable", puzzle.solvable},
          {"result", result},
          {"fractions", puzzle.needs_fractions.value_or(false)},
          {"solutions", solutions},
          {"more", more > 0 ? with_commas(more) : ""}};
}

Fields reach_row(const Table& table, const Hand& hand) {
  Share reach{0, table.rules().target_count()};
  for_each_row(
      table, "SELECT solvable_targets FROM hands WHERE hand = '" + to_string(hand) + "'",
      [&](const Statement& row) { reach.part = row.integer(0); }, Depth::summaries);
  return {{"hand", to_string(hand)},
          {"deals", with_commas(deals(table.rules(), hand))},
          {"reach", fields_of(reach, 1)}};
}

}  // namespace

std::string hand_list(const Table& table, const Statistics& statistics, const std::string& table_options) {
  const Rules& rules = table.rules();
  const std::vector<PuzzleKey> keys = sample_of(puzzles_to_list(table, statistics));
  const std::size_t most_solutions = keys.size() > 2000 ? 3 : 12;  // to keep the page small
  Rows rows;
  for (const PuzzleKey& key : keys) rows.push_back(puzzle_row(table, key, most_solutions));
  if (keys.empty())
    for (const Hand& hand : sample_of(hands_in_numeric_order(table))) rows.push_back(reach_row(table, hand));
  if (rows.empty()) return {};
  const bool with_targets = !keys.empty() && !statistics.target;
  Rows deck;
  for (const DeckCard& card : rules.deck)
    deck.push_back({{"value", card.value}, {"copies", copies_in_hand(rules, card)}});
  const Share listed{std::ssize(rows), keys.empty() ? statistics.hands : statistics.total.puzzles.whole};
  return fill(embedded::hands_html(),
              {{"rows", rows},
               {"capped", listed.part < listed.whole ? count_text(listed) : ""},
               {"results", !keys.empty()},
               {"pack", table.is_pack()},
               {"with_targets", with_targets},
               {"noun", with_targets || table.is_pack() ? "puzzle" : "hand"},
               {"table", table_options},
               {"solve_target", statistics.target ? std::to_string(*statistics.target) : "N"},
               {"target_card", rules.target_card},
               {"allows_fractions", rules.fractions},
               {"rated", rules.keep == Keep::all},
               {"stored", rules.keep != Keep::none},
               {"example", rows[rows.size() / 2]},
               {"deck", deck},
               {"faces", rules.faces},
               {"cards", rules.cards},
               {"fixed_order", rules.order == Order::fixed},
               {"script", embedded::search_js()}});
}

}  // namespace make24
