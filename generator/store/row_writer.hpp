// Solved hands in, rows out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/totaller.hpp"
#include "store/inserter.hpp"

namespace make24 {

// Fills every table but `meta` and `rules`, which must be written already.
class RowWriter {
 public:
  RowWriter(sqlite3* connection, const Rules& rules);

  void add(const SolvedHands& solved);
  // In the order of `Layout::tables`.
  std::vector<Digest> finish();
  Totals totals() const;

 private:
  using Solutions = std::span<const SolvedHands::Solution>;

  void add_hand(const Hand& hand, std::string_view text);
  void add_marks(std::string_view hand, std::span<const std::uint8_t> fewest_cards);
  void add_entries(std::string_view hand, const SolvedHands::Entry& puzzle, int fewest_cards,
                   Solutions solutions, const SolvedHands& solved);
  void add_steps(const SolvedHands::Solution& solution, int target);
  void add_value(Fraction value);
  void add_nulls(int count);

  sqlite3* connection_;
  const Rules& rules_;
  Digest rules_hash_;
  Totaller totaller_;
  const std::vector<int>& targets_ = totaller_.targets();
  std::vector<std::int64_t> solutions_;  // of each target
  Inserter hands_;
  Inserter hand_totals_;
  Inserter puzzles_;  // `marks` or `entries`
  std::string marks_;
};

}  // namespace make24
