// Reading a table's views.
#pragma once

#include <functional>
#include <string>

#include "make24/table.hpp"
#include "table/sqlite.hpp"

namespace make24 {

// Visits each row of one of our own queries. Throws Failure if SQLite fails: a large table is not checked
// when it is opened, so this may be the first sight of damage.
void for_each_row(const Table& table, const std::string& sql,
                  const std::function<void(const Statement&)>& visit);

}  // namespace make24
