// Files of many hands, or of hands and answers. README.md has the rules by which they are read.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "batch/text_reader.hpp"
#include "make24/fraction.hpp"
#include "make24/rules.hpp"

namespace make24::input {

inline constexpr std::size_t kMostColumns = 1000;

// What each row is read for. `values` are those that remain in a game, such as "8 1/3".
enum class Content { hands, answers, values };

struct RowOptions {
  Rules rules;                  // what a hand looks like
  bool any_card_count = false;  // a hand need not have `rules.cards` cards
  Content content = Content::hands;
  // A header or JSON key, or a number from 1. Hands and answers may take several: "2-5" or "a,b,c,d".
  std::optional<std::string> hand_column;
  std::optional<std::string> answer_column;
  std::optional<std::string> target_column;
  Language language = Language::en;  // of what is wrong with a hand
};

// A cell of a table, or a JSON value.
struct Cell {
  enum class Kind { text, literal, list, object };  // a literal is a number, true or false; null has no text

  std::string text;  // of a list or an object: its first values, with spaces between
  Kind kind = Kind::text;
  std::string key{};  // in a JSON object
  std::vector<Cell> parts{};
  std::size_t line = 0;
  bool is_taken = false;  // rows in it were answered before its end was read

  bool is_plain() const { return kind < Kind::list; }
};

using Cells = std::vector<Cell>;
using Names = std::vector<std::string>;    // of the columns; empty if there is no header
using Indexes = std::vector<std::size_t>;  // of columns, from 0

// Where a row has what.
struct Columns {
  Indexes hand;  // one, or one for each card; none in a form, where the hand heads the answer's column
  std::optional<std::size_t> target;
  Indexes answers;
  std::size_t width = kMostColumns;  // a row with more cells has shifted, and cannot be trusted

  bool is_form() const { return hand.empty() && !answers.empty(); }
};

// The rules may still exclude its hand or target.
struct Entry {
  Hand hand;
  std::vector<Fraction> values;  // in place of the hand, for Content::values
  std::optional<int> target;
};

// A row of the file, once for each answer that it holds. It lasts as long as the call that it is given to.
struct Row {
  std::size_t line;
  Result<Entry> entry;
  const Names& names;
  const Cells& cells;
  const Columns& columns;
  std::string_view answer{};
  std::size_t answer_column = 0;
  std::size_t item = 0;  // which element of a list the answer is, from 1; else 0
};

struct RowListener {
  std::function<void(const Row&)> row;  // it may throw to stop the reading
  std::function<void(const std::string& remark)> note;
};

// Reads to the end in constant memory, and returns the number of comment lines. Throws Failure if the input
// is not text or cannot be read, and before the first good row if its columns cannot be told apart.
std::size_t read_rows(TextReader& text, const RowOptions& options, const RowListener& listener);

// "1 2 3 4", or "1 2 3 4 -> 10" where the rules leave a choice of targets.
std::string name_puzzle(const std::string& cards, int target, const Rules& rules);
std::string name_puzzle(const Hand& hand, int target, const Rules& rules);

}  // namespace make24::input
