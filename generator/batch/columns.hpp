// Finding the hand, the target and the answer among a table's columns: by name, and else by their cells.
#pragma once

#include <span>

#include "batch/cells.hpp"

namespace make24::input {

// What a column's name says. A `card` is one of card1, card2, ...; a `solution` may be the answer or the key.
enum class Role { unknown, hand, card, target, answer, solution, pupil, other };

Role role_of(std::string_view name);
// By a flag if there is one, and else by its role.
bool is_hand_name(std::string_view name, const RowOptions& options);
// Whether no cell is a number or a hand.
bool is_all_words(const Cells& cells, const RowOptions& options);
// Whether the cells name a hand, its cards, a target or an answer, and hold no hand.
bool is_known_header(const Cells& cells, const RowOptions& options);
// The columns that a flag's value means: a name, a number from 1, a range of numbers, or a list of these.
// Throws Failure.
Indexes find_columns(std::string_view value, const std::string& flag, const Names& names, std::size_t width);

struct ColumnChoice {
  Result<Columns> columns;
  bool is_settled = false;   // a single row leaves no doubt
  std::string assumption{};  // to tell the user, if neither a name nor a flag decided
};

ColumnChoice choose_columns(const Names& names, std::span<const Record> records, const RowOptions& options);

}  // namespace make24::input
