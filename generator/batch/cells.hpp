// What a cell, or a line with no columns, says.
#pragma once

#include <cstdint>

#include "batch/rows.hpp"
#include "play/reading/words.hpp"
#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24::input {

inline constexpr std::size_t kLongestPuzzle = 500;

// A line of a table, or a JSON value that is one row.
struct Record {
  std::size_t line = 0;
  Cells cells;
  std::optional<Error> error{};
};

inline Error row_too_long() { return bad_input("the row is too long: the limit is 8 MiB"); }
inline Error too_many_cells() { return bad_input("the row has too many cells: the limit is 1,000"); }

inline bool has_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != std::string_view::npos;
}
inline bool has_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

// Empty past the last cell. Several are joined by spaces.
std::string_view text_at(const Cells& cells, std::size_t column);
std::string text_at(const Cells& cells, const Indexes& columns);

// "24.0" comes from a spreadsheet, but "1.000" may be a thousand.
std::optional<std::int64_t> whole_number(std::string_view typed);
// "1 2 3 4", "1 2 3 4 -> 24" or "1 2 3 4: 24". The target may come from a cell of its own instead.
Result<Entry> read_puzzle(std::string_view text, const RowOptions& options, std::string_view target = {});

// How much a text looks like a hand, whatever the deck.
enum class Likeness {
  none,
  bare,  // a hand, or an id, a date or a sum: "1234", "1-2-3-4", "4,5"
  sure,  // nothing but a hand: "1 2 3 4", "41 17 6", "AJQK"
};

Likeness likeness(std::string_view cell, const RowOptions& options);
// 0 if it is no hand.
std::size_t count_cards(std::string_view text, const RowOptions& options);
bool is_card(std::string_view cell, const RowOptions& options);
// Where a hand has several columns, each holds one card or nothing.
bool fits_columns(const Cells& cells, const Indexes& hand, const RowOptions& options);
// An expression that is no date or score, or a claim that there is no solution; for a list, any element.
bool is_answer(const Cell& cell, const RowOptions& options);
// Whether the answer has several digits before its result, and all are the hand's.
bool is_made_of(std::string_view answer, std::string_view hand);

// "#,hand", "#7,1 2 3 4" and "#N/A" are rows.
bool is_comment(std::string_view line);
// A comment, an empty line, one of empty cells, a ruled line or a Markdown fence.
bool is_skipped(std::string_view line);
// Cuts a line into its puzzle and, if the options ask for one, its answer. Each cell has its name as its key.
Record split_line(std::string_view text, const RowOptions& options);
// Of the puzzle that starts a line.
Likeness line_likeness(std::string_view line, const RowOptions& options);

}  // namespace make24::input
