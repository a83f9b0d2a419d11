// What the writer and the reader must agree on, beyond the SQL in data/.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "make24/puzzle.hpp"
#include "make24/rules.hpp"
#include "table/digest.hpp"
#include "table/rules/target_list.hpp"

namespace make24 {

// The tables that hold rows about hands and targets, in the digest's order. The last holds the puzzles, and
// the others are its summaries.
std::vector<StoredTable> stored_tables(int layout, Keep keep);

// With this many, a row of `marks` still fits in a page of SQLite's with three others.
inline constexpr std::size_t kMarksPerRow = 900;
constexpr char mark_of(int fewest_cards) { return static_cast<char>('0' + fewest_cards); }

// All that is known of a puzzle that was not rated. `fewest_cards` is 0 if it is unsolvable.
PuzzleFacts unrated_facts(const Rules& rules, int fewest_cards);
// The column `entries.rating`, to and from the figures that it holds.
std::int64_t pack_rating(const PuzzleFacts& facts);
void unpack_rating(std::int64_t rating, PuzzleFacts& facts);

// Both start from the hash of the rules and cover the row's key, so a row of another table or another puzzle
// fails too. A puzzle's hash goes on to add the text of each solution.
Digest start_puzzle_hash(Digest rules, std::string_view hand, int target, std::int64_t fewest_cards,
                         std::int64_t rating);
std::int64_t marks_checksum(Digest rules, std::string_view hand, int first_target, std::string_view marks);

}  // namespace make24
