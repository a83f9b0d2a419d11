// Reading a table's views and hands.
#pragma once

#include <functional>
#include <string>

#include "table/access.hpp"

namespace make24 {

// Visits each row of one of our own queries, after checking the file as deep as the query `reads`. Throws
// Failure on damage. `visit` must not use the table.
void for_each_row(const Table& table, const std::string& sql,
                  const std::function<void(const Statement&)>& visit, Depth reads = Depth::rows);

// 1 1 1 2 before 1 1 1 10, which the table's own order of text reverses. Throws Failure on damage.
std::vector<Hand> hands_in_numeric_order(const Table& table);

}  // namespace make24
