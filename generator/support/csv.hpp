// CSV for a spreadsheet, or for a program.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/align.hpp"

namespace make24 {

// `guarded` is for spreadsheets: text that one would run as a formula, or turn into a date, a time or another
// spelling of a number, gets a leading apostrophe. So does a part that would be a formula if the cell were
// cut at another separator. A plain number stays a number. `raw` is for programs.
enum class CsvStyle { guarded, raw };

// A CSV cell, in quotes if it needs them.
std::string csv_text(std::string_view text, CsvStyle style = CsvStyle::guarded, char separator = ',');
// The text that `csv_text` was given, from a cell whose CSV quotes are already removed.
std::string unguarded(std::string_view cell);

// Prints rows on standard output. Excel garbles what is not ASCII unless the file starts with a byte-order
// mark, so guarded rows are held back until it is known whether one is needed.
class CsvPrinter {
 public:
  explicit CsvPrinter(CsvStyle style);
  CsvPrinter(const CsvPrinter&) = delete;
  CsvPrinter& operator=(const CsvPrinter&) = delete;
  ~CsvPrinter() { release(); }

  // A cell that is aligned to the right is a number. `raw` always has commas.
  void add(const std::vector<AlignedRows::Cell>& cells, char separator = ',');
  // Prints what is held, and every later row at once.
  void release();
  // The same, if a program at the other end of a pipe may be waiting for what is held.
  void release_to_pipe();

 private:
  CsvStyle style_;
  bool is_terminal_;
  bool is_holding_;
  std::string held_;
  std::size_t rows_held_ = 0;
};

}  // namespace make24
