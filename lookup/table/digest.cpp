#include "table/digest.hpp"

#include <bit>
#include <cstring>

namespace make24 {
namespace {

// Visits the bytes as little-endian words, the last one padded with zeros.
template <typename Visit>
void for_each_word(std::string_view bytes, Visit visit) {
  if (std::endian::native == std::endian::little && bytes.size() >= 8) {
    const auto word_at = [&](std::size_t start) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[start], 8);
      return word;
    };
    std::size_t done = 0;
    for (; done + 8 < bytes.size(); done += 8) visit(word_at(done));
    // The last eight bytes, less those that the word before has had.
    return visit(word_at(bytes.size() - 8) >> 8 * (done + 8 - bytes.size()));
  }
  while (!bytes.empty()) {
    const std::string_view part = bytes.substr(0, 8);
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < part.size(); ++i)
      word |= std::uint64_t{static_cast<unsigned char>(part[i])} << (8 * i);
    visit(word);
    bytes.remove_prefix(part.size());
  }
}

}  // namespace

void Digest::add(std::string_view text) {
  absorb(2 + text.size());
  for_each_word(text, [&](std::uint64_t word) { absorb(word); });
}

// Blobs are long. No term of this sum waits for the one before, so it is several times as fast as absorbing.
void Digest::add_blob(std::string_view bytes) {
  std::uint64_t sum = 0;
  std::uint64_t offset = 0;
  for_each_word(bytes, [&](std::uint64_t word) { sum += mix(word + (offset += kGamma)); });
  absorb(2 + bytes.size());
  absorb(sum);
}

std::string Digest::hex() const {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[state_ >> shift & 15];
  return text;
}

std::optional<Digest> digest_query(sqlite3* connection, std::string_view sql) {
  Digest digest;
  Statement rows(connection, sql);
  const int columns = sqlite3_column_count(rows.get());
  while (rows.next()) {
    for (int column = 0; column < columns; ++column) {
      sqlite3_value* cell = rows.cell(column);
      const int type = sqlite3_value_type(cell);
      if (type == SQLITE_FLOAT) return std::nullopt;  // no table holds one
      if (type == SQLITE_NULL) digest.add_null();
      if (type == SQLITE_INTEGER) digest.add(sqlite3_value_int64(cell));
      if (type == SQLITE_TEXT) digest.add(text_of(cell));
      if (type == SQLITE_BLOB) digest.add_blob(text_of(cell));
    }
  }
  return rows.failed() ? std::nullopt : std::optional(digest);
}

std::optional<Digest> digest_head(sqlite3* connection) {
  const auto meta = digest_query(
      connection, "SELECT key, value FROM meta WHERE key NOT IN ('digest', 'seal') ORDER BY key");
  const auto rules = digest_query(connection, kRulesSql);
  const auto schema =
      digest_query(connection, "SELECT name, sql FROM sqlite_master WHERE type IN ('table', 'view') AND " +
                                   std::string(kIsOursSql) + " ORDER BY name");
  if (!meta || !rules || !schema) return std::nullopt;
  Digest head;
  for (const Digest& part : {*meta, *rules, *schema}) head.add(part);
  return head;
}

std::optional<std::vector<Digest>> digest_tables(sqlite3* connection, std::span<const StoredTable> tables) {
  std::vector<Digest> digests;
  for (const auto& [name, key] : tables) {
    const std::optional<Digest> digest =
        digest_query(connection, std::string("SELECT * FROM ").append(name).append(" ORDER BY ").append(key));
    if (!digest) return std::nullopt;
    digests.push_back(*digest);
  }
  return digests;
}

std::string combine(std::span<const Digest> parts, const std::optional<Digest>& head) {
  Digest all;
  if (head) all.add(*head);
  for (const Digest& part : parts) all.add(part);
  return all.hex();
}

std::string seal(Digest head, std::string_view digest) {
  head.add(digest);
  return head.hex();
}

}  // namespace make24
