#include "support/rows.hpp"

#include <algorithm>

#include "support/failure.hpp"

namespace make24 {

void for_each_row(const Table& table, const std::string& sql,
                  const std::function<void(const Statement&)>& visit, Depth reads) {
  or_throw(check_table(table, reads));
  const Session session(table);
  Statement rows(session.connection(), sql);
  while (rows.next()) visit(rows);
  if (rows.failed()) throw Failure(session.failure().message);
}

std::vector<Hand> hands_in_numeric_order(const Table& table) {
  std::vector<Hand> hands = or_throw(table.hands());
  std::sort(hands.begin(), hands.end());
  return hands;
}

}  // namespace make24
