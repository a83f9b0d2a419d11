// Reading a table's summaries, and checking them against its puzzles.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "make24/table.hpp"
#include "solver/solve.hpp"

namespace make24 {

Totals read_totals(const Table& table);
// The rows of `entries`, which the table must have.
std::int64_t count_entries(const Table& table);

class SumChecker {
 public:
  // `hands` are the table's, and must outlive this.
  SumChecker(const Table& table, const std::vector<Hand>& hands);

  // Takes every puzzle, in key order.
  void add(const Puzzle& puzzle);
  Totals totals() const;

  // Each gives a sentence for whatever is wrong. The first needs no puzzles.
  std::vector<std::string> check_hands() const;
  std::vector<std::string> check_sums() const;

 private:
  struct Sum {
    std::int64_t deals = 0;
    std::int64_t solvable = 0;
    std::int64_t solvable_deals = 0;
    std::int64_t solutions = 0;

    void add(const Puzzle& puzzle, std::int64_t ways);
  };

  const Table& table_;
  const Rules& rules_;
  const std::vector<Hand>& hands_;
  std::vector<Sum> by_hand_;
  std::vector<Sum> by_target_;
  std::vector<std::array<Sum, kMaxCards>> by_fewest_cards_;  // of each target
  std::size_t target_number_ = 0;
  std::int64_t hand_deals_ = 0;
};

}  // namespace make24
