#include "support/rows.hpp"

#include "support/failure.hpp"
#include "table/source.hpp"

namespace make24 {

void for_each_row(const Table& table, const std::string& sql,
                  const std::function<void(const Statement&)>& visit) {
  Table::Source& source = table.source();
  const std::lock_guard lock(source.mutex);
  Statement rows(source.connection.get(), sql);
  while (rows.next()) visit(rows);
  if (rows.failed()) throw Failure(source.failure().message);
}

}  // namespace make24
