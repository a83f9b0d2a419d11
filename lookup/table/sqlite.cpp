#include "table/sqlite.hpp"

namespace make24 {

Connection connect(const std::string& path, int flags, const char* vfs) {
  const bool special = path.starts_with("file:") || path.starts_with(':');
  sqlite3* connection = nullptr;
  sqlite3_open_v2((special ? "./" + path : path).c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, vfs);
  return Connection(connection);
}

Statement::Statement(sqlite3* connection, std::string_view sql) {
  sqlite3_stmt* prepared = nullptr;
  sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
  statement_.reset(prepared);
}

}  // namespace make24
