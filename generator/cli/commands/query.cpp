#include "stats/query.hpp"

#include <unistd.h>

#include <iostream>

#include "batch/text_reader.hpp"
#include "cli/chosen_table.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/row_format.hpp"
#include "publish/puzzle_json.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

// A blob is given in hexadecimal.
std::vector<Cell> cells_of(const Statement& row) {
  std::vector<Cell> cells;
  for (int column = 0; column < sqlite3_column_count(row.get()); ++column) {
    const int type = sqlite3_column_type(row.get(), column);
    cells.push_back({type == SQLITE_BLOB ? to_hex(row.text(column)) : std::string(row.text(column)),
                     type == SQLITE_INTEGER || type == SQLITE_FLOAT});
  }
  return cells;
}

// A query may have no end, so it stops when the output fails.
const Statement* next_row(Query& query) { return std::cout ? query.next() : nullptr; }

void print_table(Query& query) {
  AlignedRows aligned(std::cout, query.column_names());
  while (const Statement* row = next_row(query)) aligned.add(cells_of(*row));
  aligned.flush();
}

void print_csv(Query& query, CsvStyle style) {
  std::vector<Cell> names;
  for (const std::string& name : query.column_names()) names.push_back({name});
  CsvPrinter csv(style);
  csv.add(names);
  while (const Statement* row = next_row(query)) csv.add(cells_of(*row));
}

Json value_of(const Statement& row, int column) {
  const int type = sqlite3_column_type(row.get(), column);
  if (type == SQLITE_NULL) return nullptr;
  if (type == SQLITE_INTEGER) return row.integer(column);
  if (type == SQLITE_FLOAT) return sqlite3_column_double(row.get(), column);
  return type == SQLITE_BLOB ? to_hex(row.text(column)) : std::string(row.text(column));
}

void print_objects(Query& query) {
  const std::vector<std::string> names = query.column_names();
  Json object;
  while (const Statement* row = next_row(query)) {
    for (int column = 0; const std::string& name : names) object[name] = value_of(*row, column++);
    // In ASCII, which escapes every control character.
    std::cout << object.dump(-1, ' ', true, Json::error_handler_t::replace) << '\n';
  }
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
  if (path == "-" && arguments.text("rules") == "-")
    throw Failure("the SQL and --rules cannot both be standard input");
  if (path) return read_text_file(*path, arguments.text("encoding"));
  return words;
}

ExitStatus run_query(const Arguments& typed) {
  const RowFormat format = chosen_row_format(typed);
  Arguments arguments = typed;
  const std::string first = typed.words().empty() ? "" : typed.words().front();
  if (find_preset(first)) arguments.take_word_as(0, "preset");
  if (lower(first).ends_with(".ini") && access(first.c_str(), F_OK) == 0) arguments.take_word_as(0, "rules");
  const std::string sql = given_sql(arguments);
  const ChosenTable chosen = chosen_table(arguments, IfLarge::solve);
  Query query(chosen.table, sql, given_target(chosen.arguments, chosen.table.rules()));
  if (!query.warning().empty()) std::cerr << "make24: warning: " << query.warning() << '\n';
  if (format.kind == RowFormat::Kind::table) print_table(query);
  if (format.kind == RowFormat::Kind::csv) print_csv(query, format.style);
  if (format.kind == RowFormat::Kind::json) print_objects(query);
  return kYes;
}

}  // namespace

Command query_command() {
  return {"[TABLE | PRESET | RULES.ini] [SQL | FILE]",
          "Run one SELECT on a table, or on rules that are solved for it",
          "Anything but a read is refused. Without SQL or a file, the SQL is read from standard input. "
          "Beside SQLite's own functions there are median(X) and stdev(X), and COLLATE numeric puts 1 1 1 2 "
          "before 1 1 1 10. The last two examples list the tables and views, and the columns of one.",
          flags({{{"file", "FILE", "read the SQL from this file; - is standard input"}},
                 row_format_flags(),
                 table_flags("the value of :target in the SQL (default: its only target, else 24)")}),
          {"make24 query \"SELECT * FROM solvability\"",
           "make24 query \"SELECT median(difficulty), stdev(difficulty) FROM puzzles\"",
           "make24 query \"SELECT hand FROM hands ORDER BY hand COLLATE numeric\"",
           "make24 query mine.db --file question.sql --raw > answer.csv",
           "make24 query \"SELECT name FROM sqlite_master\"", "make24 query \"PRAGMA table_info(puzzles)\""},
          run_query};
}

}  // namespace make24::cli
