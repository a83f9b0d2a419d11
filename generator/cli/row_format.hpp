// How `query` and `compare` print their rows.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "support/align.hpp"
#include "support/escape.hpp"

namespace make24::cli {

struct RowFormat {
  enum class Kind { table, csv, json };

  Kind kind;
  CsvStyle style;
};

// --format, its short forms --csv and --json, and --raw.
std::vector<Flag> row_format_flags();
// Throws Failure if the flags disagree.
RowFormat chosen_row_format(const Arguments& arguments);

// A number is one that is aligned to the right.
using Cell = AlignedRows::Cell;
// One line on standard output.
void print_csv_row(const std::vector<Cell>& cells, CsvStyle style);

}  // namespace make24::cli
