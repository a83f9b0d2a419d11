#include "store/inserter.hpp"

#include <utility>

namespace make24 {
namespace {

// More would make the statement slow to prepare, which the classic table would notice.
constexpr std::size_t kRowsPerStatement = 24;

}  // namespace

WriteError::WriteError(sqlite3* connection) : std::runtime_error(cause_of(connection)) {}

Inserter::Inserter(sqlite3* connection, std::string table, int columns)
    : connection_(connection),
      table_(std::move(table)),
      columns_(static_cast<std::size_t>(columns)),
      cells_(kRowsPerStatement * columns_) {}

Digest Inserter::finish() {
  cells_.resize(held_);
  if (held_ > 0) flush();
  return digest_;
}

void Inserter::flush() {
  if (cells_.size() != bound_.size()) {
    // OR FAIL spares SQLite preparing to undo each statement.
    std::string sql = "INSERT OR FAIL INTO " + table_ + " VALUES (?";
    for (std::size_t cell = 1; cell < cells_.size(); ++cell) sql += cell % columns_ == 0 ? "),(?" : ",?";
    statement_ = Statement(connection_, sql + ")");
    if (statement_.get() == nullptr) throw WriteError(connection_);
    bound_.assign(cells_.size(), {SQLITE_NULL, 0});
  }
  const char* bytes = bytes_.data();
  for (int place = 1; const auto& [type, value] : cells_) {
    const Cell& before = bound_[static_cast<std::size_t>(place - 1)];
    if (type == SQLITE_TEXT || type == SQLITE_BLOB) {
      type == SQLITE_TEXT
          ? sqlite3_bind_text(statement_.get(), place, bytes, static_cast<int>(value), SQLITE_STATIC)
          : sqlite3_bind_blob(statement_.get(), place, bytes, static_cast<int>(value), SQLITE_STATIC);
      bytes += value;
    } else if (type != before.type || value != before.value) {  // much of a row repeats
      type == SQLITE_NULL ? sqlite3_bind_null(statement_.get(), place)
                          : sqlite3_bind_int64(statement_.get(), place, value);
    }
    ++place;
  }
  if (statement_.next() || statement_.failed()) throw WriteError(connection_);
  bound_.swap(cells_);
  held_ = 0;
  bytes_.clear();
}

}  // namespace make24
