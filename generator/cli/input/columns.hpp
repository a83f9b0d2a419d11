// Finding the hand, the target and the answer among a table's columns.
#pragma once

#include <span>

#include "cli/input/cells.hpp"

namespace make24 {

// Counted from 0.
struct RowColumns {
  std::vector<std::size_t> hand;  // one, or one for each card
  std::optional<std::size_t> target;
  std::optional<std::size_t> answer;
  std::size_t most_cells = kMostColumns;  // a row with more has shifted, and cannot be trusted
};

struct ColumnChoice {
  Result<RowColumns> columns = RowColumns();
  std::size_t hands = 0;  // how many of the rows hold one, even if the choice is ambiguous
  bool card_per_column = false;
  bool firm = false;       // more rows are unlikely to change it
  std::string assumption;  // to tell the user, if neither a name nor a flag decided
};

// The header may be empty.
ColumnChoice choose_columns(const Cells& header, std::span<const Cells> rows, const BatchOptions& options);
Result<BatchRow> read_cells(const Cells& cells, const RowColumns& columns, const Rules& rules);
// The commonest number of cells in a row; of equals, the least above one.
std::size_t usual_width(std::span<const Cells> rows);

}  // namespace make24
