// What the two solving methods have in common.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "solver/groups.hpp"
#include "solver/solved_hands.hpp"

namespace make24 {

struct Job {
  const Rules& rules;
  // The same, unless `rules` were narrowed to one hand. Whether signs are part of the game, and so which
  // writings there are, must not change with that.
  const Rules& game;
  Groups& groups;
  std::vector<int> targets;
  int threads;
  double memory;                          // in bytes, for what the hands share
  bool counting;                          // nothing is rated or put into words
  bool heavy;                             // a hand may have more writings than fit in memory
  std::function<void(double)> preparing;  // progress of the work that the hands share
};

class Engine {
 public:
  virtual ~Engine() = default;
  // Does the work that the hands share, for as many of the first ones as fit in memory, and says how many.
  virtual std::size_t prepare(std::span<const Group> hands) = 0;
  // Fills in the puzzles of prepared hands, which `solved` lists already. A job that is only counting needs
  // just `fewest_cards` and `counted`. Different workers may solve at the same time.
  virtual void solve(std::size_t worker, std::span<const Group> hands, SolvedHands& solved) = 0;
};

// Serves any rules.
std::unique_ptr<Engine> make_general_engine(const Job& job);

// Far quicker over many targets, but only for a few rules.
bool suits_bitset_engine(const Rules& rules);
std::unique_ptr<Engine> make_bitset_engine(const Job& job);

}  // namespace make24
