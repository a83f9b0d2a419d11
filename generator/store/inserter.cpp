#include "store/inserter.hpp"

namespace make24 {

Inserter::Inserter(sqlite3* connection, const std::string& table, int columns)
    : connection_(connection), columns_(columns), cells_(parameters_ + 1) {
  // OR FAIL spares SQLite preparing to undo each statement.
  std::string sql = "INSERT OR FAIL INTO " + table + " SELECT ?";
  for (int cell = 1; cell < parameters_; ++cell) sql += cell % columns == 0 ? " UNION ALL SELECT ?" : ",?";
  statement_ = Statement(connection, sql + " LIMIT ?");
  if (statement_.get() == nullptr) throw WriteError(connection);
  statement_.bind(parameters_ + 1, kRowsPerStatement);
}

void Inserter::add(std::string_view text) {
  digest_.add(text);
  if (next_differs(SQLITE_TEXT, std::ssize(text)) || cells_[bound_].bytes != text)
    statement_.bind(bound_, cells_[bound_].bytes = text);
}

void Inserter::add_blob(std::string_view bytes) {
  digest_.add_blob(bytes);
  next_differs(SQLITE_BLOB, 0);
  const std::string& held = cells_[bound_].bytes = bytes;
  sqlite3_bind_blob64(statement_.get(), bound_, held.data(), held.size(), SQLITE_STATIC);
}

Digest Inserter::finish() {
  statement_.bind(parameters_ + 1, bound_ / columns_);
  insert();
  return digest_;
}

void Inserter::insert() {
  if (statement_.next() || statement_.failed()) throw WriteError(connection_);
  bound_ = 0;
}

}  // namespace make24
