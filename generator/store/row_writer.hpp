// Solved hands in, rows out.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/totaller.hpp"
#include "store/inserter.hpp"

namespace make24 {

// The puzzles of a pack, in the file's order: by the hand's text, then the target. A whole table has none.
struct Pack {
  // Throws Failure if the puzzles have too many deals to add up.
  Pack(const Rules& rules, std::span<const PuzzleKey> by_number);

  std::vector<PuzzleKey> keys;
  std::vector<int> numbers;  // in step with them
};

// Fills every table but `meta` and `rules`, which must be written already.
class RowWriter {
 public:
  RowWriter(sqlite3* connection, const Rules& rules, const Pack& pack);

  void add(const SolvedHands& solved);
  // In the order of `Layout::tables`.
  std::vector<Digest> finish();
  Totals totals() const;

 private:
  using Solutions = std::span<const SolvedHands::Solution>;

  void end_hand();
  void add_marks(std::string_view hand, std::span<const std::uint8_t> fewest_cards);
  void add_entries(std::string_view hand, const SolvedHands::Entry& puzzle, std::optional<int> number,
                   int fewest_cards, Solutions solutions, const SolvedHands& solved);
  void add_steps(const SolvedHands::Solution& solution, int target);

  sqlite3* connection_;
  const Rules& rules_;
  const Pack& pack_;
  bool is_pack_ = !pack_.keys.empty();
  bool has_marks_ = rules_.keep == Keep::none && !is_pack_;
  bool has_totals_ = rules_.target_card || is_pack_;  // the deck does not give the deals of a hand or target
  Digest rules_hash_;
  Totaller totaller_;
  const std::vector<int>& targets_ = totaller_.targets();
  std::vector<std::int64_t> solutions_;  // of each target
  Inserter hands_;
  Inserter hand_totals_;
  Inserter puzzles_;  // `marks` or `entries`
  std::string hand_;  // the text of the one that came last
  std::string marks_;
  std::size_t numbered_ = 0;  // how many of a pack's puzzles have come
};

}  // namespace make24
