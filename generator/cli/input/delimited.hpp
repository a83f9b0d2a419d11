// Cutting CSV and its relatives into cells.
#pragma once

#include "cli/input/cells.hpp"
#include "cli/input/line_queue.hpp"

namespace make24 {

// As a delimiter: the line is one cell.
inline constexpr char kWholeLine = '\n';

struct Record {
  std::size_t line = 0;
  std::size_t lines = 1;  // more if a quoted cell has line breaks
  // Trimmed, and without the empty ones at the end. A blank line or a comment has none.
  Result<Cells> cells = Cells();
};

// The record that starts at a line which the queue has. One whose quote is never closed is an error of one
// line, so that it does not take the rows below with it.
Record split_record(LineQueue& queue, std::size_t ahead, char delimiter);

}  // namespace make24
