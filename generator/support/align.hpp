// Aligned tables for a terminal.
#pragma once

#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

// With \xNN for each byte of a control character or of broken UTF-8, which a terminal might obey.
std::string printable(std::string_view text);

// The places that printable text takes on a terminal: two for a Chinese character, none for an accent.
std::size_t width_of(const std::string& text);

// The first rows set the widths; the rest are streamed, so memory does not grow with their number.
class AlignedRows {
 public:
  struct Cell {
    std::string text;  // any; it is made printable
    bool right = false;
  };

  // A heading is aligned as the cells below it.
  AlignedRows(std::ostream& out, const std::vector<std::string>& headings);

  // One cell for each heading. In a row with fewer, the last cell runs across the columns that are left.
  void add(std::vector<Cell> row);
  // Prints what is held back. Call it after the last row.
  void flush();

 private:
  void print(const std::vector<Cell>& row) const;

  std::ostream& out_;
  std::vector<std::size_t> widths_;
  std::vector<std::vector<Cell>> held_;
};

}  // namespace make24
