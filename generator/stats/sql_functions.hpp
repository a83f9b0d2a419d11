#pragma once

#include <sqlite3.h>

namespace make24 {

// Adds what SQLite lacks for statistics: the aggregates `median` and `stdev`, and `COLLATE numeric`.
void add_sql_functions(sqlite3* connection);

}  // namespace make24
