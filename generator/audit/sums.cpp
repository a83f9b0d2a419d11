#include "audit/sums.hpp"

#include <algorithm>

#include "support/rows.hpp"
#include "table/base/text.hpp"
#include "table/rules/deck.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

// Compares a query's rows with those that are expected. Its first column names the row.
class RowComparer {
 public:
  explicit RowComparer(const Table& table) : table_(table) {}

  void expect(std::initializer_list<std::int64_t> cells) { expected_.insert(expected_.end(), cells); }

  void compare(const std::string& what, const std::string& sql) {
    auto expected = expected_.begin();
    for_each_row(table_, sql, [&](const Statement& row) {
      bool same = true;
      for (int column = 1; column < sqlite3_column_count(row.get()); ++column) {
        if (expected == expected_.end() || *expected != row.integer(column)) same = false;
        if (expected != expected_.end()) ++expected;
      }
      if (!same) problems.push_back(what + " is wrong for " + quote(row.text(0)));
    });
    if (expected != expected_.end()) problems.push_back(what + " is missing in some rows");
    expected_.clear();
  }

  std::vector<std::string> problems;

 private:
  const Table& table_;
  std::vector<std::int64_t> expected_;
};

// As many as the one hand of a deck whose cards are all alike has.
std::int64_t deals_of_all_hands(Rules rules) {
  rules.deck = {{0, deck_size(rules)}};
  return deals(rules, *Hand::of(std::vector<int>(static_cast<std::size_t>(rules.cards))));
}

}  // namespace

Totals read_totals(const Table& table) {
  Totals totals;
  for_each_row(table, "SELECT hands, puzzles, solvable, solutions, deals, solvable_deals FROM solvability",
               [&](const Statement& row) {
                 totals = {row.integer(0), row.integer(1), row.integer(2),
                           row.integer(3), row.integer(4), row.integer(5)};
               });
  return totals;
}

std::int64_t count_entries(const Table& table) {
  std::int64_t count = 0;
  for_each_row(table, "SELECT count(*) FROM entries", [&](const Statement& row) { count = row.integer(0); });
  return count;
}

SumChecker::SumChecker(const Table& table, const std::vector<Hand>& hands)
    : table_(table),
      rules_(table.rules()),
      hands_(hands),
      by_target_(table.source().targets.size()),
      by_fewest_cards_(by_target_.size()) {}

void SumChecker::Sum::add(const Puzzle& puzzle, std::int64_t ways) {
  deals += ways;
  solvable += puzzle.solvable ? 1 : 0;
  solvable_deals += puzzle.solvable ? ways : 0;
  solutions += std::ssize(puzzle.solutions);
}

void SumChecker::add(const Puzzle& puzzle) {
  if (target_number_ == 0) {
    by_hand_.emplace_back();
    hand_deals_ = deals(rules_, puzzle.hand);
  }
  const std::int64_t ways = rules_.target_card ? deals(rules_, puzzle.hand, puzzle.target) : hand_deals_;
  by_hand_.back().add(puzzle, ways);
  by_target_[target_number_].add(puzzle, ways);
  if (puzzle.fewest_cards)
    by_fewest_cards_[target_number_][std::clamp(*puzzle.fewest_cards, 1, kMaxCards) - 1].add(puzzle, ways);
  if (++target_number_ == by_target_.size()) target_number_ = 0;
}

Totals SumChecker::totals() const {
  Totals totals{std::ssize(by_hand_), std::ssize(by_hand_) * std::ssize(by_target_)};
  for (const Sum& sum : by_hand_) {
    totals.solvable += sum.solvable;
    totals.solutions += sum.solutions;
    totals.deals += sum.deals;
    totals.solvable_deals += sum.solvable_deals;
  }
  return totals;
}

// The hands differ, since they are keys. So if the deck can deal each, and their deals add up to the deck's,
// none is missing.
std::vector<std::string> SumChecker::check_hands() const {
  std::vector<std::string> problems;
  std::int64_t all_deals = 0;
  auto hand = hands_.begin();
  for_each_row(
      table_, "SELECT hand, deals, card1, card2, card3, card4, card5, card6 FROM hands ORDER BY hand",
      [&](const Statement& row) {
        bool right = admit(rules_, *hand) && to_string(arrange(rules_, *hand)) == row.text(0) &&
                     deals(rules_, *hand) == row.integer(1);
        const Hand sorted = hand++->sorted();
        for (int card = 0; card < kMaxCards; ++card)
          right =
              right && (card < rules_.cards ? row.integer(2 + card) == sorted[card] : row.is_null(2 + card));
        if (!right)
          problems.push_back("the row of hand " + quote(row.text(0)) + " does not follow from the deck");
        all_deals += right ? row.integer(1) : 0;
      });
  if (problems.empty() && all_deals != deals_of_all_hands(rules_))
    problems.emplace_back("it does not have every hand of the deck");
  return problems;
}

std::vector<std::string> SumChecker::check_sums() const {
  const TargetList& targets = table_.source().targets;
  RowComparer rows(table_);
  for (const Sum& sum : by_hand_) rows.expect({sum.solvable});
  rows.compare("hands.solvable_targets", "SELECT hand, solvable_targets FROM hands ORDER BY hand");
  for (std::size_t number = 0; const Sum& sum : by_target_)
    rows.expect({targets[number++], sum.deals, sum.solvable, sum.solvable_deals, sum.solutions});
  rows.compare("the row of targets",
               "SELECT target, target, deals, solvable, solvable_deals, solutions FROM solvability_by_target "
               "ORDER BY 1");
  if (table_.source().layout == 1) return rows.problems;

  for (std::size_t number = 0; number < targets.size(); ++number) {
    for (int cards = 1; const Sum& sum : by_fewest_cards_[number]) {
      if (sum.solvable > 0) rows.expect({targets[number], cards, sum.solvable, sum.deals});
      ++cards;
    }
  }
  rows.compare("spread_by_fewest_cards",
               "SELECT target, * FROM spread_by_fewest_cards ORDER BY target, fewest_cards");
  for (const Sum& sum : by_hand_)
    if (rules_.target_card) rows.expect({sum.deals, sum.solvable_deals});
  rows.compare("hand_totals", "SELECT * FROM hand_totals ORDER BY hand");
  return rows.problems;
}

}  // namespace make24
