#include "stats/query.hpp"

#include <unistd.h>

#include <iostream>

#include "batch/text_reader.hpp"
#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "cli/row_format.hpp"
#include "support/align.hpp"
#include "support/escape.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

int type_of(const Statement& row, int column) { return sqlite3_column_type(row.get(), column); }

bool is_number(const Statement& row, int column) {
  return type_of(row, column) == SQLITE_INTEGER || type_of(row, column) == SQLITE_FLOAT;
}

// A blob is given in hexadecimal.
std::string text_of(const Statement& row, int column) {
  return type_of(row, column) == SQLITE_BLOB ? to_hex(row.blob(column)) : std::string(row.text(column));
}

// A query may have no end, so it stops when the output fails.
template <typename Print>
void print_rows(Query& query, Print print) {
  for (const Statement* row = nullptr; std::cout && (row = query.next()) != nullptr;) print(*row);
}

void print_table(Query& query) {
  std::vector<std::string> names = query.column_names();
  for (std::string& name : names) name = printable(name);
  AlignedRows aligned(std::cout, names);
  print_rows(query, [&](const Statement& row) {
    std::vector<AlignedRows::Cell> cells;
    for (int column = 0; column < std::ssize(names); ++column) {
      const bool number = is_number(row, column);
      cells.push_back({printable(text_of(row, column)), number});
    }
    aligned.add(std::move(cells));
  });
  aligned.flush();
}

void print_csv(Query& query, CsvStyle style) {
  const bool terminal = isatty(STDOUT_FILENO) != 0;
  const std::vector<std::string> names = query.column_names();
  const auto print_line = [&](const auto& cell) {
    std::string line;
    for (int column = 0; column < std::ssize(names); ++column)
      line.append(column == 0 ? "" : ",").append(cell(column));
    // Readers skip a blank line.
    std::cout << (line.empty() ? "\"\"" : terminal ? printable(line) : line) << '\n';
  };
  print_line([&](int column) { return csv_text(names[static_cast<std::size_t>(column)], style); });
  print_rows(query, [&](const Statement& row) {
    print_line([&](int column) {
      return is_number(row, column) ? text_of(row, column) : csv_text(text_of(row, column), style);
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

// From --file, from the words, or else from a pipe. One word that names a file stands for --file.
std::string given_sql(const Arguments& arguments) {
  std::string words = arguments.sentence();
  std::optional<std::string> path = arguments.text("file");
  if (path && !words.empty()) throw Failure("give the SQL or --file, not both");
  const bool named_as_file =
      words == "-" || (lower(words).ends_with(".sql") && words.find(' ') == std::string::npos);
  if (named_as_file || access(words.c_str(), F_OK) == 0) path = words;
  if (!path && arguments.words().empty() && isatty(STDIN_FILENO) == 0) path = "-";
  if (path) return read_text_file(*path, arguments.text("encoding"));
  return words;
}

ExitStatus run_query(const Arguments& arguments) {
  const RowFormat format = chosen_row_format(arguments);
  const Table table = open_table(arguments);
  Query query(table, given_sql(arguments), given_target(arguments, table.rules()));
  if (!query.warning().empty()) std::cerr << "make24: warning: " << query.warning() << '\n';
  if (format.kind == RowFormat::Kind::table) print_table(query);
  if (format.kind == RowFormat::Kind::csv) print_csv(query, format.style);
  if (format.kind == RowFormat::Kind::json) print_objects(query);
  return kYes;
}

}  // namespace

Command query_command() {
  return {
      "[TABLE] [SQL | FILE]",
      "Run one SELECT on a table",
      "Anything but a read is refused. Without SQL or a file, the SQL is read from standard input. Beside "
      "SQLite's own functions "
      "there are median(X) and stdev(X), and COLLATE numeric puts 1 1 1 2 before 1 1 1 10. "
      "The last two examples list the tables and views, and the columns of one.",
      flags({{db_flag(),
              {"file", "FILE", "read the SQL from this file; - is standard input"},
              encoding_flag(),
              {"target", "N", "the value of :target in the SQL (default: the table's only target, else 24)"}},
             row_format_flags()}),
      {"make24 query \"SELECT * FROM solvability\"",
       "make24 query \"SELECT median(difficulty), stdev(difficulty) FROM puzzles\"",
       "make24 query \"SELECT hand FROM hands ORDER BY hand COLLATE numeric\"",
       "make24 query mine.db --file question.sql --raw > answer.csv",
       "make24 query \"SELECT name FROM sqlite_master\"", "make24 query \"PRAGMA table_info(puzzles)\""},
      run_query};
}

}  // namespace make24::cli
