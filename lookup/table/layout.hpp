// What the writer and the reader must agree on, beyond the SQL in data/.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/rules.hpp"
#include "table/digest.hpp"

namespace make24 {

// What a reader selects of a row of `entries`, in this order.
namespace entry {
enum Column {
  expression,
  solution_count,
  fewest_cards,
  rating,  // Layout::figure_columns
  checksum,
  rank,
  target,  // Layout::check_columns
  cards_left,
  largest_step,
  last_operator,
  last_left,
  last_right  // Layout::step_columns
};
}

// How one file holds its puzzles. All that depends on the layout's version is decided here.
struct Layout {
  Layout() = default;
  Layout(int layout_version, Keep keep);

  int version = 0;
  // Those with rows about hands and targets, in the digest's order. The last holds the puzzles, and the
  // others are its summaries.
  std::vector<StoredTable> tables;
  bool has_numbers = false;         // it is a pack
  bool has_marks = false;           // in place of entries
  bool has_hashes_of_parts = true;  // a checksum in each puzzle, and hashes of the summaries and the hands
  bool has_step_columns = true;     // the fewest cards, and each solution's cards, shape and largest step
  std::string_view figure_columns = "expression, solution_count, fewest_cards, rating";
  std::string_view check_columns = ", checksum, rank, target";
  std::string_view step_columns = ", cards_left, largest_step, last_operator, last_left, last_right";
};

// With this many, a row of `marks` still fits in a page of SQLite's with three others.
inline constexpr std::size_t kMarksPerRow = 900;
constexpr char mark_of(int fewest_cards) { return static_cast<char>('0' + fewest_cards); }

// All that is known of a puzzle that was not rated. `fewest_cards` is 0 if it is unsolvable.
PuzzleFacts unrated_facts(const Rules& rules, int fewest_cards);
// The column `entries.rating`, to and from the figures that it holds.
std::int64_t pack_rating(const PuzzleFacts& facts);
void unpack_rating(std::int64_t rating, PuzzleFacts& facts);

// The hand that `to_string` gave this text.
std::optional<Hand> read_stored_hand(std::string_view text);

// Both start from the hash of the rules and cover the row's key, so a row of another table or another puzzle
// fails too. A puzzle's hash goes on to add the text of each solution.
Digest start_puzzle_hash(Digest rules, std::string_view hand, int target, std::optional<int> number,
                         std::int64_t fewest_cards, std::int64_t rating);
std::int64_t marks_checksum(Digest rules, std::string_view hand, int first_target, std::string_view marks);

}  // namespace make24
