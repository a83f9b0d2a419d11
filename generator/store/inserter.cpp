#include "store/inserter.hpp"

namespace make24 {

// More would make the statement slow to prepare, which the classic table would notice.
constexpr int kRowsPerStatement = 24;

Inserter::Inserter(sqlite3* connection, const std::string& table, int columns)
    : connection_(connection), columns_(columns), bytes_(kRowsPerStatement * columns + 1) {
  // OR FAIL spares SQLite preparing to undo each statement.
  std::string sql = "INSERT OR FAIL INTO " + table + " SELECT ?";
  for (int cell = 1; cell < kRowsPerStatement * columns; ++cell)
    sql += cell % columns == 0 ? " UNION ALL SELECT ?" : ",?";
  statement_ = Statement(connection, sql + " LIMIT ?");
  if (statement_.get() == nullptr) throw WriteError(connection);
  statement_.bind(kRowsPerStatement * columns + 1, kRowsPerStatement);
}

void Inserter::add_nulls(int count) {
  for (int i = 0; i < count; ++i) {
    sqlite3_bind_null(statement_.get(), next_place());
    digest_.add_null();
  }
}

void Inserter::add(std::int64_t number) {
  statement_.bind(next_place(), number);
  digest_.add(number);
}

void Inserter::add(std::string_view text) {
  const int place = next_place();
  statement_.bind(place, bytes_[place] = text);
  digest_.add(text);
}

void Inserter::add_blob(std::string_view bytes) {
  const int place = next_place();
  const std::string& held = bytes_[place] = bytes;
  sqlite3_bind_blob64(statement_.get(), place, held.data(), held.size(), SQLITE_STATIC);
  digest_.add_blob(bytes);
}

Digest Inserter::finish() {
  statement_.bind(kRowsPerStatement * columns_ + 1, bound_ / columns_);
  insert();
  return digest_;
}

int Inserter::next_place() {
  if (bound_ == kRowsPerStatement * columns_) insert();
  return ++bound_;
}

void Inserter::insert() {
  if (statement_.next() || statement_.failed()) throw WriteError(connection_);
  bound_ = 0;
}

}  // namespace make24
