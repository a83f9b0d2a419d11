#include "stats/query.hpp"

#include <algorithm>
#include <set>

#include "stats/display.hpp"
#include "support/align.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

const char* const kOnlyReads = "query only reads: give it one SELECT";

bool among(const char* name, std::initializer_list<std::string_view> names) {
  return name != nullptr && std::find(names.begin(), names.end(), lower(name)) != names.end();
}

bool is_read(int action, const char* first, const char* second) {
  switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE:
      return true;
    case SQLITE_FUNCTION:
      return !among(second, {"load_extension", "fts3_tokenizer"});
    case SQLITE_PRAGMA:
      // The first kind take what to describe; given a value, the second would set it.
      return among(first, {"table_info", "table_xinfo", "table_list", "index_list", "index_info",
                           "index_xinfo", "integrity_check", "quick_check"}) ||
             (second == nullptr &&
              among(first, {"application_id", "user_version", "page_size", "page_count", "encoding"}));
    case SQLITE_UPDATE:
      // SQLite asks this when it first sets up a function such as json_each. A real UPDATE is not read-only.
      return among(first, {"sqlite_master"});
    default:
      return false;
  }
}

// The views that give a puzzle's figures, which only `keep = all` records in full.
bool lists_puzzles(const char* view) { return among(view, {"puzzles", "drawn_puzzles", "numbered_puzzles"}); }

bool is_rated_column(const char* column, const Rules& rules) {
  if (among(column, {"needs_fractions"})) return rules.fractions;
  return among(column, {"solution_count", "difficulty", "level"}) || lower(column).starts_with("needs_");
}

}  // namespace

// SQLite calls this for each thing that a statement does, as it prepares it. `view` is the one that does it.
int Query::authorize(void* self, int action, const char* first, const char* second, const char* /*database*/,
                     const char* view) {
  Query& query = *static_cast<Query*>(self);
  const Rules& rules = query.rules_;
  if (rules.keep == Keep::none && among(view, {"solutions"})) query.unfilled_.insert("the view solutions");
  if (rules.keep != Keep::all && among(view, {"rated_puzzles"})) {
    query.unfilled_.insert("rated_puzzles and the views over it");
  } else if (rules.keep != Keep::all && action == SQLITE_READ && lists_puzzles(first) &&
             !lists_puzzles(view) && is_rated_column(second, rules)) {
    query.unfilled_.insert(second);
  }
  if (is_read(action, first, second)) return SQLITE_OK;
  query.refused_ = true;
  return SQLITE_DENY;
}

Query::Query(const Table& table, const std::string& sql, std::optional<int> target)
    : rules_(table.rules()), session_(table), guarded_(session_.connection()) {
  sqlite3* connection = guarded_.get();
  if (sql.find('\0') != std::string::npos) throw Failure("the SQL is not text: it holds a zero byte");
  add_sql_functions(connection);
  sqlite3_set_authorizer(connection, authorize, this);
  rows_ = Statement(connection, sql);
  if (rows_.get() == nullptr && sqlite3_errcode(connection) != SQLITE_OK) fail();
  if (rows_.get() == nullptr)
    throw Failure("query needs an SQL statement, such as \"SELECT * FROM solvability\"");
  // The authorizer is not asked about VACUUM.
  if (sqlite3_stmt_readonly(rows_.get()) == 0 || sqlite3_column_count(rows_.get()) == 0)
    throw Failure(kOnlyReads);
  const Statement second(connection, sql.substr(std::string_view(sqlite3_sql(rows_.get())).size()));
  if (second.get() != nullptr || sqlite3_errcode(connection) != SQLITE_OK)
    throw Failure("query takes one statement, but there is more after the semicolon");
  bind_parameters(target);
}

void Query::bind_parameters(std::optional<int> target) {
  const int place = sqlite3_bind_parameter_index(rows_.get(), ":target");
  if (sqlite3_bind_parameter_count(rows_.get()) > (place > 0 ? 1 : 0))
    throw Failure("the only parameter that a query may have is :target");
  if (place == 0 && target && rules_.target_count() > 1)
    throw Failure(
        "--target sets the parameter :target, which this query does not use; add WHERE target = :target");
  if (place > 0) rows_.bind(place, target ? *target : or_throw(default_target(rules_)));
}

std::vector<std::string> Query::column_names() const {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (int column = 0; column < sqlite3_column_count(rows_.get()); ++column) {
    const std::string given = sqlite3_column_name(rows_.get(), column);
    std::string name = given;
    for (int copy = 2; !taken.insert(name).second; ++copy) name = given + "_" + std::to_string(copy);
    names.push_back(name);
  }
  return names;
}

std::string Query::warning() const {
  if (unfilled_.empty()) return {};
  std::string names;
  for (const std::string& name : unfilled_) names += (names.empty() ? "" : ", ") + name;
  return "this table" + cite(rules_, "keep") + " cannot fill " + names + "; that needs " + kWaysToRate;
}

const Statement* Query::next() {
  if (rows_.next()) return &rows_;
  if (rows_.failed()) fail();
  return nullptr;
}

void Query::fail() const {
  const int code = sqlite3_errcode(guarded_.get());
  const std::string message = sqlite3_errmsg(guarded_.get());
  if (refused_) throw Failure(kOnlyReads);
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_IOERR)
    throw Failure(session_.failure().message);
  throw Failure(
      "the query failed: " + printable(message) +
      (message.starts_with("no such") ? "; 'make24 query --help' shows how to list the names" : ""));
}

}  // namespace make24
