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
    store({Cell::Kind::null, 0, 0});
  }
  void add(std::int64_t number) {
    digest_.add(number);
    store({Cell::Kind::integer, 0, number});
  }
  void add(std::string_view text) {
    digest_.add(text);
    store_bytes(Cell::Kind::text, text);
  }
  void add_blob(std::string_view bytes) {
    digest_.add_blob(bytes);
    store_bytes(Cell::Kind::blob, bytes);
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
    enum class Kind { null, integer, text, blob } kind;
    std::uint32_t size;
    std::int64_t number;  // of text or a blob: where it starts
  };

  void store(Cell cell) {
    cells_.push_back(cell);
    if (cells_.size() == cells_per_statement_) flush();
  }
  void store_bytes(Cell::Kind kind, std::string_view bytes) {
    text_ += bytes;
    store({kind, static_cast<std::uint32_t>(bytes.size()),
           static_cast<std::int64_t>(text_.size() - bytes.size())});
  }
  void flush();

  sqlite3* connection_;
  std::string table_;
  std::size_t columns_;
  std::size_t cells_per_statement_;
  Statement statement_;
  std::vector<Cell::Kind> bound_;  // what the statement's parameters hold now
  std::vector<Cell> cells_;
  std::string text_;
  Digest digest_;
};

}  // namespace make24
