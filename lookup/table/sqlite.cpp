#include "table/sqlite.hpp"

#include <system_error>

#include "table/base/text.hpp"

namespace make24 {

Connection connect(const std::string& path, int flags, const char* vfs) {
  const bool special = path.starts_with("file:") || path.starts_with(':');
  sqlite3* connection = nullptr;
  sqlite3_open_v2((special ? "./" + path : path).c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, vfs);
  return Connection(connection);
}

Connection connect_immutable(const std::string& path) {
  std::string uri = path.starts_with(':') ? "file:./" : "file:";
  for (const char& byte : path) uri += "%" + to_hex({&byte, 1});
  sqlite3* connection = nullptr;
  sqlite3_open_v2((uri + "?immutable=1").c_str(), &connection,
                  SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  return Connection(connection);
}

std::string cause_of(sqlite3* connection) {
  const int code = sqlite3_errcode(connection);
  if (code == SQLITE_FULL) return "the disk is full";
  if (code != SQLITE_IOERR && code != SQLITE_CANTOPEN) return sqlite3_errmsg(connection);
  int system = sqlite3_system_errno(connection);
  if (system == 0 && code == SQLITE_IOERR)
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &system);
  return system != 0 ? std::system_category().message(system) : sqlite3_errstr(code);
}

std::string why_not_opened(sqlite3* connection, const std::string& path) {
  // SQLite must also fit the name of the journal.
  constexpr std::size_t kSuffix = sizeof("-journal") - 1;
  constexpr int kLongest = 65536;
  sqlite3_vfs* system = sqlite3_vfs_find(nullptr);
  std::string full(kLongest, '\0');
  if (system->xFullPathname != nullptr)
    system->xFullPathname(system, path.c_str(), kLongest - 1, full.data());
  if (full.find('\0') + kSuffix <= static_cast<std::size_t>(system->mxPathname)) return cause_of(connection);
  return "its full path is too long for SQLite, whose limit is " + std::to_string(system->mxPathname) +
         " bytes with the ending of a side file. Use a folder with a shorter path";
}

Statement::Statement(sqlite3* connection, std::string_view sql) {
  sqlite3_stmt* prepared = nullptr;
  sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr);
  statement_.reset(prepared);
}

}  // namespace make24
