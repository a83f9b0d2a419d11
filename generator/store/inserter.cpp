#include "store/inserter.hpp"

#include <algorithm>

namespace make24 {
namespace {

// More would make the statement slow to prepare, which the classic table would notice.
constexpr int kRowsPerStatement = 24;

}  // namespace

WriteError::WriteError(sqlite3* connection) : std::runtime_error(cause_of(connection)) {}

Inserter::Inserter(sqlite3* connection, const std::string& table, int columns)
    : connection_(connection),
      last_place_(kRowsPerStatement * columns),
      cells_(static_cast<std::size_t>(last_place_)) {
  // OR FAIL spares SQLite preparing to undo each statement.
  std::string sql = "INSERT OR FAIL INTO " + table + " VALUES (?";
  for (int cell = 1; cell < last_place_; ++cell) sql += cell % columns == 0 ? "),(?" : ",?";
  statement_ = Statement(connection, sql + ")");
  if (statement_.get() == nullptr) throw WriteError(connection);
}

void Inserter::add(std::string_view text) {
  digest_.add(text);
  statement_.bind(place_, {hold(text), text.size()});
  advance();
}

void Inserter::add_blob(std::string_view bytes) {
  digest_.add_blob(bytes);
  sqlite3_bind_blob(statement_.get(), place_, hold(bytes), static_cast<int>(bytes.size()), SQLITE_STATIC);
  advance();
}

Digest Inserter::finish() {
  // The statement stops at a row that starts with NULL, and OR FAIL keeps the rows before it.
  sqlite3_bind_null(statement_.get(), place_);
  statement_.next();
  if (sqlite3_extended_errcode(connection_) != SQLITE_CONSTRAINT_NOTNULL) throw WriteError(connection_);
  return digest_;
}

const char* Inserter::hold(std::string_view bytes) {
  Cell& held = cell();
  held.kind = Cell::Kind::bytes;
  if (held.bytes.size() < bytes.size()) held.bytes.resize(bytes.size());
  std::ranges::copy(bytes, held.bytes.begin());
  return held.bytes.data();
}

void Inserter::flush() {
  if (statement_.next() || statement_.failed()) throw WriteError(connection_);
  place_ = 1;
}

}  // namespace make24
