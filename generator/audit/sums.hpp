// Reading a table's summaries, and checking them against its puzzles.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "make24/table.hpp"
#include "solver/solve.hpp"

namespace make24 {

Totals read_totals(const Table& table);

// Each check gives a sentence for whatever is wrong. `hands` are the table's.
std::vector<std::string> check_hands(const Table& table, const std::vector<Hand>& hands);

class SumChecker {
 public:
  explicit SumChecker(const Table& table) : table_(table) {}

  // Takes every puzzle, in key order.
  void add(const Puzzle& puzzle);
  Totals totals() const {
    return {std::ssize(by_hand_), puzzles_, all_.solvable, all_.solutions, all_.deals, all_.solvable_deals};
  }

  std::vector<std::string> check_row_count() const;
  std::vector<std::string> check_sums() const;

 private:
  struct Sum {
    std::int64_t solvable = 0;
    std::int64_t deals = 0;
    std::int64_t solvable_deals = 0;
    std::int64_t solutions = 0;
  };
  using ByTarget = std::map<int, std::array<Sum, kMaxCards + 1>>;  // of all, and then by the fewest cards

  const Table& table_;
  Hand hand_;
  std::int64_t hand_deals_ = 0;
  std::int64_t puzzles_ = 0;
  std::int64_t rows_ = 0;  // of `entries`
  Sum all_;
  std::vector<Sum> by_hand_;
  ByTarget by_target_;
  ByTarget::iterator next_target_ = by_target_.end();
};

}  // namespace make24
