// How `query` and `compare` print their rows.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "support/align.hpp"
#include "support/csv.hpp"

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

using Cell = AlignedRows::Cell;

}  // namespace make24::cli
