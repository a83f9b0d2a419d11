// Adding up solved puzzles, by hand and by target.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/solve.hpp"

namespace make24 {

class Totaller {
 public:
  struct Count {
    std::int64_t puzzles = 0;
    std::int64_t deals = 0;

    void add(const Count& other) {
      puzzles += other.puzzles;
      deals += other.deals;
    }
  };
  struct Sums {
    Count all;
    Count solvable;
  };

  // The targets ascend.
  Totaller(const Rules& rules, std::vector<int> targets);

  // `fewest_cards` has one for each target from this place on, and 0 for a puzzle that is unsolvable. The
  // calls for one hand must follow each other.
  void add(const Hand& hand, std::span<const std::uint8_t> fewest_cards, std::size_t place = 0);

  const std::vector<int>& targets() const { return targets_; }
  const Hand& last_hand() const { return hand_; }
  const Sums& of_last_hand() const { return last_hand_; }
  // `place` is the target's among `targets`.
  const Count& of_target(std::size_t place, int fewest_cards) const { return counts_[fewest_cards][place]; }
  Totals totals(std::int64_t solutions) const;

 private:
  const Rules& rules_;
  std::vector<int> targets_;
  std::vector<std::vector<Count>> counts_;
  std::int64_t hands_ = 0;
  Hand hand_;
  Sums last_hand_;
  Sums all_hands_;
};

}  // namespace make24
