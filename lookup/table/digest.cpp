#include "table/digest.hpp"

namespace make24 {
namespace {

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    word |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  return word;
}

std::optional<Digest> digest_query(sqlite3* connection, std::string_view sql) {
  Digest digest;
  Statement rows(connection, sql);
  return digest.add_rows(rows) ? std::optional(digest) : std::nullopt;
}

}  // namespace

void Digest::add(std::string_view text) {
  absorb(2 + text.size());
  for (; text.size() >= 8; text.remove_prefix(8)) absorb(little_endian(text.substr(0, 8)));
  if (!text.empty()) absorb(little_endian(text));
}

bool Digest::add_rows(Statement& rows) {
  const int columns = sqlite3_column_count(rows.get());
  while (rows.next()) {
    for (int column = 0; column < columns; ++column) {
      sqlite3_value* cell = sqlite3_column_value(rows.get(), column);
      switch (sqlite3_value_type(cell)) {
        case SQLITE_NULL:
          add_null();
          break;
        case SQLITE_INTEGER:
          add(sqlite3_value_int64(cell));
          break;
        case SQLITE_TEXT:
          add(text_of(cell));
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
                                      std::optional<RowDigests> rows) {
  if (!rows) {
    const auto hands = digest_query(connection, "SELECT * FROM hands ORDER BY hand");
    const auto targets = digest_query(connection, "SELECT * FROM targets ORDER BY target");
    const auto entries = digest_query(connection, "SELECT * FROM entries ORDER BY hand, target, rank");
    if (!hands || !targets || !entries) return std::nullopt;
    rows = {*hands, *targets, *entries};
  }
  Digest all;
  all.add(head);
  for (const Digest& part : *rows) all.add(part);
  return all.hex();
}

std::string seal(Digest head, std::string_view digest) {
  head.add(digest);
  return head.hex();
}

}  // namespace make24
