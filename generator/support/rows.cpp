#include "support/rows.hpp"

#include <algorithm>

#include "support/failure.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

// How much of the file must be right for the query's rows to be right.
Depth depth_of(Table::Source& source, const std::string& sql) {
  struct Watch {
    std::string_view puzzles;
    Depth depth;
  } watch{stored_tables(source.layout, source.rules.keep).back().name, Depth::summaries};
  const auto note = [](void* data, int action, const char* table, const char*, const char*, const char*) {
    Watch& seen = *static_cast<Watch*>(data);
    if (action == SQLITE_READ && table != nullptr && table == seen.puzzles) seen.depth = Depth::rows;
    return SQLITE_OK;
  };
  const std::lock_guard lock(source.mutex);
  if (source.depth >= Depth::rows) return source.depth;
  sqlite3_set_authorizer(source.connection.get(), note, &watch);
  const Statement prepared(source.connection.get(), sql);
  sqlite3_set_authorizer(source.connection.get(), nullptr, nullptr);
  return watch.depth;
}

}  // namespace

void for_each_row(const Table& table, const std::string& sql,
                  const std::function<void(const Statement&)>& visit) {
  Table::Source& source = table.source();
  if (source.layout > 1) or_throw(source.check(depth_of(source, sql)));
  const std::lock_guard lock(source.mutex);
  Statement rows(source.connection.get(), sql);
  while (rows.next()) visit(rows);
  if (rows.failed()) throw Failure(source.failure().message);
}

std::vector<Hand> hands_in_numeric_order(const Table& table) {
  std::vector<Hand> hands = or_throw(table.hands());
  std::sort(hands.begin(), hands.end());
  return hands;
}

}  // namespace make24
