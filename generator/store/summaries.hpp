// The tables that sum up the puzzles, by hand and by target.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "make24/rules.hpp"
#include "store/inserter.hpp"
#include "table/layout.hpp"
#include "table/rules/target_list.hpp"

namespace make24 {

// Fills the tables of data/schema.sql that follow `rules`.
class Summaries {
 public:
  Summaries(sqlite3* connection, const Rules& rules, const TargetList& targets);

  // `fewest_cards` has one for each target, and 0 for a puzzle that is unsolvable.
  void add_hand(const Hand& hand, std::string_view text, std::span<const std::uint8_t> fewest_cards);
  void add_solutions(std::size_t target_number, std::int64_t count) { solutions_[target_number] += count; }
  // In the order of `Layout::tables`.
  std::vector<Digest> finish();

 private:
  struct Count {
    std::int64_t puzzles = 0;
    std::int64_t deals = 0;
  };

  Count& count_of(std::size_t target_number, int fewest_cards) {
    return counts_[static_cast<std::size_t>(fewest_cards) * targets_.size() + target_number];
  }

  sqlite3* connection_;
  const Rules& rules_;
  const TargetList& targets_;
  Inserter hands_;
  Inserter hand_totals_;
  std::vector<Count> counts_;
  std::vector<std::int64_t> solutions_;
};

}  // namespace make24
