// Fast appending of rows to one SQL table.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "table/digest.hpp"
#include "table/sqlite.hpp"

namespace make24 {

// The last error of a connection that was being written, in the system's words where it has them.
struct WriteError : std::runtime_error {
  explicit WriteError(sqlite3* connection);
};

// Takes cells in row order, and inserts many rows with each statement, which is about three times as fast as
// one.
class Inserter {
 public:
  Inserter(sqlite3* connection, std::string table, int columns);

  void add_null() {
    digest_.add_null();
    hold(SQLITE_NULL, 0);
  }
  void add(std::int64_t number) {
    digest_.add(number);
    hold(SQLITE_INTEGER, number);
  }
  void add(std::string_view text) {
    digest_.add(text);
    hold_bytes(SQLITE_TEXT, text);
  }
  void add_blob(std::string_view bytes) {
    digest_.add_blob(bytes);
    hold_bytes(SQLITE_BLOB, bytes);
  }
  template <typename T>
  void add(const std::optional<T>& figure) {
    figure ? add(static_cast<std::int64_t>(*figure)) : add_null();
  }
  template <typename... Cells>
  void add_cells(const Cells&... cells) {
    (add(cells), ...);
  }

  // Inserts the rows that are still waiting, and returns the digest of them all.
  Digest finish();

 private:
  struct Cell {
    int type;
    std::int64_t value;  // a number, or how many of `bytes_` are its own
  };

  void hold(int type, std::int64_t value) {
    cells_[held_++] = {type, value};
    if (held_ == cells_.size()) flush();
  }
  void hold_bytes(int type, std::string_view bytes) {
    bytes_ += bytes;
    hold(type, std::ssize(bytes));
  }
  void flush();

  sqlite3* connection_;
  std::string table_;
  std::size_t columns_;
  std::vector<Cell> cells_;  // as many as a statement takes
  std::size_t held_ = 0;
  std::string bytes_;
  std::vector<Cell> bound_;  // what the statement was last given
  Statement statement_;
  Digest digest_;
};

}  // namespace make24
