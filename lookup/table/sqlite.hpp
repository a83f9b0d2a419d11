// Owning handles over SQLite.
#pragma once

#include <sqlite3.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace make24 {

struct CloseConnection {
  void operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }
};
using Connection = std::unique_ptr<sqlite3, CloseConnection>;

// Opens exactly this UTF-8 path, never a URI or a special name. Without a lock of its own: the caller keeps
// threads apart. See sqlite3_errcode for failure.
Connection connect(const std::string& path, int flags, const char* vfs = nullptr);
// The same for reading a file that nobody writes. It takes no lock, and needs no side file even in WAL mode.
Connection connect_immutable(const std::string& path);

// Empty for NULL. A blob gives its bytes.
inline std::string_view text_of(sqlite3_value* cell) {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_value_text(cell));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_value_bytes(cell))};
}

// A statement that fails to prepare gives no rows, and then reports `failed`.
class Statement {
 public:
  Statement() = default;
  Statement(sqlite3* connection, std::string_view sql);

  sqlite3_stmt* get() const { return statement_.get(); }

  void bind(int place, std::int64_t number) { sqlite3_bind_int64(get(), place, number); }
  // The text must stay unchanged while the statement runs.
  void bind(int place, std::string_view text) {
    sqlite3_bind_text(get(), place, text.empty() ? "" : text.data(), static_cast<int>(text.size()),
                      SQLITE_STATIC);
  }

  // Whether there is another row. When there is none, the statement is ready to run again.
  bool next() {
    if (!statement_) return false;
    status_ = sqlite3_step(get());
    if (status_ != SQLITE_ROW) sqlite3_reset(get());
    return status_ == SQLITE_ROW;
  }
  // Runs again from the start with the first two parameters set, as far as the first row.
  void restart(std::string_view first, std::int64_t second) {
    sqlite3_reset(get());
    bind(1, first);
    bind(2, second);
    next();
  }
  bool on_row() const { return status_ == SQLITE_ROW; }
  // Whether the rows ended in an error. sqlite3_errmsg has the cause.
  bool failed() const { return status_ != SQLITE_ROW && status_ != SQLITE_DONE; }

  // Valid until the next row.
  sqlite3_value* cell(int column) const { return sqlite3_column_value(get(), column); }
  bool is_null(int column) const { return sqlite3_column_type(get(), column) == SQLITE_NULL; }
  std::int64_t integer(int column) const { return sqlite3_column_int64(get(), column); }
  // Valid until the next row. Empty for NULL.
  std::string_view text(int column) const { return text_of(cell(column)); }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
  int status_ = SQLITE_ERROR;
};

// Why the connection failed, in the system's words where it has them.
std::string cause_of(sqlite3* connection);
// The same after `connect` has failed.
std::string why_not_opened(sqlite3* connection, const std::string& path);

// Runs statements for their effect. False on failure.
inline bool execute(sqlite3* connection, const std::string& sql) {
  return sqlite3_exec(connection, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
}

}  // namespace make24
