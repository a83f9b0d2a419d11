// Fast appending of rows to one SQL table.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "make24/fraction.hpp"
#include "table/digest.hpp"

namespace make24 {

// The last error of a connection that was being written, in the system's words where it has them.
struct WriteError : std::runtime_error {
  explicit WriteError(sqlite3* connection) : std::runtime_error(cause_of(connection)) {}
};

inline Digest or_throw(const std::optional<Digest>& hash, sqlite3* connection) {
  return hash ? *hash : throw WriteError(connection);
}

// Takes cells in row order, and inserts many rows with each statement, which is about three times as fast as
// one.
class Inserter {
 public:
  Inserter(sqlite3* connection, const std::string& table, int columns);

  void add_nulls(int count) {
    for (int i = 0; i < count; ++i) {
      digest_.add_null();
      if (next_differs(SQLITE_NULL, 0)) sqlite3_bind_null(statement_.get(), bound_);
    }
  }
  void add(std::int64_t number) {
    digest_.add(number);
    if (next_differs(SQLITE_INTEGER, number)) statement_.bind(bound_, number);
  }
  void add(std::string_view text);
  void add_blob(std::string_view bytes);
  void add(Fraction value) { value.is_whole() ? add(value.numerator()) : add(to_string(value)); }
  template <typename T>
  void add(const std::optional<T>& figure) {
    figure ? add(*figure) : add_nulls(1);
  }
  template <typename... Cells>
  void add_cells(const Cells&... cells) {
    (add(cells), ...);
  }

  // Inserts the rows that are still waiting, and returns the digest of them all.
  Digest finish();

 private:
  // More would make the statement slow to prepare, which the classic table would notice.
  static constexpr int kRowsPerStatement = 24;

  // What a parameter of the statement holds. SQLite does not copy the bytes.
  struct Cell {
    std::pair<int, std::int64_t> type_and_number{SQLITE_NULL, 0};
    std::string bytes;
  };

  // Moves to the next parameter, and says whether it needs binding: much of a row repeats an earlier one.
  bool next_differs(int type, std::int64_t number) {
    if (bound_ == parameters_) insert();
    return std::exchange(cells_[++bound_].type_and_number, {type, number}) != std::pair(type, number);
  }
  void insert();

  sqlite3* connection_;
  int columns_;
  int parameters_ = kRowsPerStatement * columns_;  // before that of the LIMIT
  int bound_ = 0;
  std::vector<Cell> cells_;
  Statement statement_;
  Digest digest_;
};

}  // namespace make24
