#include "store/inserter.hpp"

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
      cells_per_statement_(kRowsPerStatement * columns_) {}

Digest Inserter::finish() {
  if (!cells_.empty()) flush();
  return digest_;
}

void Inserter::flush() {
  if (bound_.size() != cells_.size()) {
    // OR FAIL spares SQLite preparing to undo each statement.
    std::string sql = "INSERT OR FAIL INTO " + table_ + " VALUES (?";
    for (std::size_t cell = 1; cell < cells_.size(); ++cell) sql += cell % columns_ == 0 ? "),(?" : ",?";
    statement_ = Statement(connection_, sql + ")");
    bound_.assign(cells_.size(), Cell::Kind::null);
  }
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const Cell& cell = cells_[i];
    const int place = static_cast<int>(i) + 1;
    if (cell.kind == Cell::Kind::integer) {
      statement_.bind(place, cell.number);
    } else if (cell.kind == Cell::Kind::text) {
      statement_.bind(place,
                      std::string_view(text_).substr(static_cast<std::size_t>(cell.number), cell.size));
    } else if (cell.kind == Cell::Kind::blob) {
      sqlite3_bind_blob(statement_.get(), place, text_.data() + cell.number, static_cast<int>(cell.size),
                        SQLITE_STATIC);
    } else if (bound_[i] != Cell::Kind::null) {
      sqlite3_bind_null(statement_.get(), place);
    }
    bound_[i] = cell.kind;
  }
  if (statement_.next() || statement_.failed()) throw WriteError(connection_);
  cells_.clear();
  text_.clear();
}

}  // namespace make24
