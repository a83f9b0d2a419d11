// Solved hands in, rows out.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "solver/totaller.hpp"
#include "store/inserter.hpp"
#include "store/pack.hpp"

namespace make24 {

// Fills every table but `meta` and `rules`, which must be written already.
class RowWriter {
 public:
  // `pack` is null for a whole table.
  RowWriter(sqlite3* connection, const Rules& rules, const Pack* pack);

  void add(const SolvedHands& solved);
  // In the order of `Layout::tables`.
  std::vector<Digest> finish();
  Totals totals() const;
  // The numbers of a pack's puzzles that have no solution, ascending.
  std::vector<int> unsolvable() const { return {unsolvable_.begin(), unsolvable_.end()}; }

 private:
  using Solutions = std::span<const SolvedHands::Solution>;

  void end_hand();
  int add_number(std::string_view hand, bool solvable);
  void add_marks(std::string_view hand, std::span<const std::uint8_t> fewest_cards);
  void add_entries(std::string_view hand, const SolvedHands::Entry& puzzle, std::optional<int> number,
                   int fewest_cards, Solutions solutions, const SolvedHands& solved);
  void add_steps(const SolvedHands::Solution& solution, int target);
  void add_value(Fraction value);
  void add_nulls(int count);

  sqlite3* connection_;
  const Rules& rules_;
  const Pack* pack_;
  bool has_marks_;
  bool has_totals_;  // whether the deals of a hand or target do not follow from the deck
  Digest rules_hash_;
  Totaller totaller_;
  const std::vector<int>& targets_ = totaller_.targets();
  std::vector<std::int64_t> solutions_;  // of each target
  Inserter hands_;
  Inserter hand_totals_;
  Inserter puzzles_;  // `marks` or `entries`
  std::string marks_;
  // These are a pack's.
  Inserter numbers_;
  std::size_t numbered_ = 0;
  std::set<int> unsolvable_;
};

}  // namespace make24
