#include "table/digest.hpp"

namespace make24 {
namespace {

std::optional<Digest> digest_query(sqlite3* connection, std::string_view sql) {
  Digest digest;
  Statement rows(connection, sql);
  return digest.add_rows(rows) ? std::optional(digest) : std::nullopt;
}

}  // namespace

void Digest::add(std::string_view text) {
  absorb(2 + text.size());
  for (std::size_t start = 0; start < text.size(); start += 8) {
    std::uint64_t word = 0;
    int shift = 0;
    for (const char byte : text.substr(start, 8))
      word |= std::uint64_t{static_cast<unsigned char>(byte)} << (8 * shift++);
    absorb(word);
  }
}

bool Digest::add_rows(Statement& rows) {
  const int columns = sqlite3_column_count(rows.get());
  while (rows.next()) {
    for (int column = 0; column < columns; ++column) {
      switch (sqlite3_column_type(rows.get(), column)) {
        case SQLITE_NULL:
          add_null();
          break;
        case SQLITE_INTEGER:
          add(rows.integer(column));
          break;
        case SQLITE_TEXT:
          add(rows.text(column));
          break;
        default:
          return false;
      }
    }
  }
  return !rows.failed();
}

std::string Digest::hex() const {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[state_ >> shift & 15];
  return text;
}

std::optional<Digest> digest_head(sqlite3* connection) {
  const auto meta = digest_query(
      connection, "SELECT key, value FROM meta WHERE key NOT IN ('digest', 'seal') ORDER BY key");
  const auto rules = digest_query(connection, "SELECT key, value FROM rules ORDER BY key");
  const auto schema =
      digest_query(connection,
                   "SELECT name, sql FROM sqlite_master WHERE type IN ('table', 'view') AND"
                   " instr((SELECT ' ' || value || ' ' FROM meta WHERE key = 'objects'), ' ' || name || ' ')"
                   " ORDER BY name");
  if (!meta || !rules || !schema) return std::nullopt;
  Digest head;
  for (const Digest& part : {*meta, *rules, *schema}) head.add(part);
  return head;
}

std::optional<std::string> digest_all(sqlite3* connection, const Digest& head,
                                      std::optional<Digest> entries) {
  const auto hands = digest_query(connection, "SELECT * FROM hands ORDER BY hand");
  const auto targets = digest_query(connection, "SELECT * FROM targets ORDER BY target");
  if (!entries) entries = digest_query(connection, "SELECT * FROM entries ORDER BY hand, target, rank");
  if (!hands || !targets || !entries) return std::nullopt;
  Digest all;
  for (const Digest& part : {head, *hands, *targets, *entries}) all.add(part);
  return all.hex();
}

std::string seal(Digest head, std::string_view digest) {
  head.add(digest);
  return head.hex();
}

}  // namespace make24
