// What a cell, or a line with no columns, says.
#pragma once

#include "batch/rows.hpp"
#include "table/base/errors.hpp"

namespace make24::input {

inline constexpr std::size_t kLongestPuzzle = 500;

// A line of a table, or a JSON value that is one row.
struct Record {
  std::size_t line = 0;
  Cells cells;
  std::optional<Error> error{};
  std::size_t fixed = 0;  // how many of the last cells are, by the format itself, the hand and the answer
};

inline Error row_too_long() { return bad_input("the row is too long: the limit is 8 MiB"); }
inline Error too_many_cells() { return bad_input("the row has too many cells: the limit is 1,000"); }

// Empty past the last cell. Several are joined by spaces.
std::string_view text_at(const Cells& cells, std::size_t column);
std::string text_at(const Cells& cells, const Indexes& columns);

// An empty line, or one of empty cells, or a ruled line.
bool is_blank(std::string_view line);
// "#,hand", "#7,1 2 3 4" and "#N/A" are rows.
bool is_comment(std::string_view line);
bool is_ascii(std::string_view text);

// "1 2 3 4", "1 2 3 4 -> 24" or "1 2 3 4: 24". The target may come from a cell of its own instead.
Result<Entry> read_puzzle(std::string_view text, const RowOptions& options, std::string_view target = {});
// Cuts a line into its puzzle and, if the options ask for one, its answer.
Record split_line(std::string_view text, const RowOptions& options);

// How much a text looks like a hand, whatever the deck.
enum class Likeness {
  none,
  cards,  // several, but too many or too few
  bare,   // a hand, or an id, a date or a sum: "1234", "1-2-3-4"
  sure,   // nothing but a hand: "1 2 3 4", "AJQK"
};

Likeness likeness(std::string_view cell, const RowOptions& options);
// Of the puzzle that starts a line.
Likeness line_likeness(std::string_view line, const RowOptions& options);
bool is_card(std::string_view cell, const RowOptions& options);
// Where a hand has several columns, each holds one card or nothing.
bool fits_columns(const Cells& cells, const Indexes& hand, const RowOptions& options);
// An expression that is no date or score, or a claim that there is no solution; for a list, any element.
bool is_answer(const Cell& cell, const RowOptions& options);
// Whether the answer has several digits before its result, and all are the hand's.
bool is_made_of(std::string_view answer, std::string_view hand);

}  // namespace make24::input
