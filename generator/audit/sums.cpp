#include "audit/sums.hpp"

#include <algorithm>

#include "support/failure.hpp"
#include "support/rows.hpp"
#include "table/base/text.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

// Compares a query's rows with the expected cells. Its first column only names the row.
void compare_rows(const Table& table, const std::string& what, const std::string& sql,
                  std::span<const std::int64_t> expected, std::vector<std::string>& problems) {
  std::size_t next = 0;
  for_each_row(table, sql, [&](const Statement& row) {
    bool same = true;
    for (int column = 1; column < sqlite3_column_count(row.get()); ++column, ++next)
      same = same && next < expected.size() && expected[next] == row.integer(column);
    if (!same) problems.push_back(what + " is wrong for " + quote(row.text(0)));
  });
  if (next < expected.size()) problems.push_back(what + " is missing in some rows");
}

// As many as the one hand of a deck whose cards are all alike has.
std::int64_t deals_of_all_hands(Rules rules) {
  rules.deck = {{0, deck_size(rules)}};
  return deals(rules, *Hand::of(std::vector<int>(static_cast<std::size_t>(rules.cards))));
}

}  // namespace

Totals read_totals(const Table& table) {
  Totals totals;
  const auto read = [&](const Statement& row) {
    totals = {row.integer(0), row.integer(1), row.integer(2), row.integer(3), row.integer(4), row.integer(5)};
  };
  for_each_row(table, "SELECT hands, puzzles, solvable, solutions, deals, solvable_deals FROM solvability",
               read, Depth::summaries);
  return totals;
}

// The hands differ, since they are keys. So if the deck can deal each, and their deals add up to the deck's,
// a whole table lacks none.
std::vector<std::string> check_hands(const Table& table, const std::vector<Hand>& hands) {
  const Rules& rules = table.rules();
  std::vector<std::string> problems;
  std::int64_t all_deals = 0;
  auto hand = hands.begin();
  const auto check_row = [&](const Statement& row) {
    bool right = admit(rules, *hand) && to_string(arrange(rules, *hand)) == row.text(0) &&
                 deals(rules, *hand) == row.integer(1);
    const Hand sorted = hand++->sorted();
    for (int card = 0; right && card < kMaxCards; ++card)
      right = card < rules.cards ? row.integer(2 + card) == sorted[card] : row.is_null(2 + card);
    if (!right)
      problems.push_back("the row of hand " + quote(row.text(0)) + " does not follow from the deck");
    all_deals += right ? row.integer(1) : 0;
  };
  for_each_row(table, "SELECT hand, deals, card1, card2, card3, card4, card5, card6 FROM hands ORDER BY hand",
               check_row, Depth::summaries);
  if (problems.empty() && !table.is_pack() && all_deals != deals_of_all_hands(rules))
    problems.emplace_back("it does not have every hand of the deck");
  return problems;
}

void SumChecker::add(const Puzzle& puzzle) {
  const Rules& rules = table_.rules();
  if (puzzle.hand != hand_) {
    hand_ = puzzle.hand;
    hand_deals_ = deals(rules, hand_);
    by_hand_.emplace_back();
  }
  const std::int64_t ways = rules.target_card ? deals(rules, hand_, puzzle.target) : hand_deals_;
  const auto add_to = [&](Sum& sum) {
    sum.deals += ways;
    sum.solvable += puzzle.solvable ? 1 : 0;
    sum.solvable_deals += puzzle.solvable ? ways : 0;
    sum.solutions += std::ssize(puzzle.solutions);
  };
  const auto target = by_target_.try_emplace(next_target_, puzzle.target);
  next_target_ = std::next(target);
  for (Sum* sum : {&all_, &by_hand_.back(), &target->second.front()}) add_to(*sum);
  if (puzzle.fewest_cards) add_to(target->second[std::clamp(*puzzle.fewest_cards, 1, kMaxCards)]);
  ++puzzles_;
  rows_ += std::max<std::int64_t>(1, std::ssize(puzzle.solutions));
}

std::vector<std::string> SumChecker::check_row_count() const {
  std::vector<std::string> problems;
  const auto compare = [&](const Statement& row) {
    if (row.integer(0) != rows_)
      problems.emplace_back("it has rows for a hand or target that its rules exclude");
  };
  if (table_.is_pack() && std::ssize(or_throw(table_.pack_keys())) != puzzles_)
    problems.emplace_back("it has numbers for a hand or target that it lacks");
  if (!layout_of(table_).has_marks)
    for_each_row(table_, "SELECT count(*) FROM entries", compare, Depth::head);
  return problems;
}

std::vector<std::string> SumChecker::check_sums() const {
  std::vector<std::int64_t> hands;
  std::vector<std::int64_t> hand_totals;
  for (const Sum& sum : by_hand_) {
    hands.push_back(sum.solvable);
    if (table_.rules().target_card || table_.is_pack())
      hand_totals.insert(hand_totals.end(), {sum.deals, sum.solvable_deals});
  }
  std::vector<std::int64_t> targets;
  std::vector<std::int64_t> spread;
  for (const auto& [target, sums] : by_target_) {
    targets.insert(targets.end(),
                   {target, sums[0].deals, sums[0].solvable, sums[0].solvable_deals, sums[0].solutions});
    for (int cards = 1; cards <= kMaxCards; ++cards)
      if (sums[cards].solvable > 0)
        spread.insert(spread.end(), {target, cards, sums[cards].solvable, sums[cards].deals});
  }

  std::vector<std::string> problems;
  compare_rows(table_, "hands.solvable_targets", "SELECT hand, solvable_targets FROM hands ORDER BY hand",
               hands, problems);
  compare_rows(table_, "the row of targets",
               "SELECT target, target, deals, solvable, solvable_deals, solutions FROM solvability_by_target "
               "ORDER BY 1",
               targets, problems);
  if (!layout_of(table_).has_step_columns) return problems;
  compare_rows(table_, "spread_by_fewest_cards",
               "SELECT target, * FROM spread_by_fewest_cards ORDER BY target, fewest_cards", spread,
               problems);
  compare_rows(table_, "hand_totals", "SELECT * FROM hand_totals ORDER BY hand", hand_totals, problems);
  return problems;
}

}  // namespace make24
