// Finding the hand, the target and the answer among a table's columns.
#pragma once

#include <span>

#include "batch/cells.hpp"

namespace make24::input {

// What a column's name says. A `card` is one of card1, card2, ...; a `solution` may be the answer or the key.
enum class Role { unknown, hand, card, target, answer, solution, pupil, other };

Role role_of(std::string_view name);
// A column about another one, as "Name [Score]" and "Points - Name" are, has the role `other`.
std::vector<Role> roles_of(const Names& names);
// Whether a flag's value has this name.
bool is_flagged(const std::optional<std::string>& flag, std::string_view name);
// Whether no cell is a number or a hand.
bool is_all_words(const Cells& cells, const RowOptions& options);
// Whether the cells name a hand, its cards, a target or an answer, and hold no hand.
bool is_known_header(const Cells& cells, const RowOptions& options);
// The columns that a flag's value means: a name, a number from 1, a range of numbers, or a list of these.
// Throws Failure.
Indexes find_columns(std::string_view value, const std::string& flag, const Names& names, std::size_t width);
// "in column 2 ('x') or in columns 3-6".
std::string places(std::span<const Indexes> all, const Names& names);

// The puzzle in a form's header, such as "1 2 3 4 -> 10" in "2. Make 10 from 1 2 3 4".
struct Question {
  std::string puzzle;  // empty if the header holds no hand
  bool is_clear;       // every other number in it is accounted for
};
// `number` is its place among the questions, from 1.
Question question_in(std::string_view header, const RowOptions& options, std::size_t number = 1);
// Who filled in this row of a form.
std::string pupil_of(const Row& row);

struct ColumnChoice {
  Result<Columns> columns;
  bool is_settled = false;   // a single row leaves no doubt
  std::string assumption{};  // to tell the user, if neither a name nor a flag decided
};

ColumnChoice choose_columns(const Names& names, std::span<const Record> records, const RowOptions& options);

}  // namespace make24::input
