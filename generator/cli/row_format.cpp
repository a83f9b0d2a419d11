#include "cli/row_format.hpp"

#include "cli/common_flags.hpp"
#include "support/failure.hpp"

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
  using Kind = RowFormat::Kind;
  const bool raw = arguments.has("raw");
  const Kind usual = arguments.has("json")         ? Kind::json
                     : raw || arguments.has("csv") ? Kind::csv
                                                   : Kind::table;
  const Kind kind = arguments.has("format") ? static_cast<Kind>(*arguments.choice("format")) : usual;
  if (raw && kind != Kind::csv) throw Failure("--raw is for CSV, not for another format");
  return {kind, raw ? CsvStyle::raw : CsvStyle::guarded};
}

}  // namespace make24::cli
