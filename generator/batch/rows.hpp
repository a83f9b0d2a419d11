// Files of many hands, or of hands and answers. README.md has the rules by which they are read.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/text_reader.hpp"
#include "make24/fraction.hpp"
#include "make24/rules.hpp"

namespace make24::input {

inline constexpr std::size_t kMostColumns = 1000;
// Enough for a reply of 1 MiB with every character escaped, or for several plain ones.
inline constexpr std::size_t kLongestRow = 8 << 20;

// What each row is read for. `values` are those that remain in a game, such as "8 1/3".
enum class Content { hands, answers, values };
enum class End { first, last };

// Nothing here tells a table from a game without one, so a file reads the same in both.
struct RowOptions {
  Rules rules;  // what a hand looks like
  Content content = Content::hands;
  // A header or JSON key, or a number from 1. Hands and answers may take several: "2-5" or "a,b,c,d".
  std::optional<std::string> hand_column{};
  std::optional<std::string> answer_column{};
  std::optional<std::string> target_column{};
  std::optional<std::string> hand{};    // of every row
  std::optional<End> target_in_hand{};  // which number of the hand's cell is the target
  bool assumes_target = true;           // a row without a target gets one that the user has not named
  Language language = Language::en;     // of what is wrong with a hand
};

// A cell of a table, or a JSON value.
struct Cell {
  enum class Kind { text, literal, list, object };  // a literal is a number, true or false; null has no text

  std::string text;  // of a list or an object: its first values, with spaces between
  Kind kind = Kind::text;
  std::string key{};  // in a JSON object
  std::vector<Cell> parts{};
  std::size_t line = 0;
  std::string_view source{};  // the JSON of a long list, while `parts` holds only its first elements

  bool is_plain() const { return kind < Kind::list; }
};

using Cells = std::vector<Cell>;
using Names = std::vector<std::string>;    // of the columns; empty if there is no header
using Indexes = std::vector<std::size_t>;  // of columns, from 0

// The rules may still exclude its hand or target.
struct Entry {
  Hand hand;
  std::vector<Fraction> values;  // in place of the hand, for Content::values
  std::optional<int> target;
};

// Where a row has what.
struct Columns {
  Indexes hand;  // one, or one for each card
  Indexes target;
  Indexes answers;
  std::vector<std::string> questions;  // in a form, the puzzle that heads each column of answers
  std::size_t width = kMostColumns;    // a row with more cells has shifted, and cannot be trusted

  bool is_form() const { return !questions.empty(); }
  bool reads(std::size_t column) const;
};

// A row of the file, once for each answer that it holds. It lasts as long as the call that it is given to.
struct Row {
  std::size_t line;
  Result<Entry> entry;
  const Names& names;
  const Cells& cells;
  const Columns& columns;
  char separator;  // of a table's cells; else a comma
  std::string_view answer{};
  std::size_t answer_column = 0;
  std::size_t item = 0;  // which element of a list the answer is, from 1; else 0
};

struct RowListener {
  std::function<void(const Row&)> row;  // it may throw to stop the reading
  std::function<void(const std::string& remark)> note;
};

// Reads to the end, and returns the number of comment lines. Throws Failure if the input is not text, and
// before the first good row if it is a broken JSON document or its columns cannot be told apart.
std::size_t read_rows(TextReader& text, const RowOptions& options, const RowListener& listener);

// "1 2 3 4", or "1 2 3 4 -> 10" where the rules leave a choice of targets.
std::string name_puzzle(const std::string& cards, int target, const Rules& rules);
std::string name_puzzle(const Hand& hand, int target, const Rules& rules);

}  // namespace make24::input
