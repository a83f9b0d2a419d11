#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "table/access.hpp"

namespace make24 {

// Adds what SQLite lacks for statistics: the aggregates `median` and `stdev`, and `COLLATE numeric`.
void add_sql_functions(sqlite3* connection);

// A user's SQL, which may only read. The table must outlive it, and waits while it exists.
class Query {
 public:
  // `target` is the value of the parameter :target. Throws Failure unless the text is one statement that
  // reads.
  Query(const Table& table, const std::string& sql, std::optional<int> target);

  // Made distinct, so that they can be keys.
  std::vector<std::string> column_names() const;
  // Names the views and columns that it reads and that the table cannot fill. Empty if there are none.
  std::string warning() const;
  // The next row, or null at the end. Throws Failure.
  const Statement* next();

 private:
  struct RemoveAuthorizer {
    void operator()(sqlite3* connection) const { sqlite3_set_authorizer(connection, nullptr, nullptr); }
  };

  static int authorize(void* self, int action, const char* first, const char* second, const char* database,
                       const char* view);
  void bind_parameters(std::optional<int> target);
  [[noreturn]] void fail() const;

  const Rules& rules_;
  Session session_;
  bool refused_ = false;
  std::set<std::string> unfilled_;
  std::unique_ptr<sqlite3, RemoveAuthorizer> guarded_;
  Statement rows_;
};

}  // namespace make24
