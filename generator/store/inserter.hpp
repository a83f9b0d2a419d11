// Fast appending of rows to one SQL table.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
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
  // The first column must be NOT NULL.
  Inserter(sqlite3* connection, const std::string& table, int columns);

  void add_null() {
    digest_.add_null();
    if (replaces(Cell::Kind::null, 0)) sqlite3_bind_null(statement_.get(), place_);
    advance();
  }
  void add(std::int64_t number) {
    digest_.add(number);
    if (replaces(Cell::Kind::integer, number)) statement_.bind(place_, number);
    advance();
  }
  void add(std::string_view text);
  void add_blob(std::string_view bytes);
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
  // What a parameter of the statement holds. SQLite does not copy the bytes.
  struct Cell {
    enum class Kind { null, integer, bytes } kind = Kind::null;
    std::int64_t number = 0;
    std::vector<char> bytes;
  };

  Cell& cell() { return cells_[static_cast<std::size_t>(place_ - 1)]; }
  // Notes what the next parameter is to hold, and says whether that is new. Much of a row repeats.
  bool replaces(Cell::Kind kind, std::int64_t number) {
    const bool same_kind = std::exchange(cell().kind, kind) == kind;
    return std::exchange(cell().number, number) != number || !same_kind;
  }
  const char* hold(std::string_view bytes);
  void advance() {
    if (place_++ == last_place_) flush();
  }
  void flush();

  sqlite3* connection_;
  int last_place_;
  int place_ = 1;  // of the next cell
  std::vector<Cell> cells_;
  Statement statement_;
  Digest digest_;
};

}  // namespace make24
