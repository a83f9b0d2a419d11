// The digest of a table's contents, as data/README.md specifies it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/mix.hpp"
#include "table/sqlite.hpp"

namespace make24 {

class Digest {
 public:
  void add_null() { absorb(0); }
  void add(std::int64_t number) {
    absorb(1);
    absorb(static_cast<std::uint64_t>(number));
  }
  void add(std::string_view text);
  void add(const Digest& inner) { absorb(inner.state_); }
  // Every cell of every row. False if SQLite fails, or a cell is neither NULL, an integer nor text.
  bool add_rows(Statement& rows);

  std::string hex() const;

 private:
  void absorb(std::uint64_t word) { state_ = mix((state_ + 0x9E3779B97F4A7C15) ^ word); }

  std::uint64_t state_ = 0;
};

// These are empty when the file cannot be read.

// Of the versions, the rules and the SQL of the file's own tables and views: a few pages.
std::optional<Digest> digest_head(sqlite3* connection);
// Of `hands`, `targets` and `entries`.
using RowDigests = std::array<Digest, 3>;
// Of the head and every row. A writer that has digested the rows as it went can save reading them again.
std::optional<std::string> digest_all(sqlite3* connection, const Digest& head,
                                      std::optional<RowDigests> rows = std::nullopt);
// Ties the stored digest to the head, so that both can be trusted without reading the rows.
std::string seal(Digest head, std::string_view digest);

}  // namespace make24
