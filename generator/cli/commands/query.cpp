#include "stats/query.hpp"

#include <unistd.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "support/align.hpp"
#include "support/escape.hpp"

namespace make24::cli {
namespace {

int type_of(const Statement& row, int column) { return sqlite3_column_type(row.get(), column); }

bool is_number(const Statement& row, int column) {
  return type_of(row, column) == SQLITE_INTEGER || type_of(row, column) == SQLITE_FLOAT;
}

// A blob is given in hexadecimal.
std::string text_of(const Statement& row, int column) {
  if (type_of(row, column) != SQLITE_BLOB) return std::string(row.text(column));
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const char byte : row.text(column)) text.append({kDigits[byte >> 4 & 15], kDigits[byte & 15]});
  return text;
}

// A query may have no end, so it stops when the output fails.
template <typename Print>
void print_rows(Query& query, Print print) {
  for (const Statement* row = nullptr; std::cout && (row = query.next()) != nullptr;) print(*row);
}

void print_table(Query& query) {
  std::vector<std::string> names = query.column_names();
  for (std::string& name : names) name = printable(name);
  Columns columns(std::cout, names);
  print_rows(query, [&](const Statement& row) {
    std::vector<Columns::Cell> cells;
    for (int column = 0; column < std::ssize(names); ++column) {
      const bool number = is_number(row, column);
      cells.push_back({printable(text_of(row, column)), number});
    }
    columns.add(std::move(cells));
  });
  columns.flush();
}

void print_csv(Query& query) {
  const bool terminal = isatty(STDOUT_FILENO) != 0;
  const std::vector<std::string> names = query.column_names();
  const auto print_line = [&](const auto& cell) {
    std::string line;
    for (int column = 0; column < std::ssize(names); ++column)
      line.append(column == 0 ? "" : ",").append(cell(column));
    // Readers skip a blank line.
    std::cout << (line.empty() ? "\"\"" : terminal ? printable(line) : line) << '\n';
  };
  print_line([&](int column) { return csv_text(names[static_cast<std::size_t>(column)]); });
  print_rows(query, [&](const Statement& row) {
    print_line([&](int column) {
      return is_number(row, column) ? text_of(row, column) : csv_text(text_of(row, column));
    });
  });
}

Json value_of(const Statement& row, int column) {
  switch (type_of(row, column)) {
    case SQLITE_NULL:
      return {};
    case SQLITE_INTEGER:
      return row.integer(column);
    case SQLITE_FLOAT:
      return sqlite3_column_double(row.get(), column);
    default:
      return text_of(row, column);
  }
}

void print_objects(Query& query) {
  const std::vector<std::string> names = query.column_names();
  Json object;
  print_rows(query, [&](const Statement& row) {
    int column = 0;
    for (const std::string& name : names) object[name] = value_of(row, column++);
    // In ASCII, which escapes every control character.
    std::cout << object.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
  });
}

ExitStatus run(const Arguments& arguments) {
  arguments.exclude("format", "json");
  arguments.exclude("format", "csv");
  arguments.exclude("csv", "json");
  std::string format = lower(arguments.text("format").value_or("table"));
  for (const char* flag : {"csv", "json"})
    if (arguments.has(flag)) format = flag;
  if (format != "table" && format != "csv" && format != "json")
    throw Failure("--format needs table, csv or json, not " + quote(format));

  const Table table = open_table(arguments);
  Query query(table, arguments.sentence(), given_target(arguments, table.rules()));
  (format == "table" ? print_table : format == "csv" ? print_csv : print_objects)(query);
  return kYes;
}

}  // namespace

Command query_command() {
  return {
      "query",
      "SQL",
      "Run one SELECT on a table",
      "Anything but a read is refused. The last two examples list the tables and views, and one's columns.",
      {db_flag(),
       {"target", "N", "the value of :target in the SQL (default: the table's only target, else 24)"},
       {"format", "table|csv|json", "how to print the rows (default table)"},
       {"csv", "", "print CSV"},
       json_flag()},
      {"make24 query \"SELECT * FROM solvability\"",
       "make24 query --csv \"SELECT hand, difficulty FROM one_solution_puzzles\"",
       "make24 query \"SELECT name FROM sqlite_master\"", "make24 query \"PRAGMA table_info(puzzles)\""},
      run};
}

}  // namespace make24::cli
