#include "cli/row_format.hpp"

#include "cli/reading.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::cli {

std::vector<Flag> row_format_flags() {
  return {{"format", "table|csv|json", "how to print the rows (default table)"},
          {"csv", "",
           "print CSV for a spreadsheet: text that it would take for a date or a formula, such as 1/3, gets "
           "a leading apostrophe"},
          {"raw", "", "print CSV for a program, such as pandas or R: no apostrophe is added"},
          json_flag()};
}

RowFormat chosen_row_format(const Arguments& arguments) {
  arguments.exclude("format", "json");
  arguments.exclude("format", "csv");
  arguments.exclude("csv", "json");
  const bool raw = arguments.has("raw");
  std::string name = lower(arguments.text("format").value_or(raw ? "csv" : "table"));
  for (const char* flag : {"csv", "json"})
    if (arguments.has(flag)) name = flag;
  if (name == "csv") return {RowFormat::Kind::csv, raw ? CsvStyle::raw : CsvStyle::guarded};
  if (name != "table" && name != "json")
    throw Failure("--format needs table, csv or json, not " + quote(name));
  if (raw) throw Failure("--raw is for CSV, not for the format " + name);
  return {name == "table" ? RowFormat::Kind::table : RowFormat::Kind::json, CsvStyle::raw};
}

}  // namespace make24::cli
