// The hashes of a table's contents, as data/FORMAT.md specifies them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/base/mix.hpp"
#include "table/sqlite.hpp"

namespace make24 {

class Digest {
 public:
  void absorb(std::uint64_t word) { state_ = mix((state_ + kGamma) ^ word); }

  void add_null() { absorb(0); }
  void add(std::int64_t number) {
    absorb(1);
    absorb(static_cast<std::uint64_t>(number));
  }
  void add(std::string_view text);
  void add_blob(std::string_view bytes);
  void add(const Digest& inner) { absorb(inner.state_); }

  std::string hex() const;
  // The low 32 bits, with a sign, so that SQLite stores them in four bytes.
  std::int64_t checksum() const { return static_cast<std::int32_t>(state_); }

 private:
  std::uint64_t state_ = 0;
};

inline constexpr std::string_view kRulesSql = "SELECT key, value FROM rules ORDER BY key";
inline constexpr std::string_view kHandListSql = "SELECT hand FROM hands ORDER BY hand";
// Whether a row of sqlite_master is one that the generator wrote.
inline constexpr std::string_view kIsOursSql =
    "instr((SELECT ' ' || value || ' ' FROM meta WHERE key = 'objects'), ' ' || name || ' ')";

// These three are empty when the file cannot be read.
std::optional<Digest> digest_query(sqlite3* connection, std::string_view sql);
// Of the versions, the rules and the SQL of the file's own tables and views: a few pages.
std::optional<Digest> digest_head(sqlite3* connection);

struct StoredTable {
  std::string_view name;
  std::string_view key;  // the columns of its primary key
};
// One for each table.
std::optional<std::vector<Digest>> digest_tables(sqlite3* connection, std::span<const StoredTable> tables);

// Combines the hashes of the parts, in order, after the head's if that is given.
std::string combine(std::span<const Digest> parts, const std::optional<Digest>& head = std::nullopt);
// Ties the stored digest to the head, so that both can be trusted without reading the rows.
std::string seal(Digest head, std::string_view digest);

}  // namespace make24
