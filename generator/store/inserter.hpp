// Fast appending of rows to one SQL table.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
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

  void add_nulls(int count);
  void add(std::int64_t number);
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
  int next_place();
  void insert();

  sqlite3* connection_;
  int columns_;
  int bound_ = 0;
  std::vector<std::string> bytes_;  // of each parameter, since SQLite does not copy them
  Statement statement_;
  Digest digest_;
};

}  // namespace make24
