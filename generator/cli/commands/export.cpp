#include "publish/export.hpp"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <random>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/reading.hpp"
#include "cli/text_file.hpp"
#include "support/figures.hpp"

namespace make24::cli {
namespace {

struct Format {
  std::string_view name;
  std::string_view extensions;
  // Null for the worksheet, which is dealt.
  std::int64_t (*write)(const Table&, const PuzzleFilter&, std::ostream&);
};

constexpr std::array<Format, 5> kFormats{{{"csv", ".csv", export_csv},
                                          {"json", ".json", export_json},
                                          {"jsonl", ".jsonl .ndjson", export_json_lines},
                                          {"c", ".h .hpp", export_c_header},
                                          {"worksheet", ".html .htm", nullptr}}};
constexpr const char* kFormatNames = "csv, json, jsonl, c or worksheet";

std::vector<Flag> worksheet_flags() {
  return {{"count", "N", "worksheet: how many puzzles (default 20, or 12 with five or six cards)"},
          {"seed", "TEXT", "worksheet: any text, such as a date (default: a random one)"},
          {"title", "TEXT", "worksheet: the heading"},
          {"unsolvable-share", "SHARE", "worksheet: the chance of an unsolvable puzzle (default 0)"},
          {"weighting", "uniform|deck", "worksheet: every hand alike (default), or as the deck falls"}};
}

const Format& chosen_format(const Arguments& arguments) {
  if (const std::optional<std::string> typed = arguments.text("format")) {
    std::vector<std::string> names;
    for (const Format& format : kFormats) {
      if (format.name == lower(trim(*typed))) return format;
      names.emplace_back(format.name);
    }
    throw Failure(std::string("--format needs ") + kFormatNames + ", not " + quote(*typed) +
                  suggestion(*typed, names));
  }
  const std::string extension =
      lower(std::filesystem::path(arguments.text("output").value_or("")).extension().string());
  for (const Format& format : kFormats)
    for (const std::string_view known : split(format.extensions, ' '))
      if (known == extension) return format;
  throw Failure(std::string("export needs --format (") + kFormatNames +
                "), or -o with a name that ends in .csv, .json, .jsonl, .h or .html");
}

std::int64_t write(const Arguments& arguments, const Format& format, const Table& table, std::ostream& out) {
  Worksheet sheet;
  sheet.deal = chosen_deal_options(arguments, table.rules());
  if (format.write != nullptr) return format.write(table, sheet.deal.filter, out);

  // Short, since the answer key prints it for typing in again.
  if (!arguments.has("seed")) sheet.deal.seed = std::to_string(std::random_device()());
  const int pageful = table.rules().cards > 4 ? 12 : 20;
  sheet.count = static_cast<int>(arguments.number("count", 1, kMostWorksheetPuzzles).value_or(pageful));
  sheet.title = arguments.text("title").value_or("");
  const std::int64_t written = export_worksheet(table, sheet, out);
  if (written < sheet.count)
    std::cerr << "make24: the worksheet has " << counted(written, "puzzle") << ", since more would repeat\n";
  return written;
}

ExitStatus run(const Arguments& arguments) {
  const Format& format = chosen_format(arguments);
  for (const Flag& flag : worksheet_flags())
    if (format.write != nullptr && arguments.has(flag.name))
      throw Failure("--" + flag.name +
                    " is for --format worksheet; 'make24 deal --json' gives a sample as data");
  const Table table = open_table(arguments);
  const std::string path = arguments.text("output").value_or("-");
  if (path == "-") {
    if (write(arguments, format, table, std::cout) == 0)
      std::cerr << "make24: no puzzle matches the filters\n";
    return kYes;
  }

  std::int64_t written = 0;
  write_text_file(path, [&](std::ostream& out) { written = write(arguments, format, table, out); });
  std::cout << "Wrote " << path << " (" << counted(written, "puzzle") << ")\n";
  return kYes;
}

}  // namespace

Command export_command() {
  return {"export",
          "",
          "Write the table as CSV, JSON, JSON Lines, a C header or a printable worksheet",
          "Without a filter, every format but the worksheet has all puzzles, the unsolvable ones too.",
          flags({{db_flag(),
                  {"format", "csv|json|jsonl|c|worksheet", "what to write (default: by the name after -o)"},
                  {"output,o", "FILE", "where to write (default: standard output)"}},
                 filter_flags(),
                 worksheet_flags()}),
          {"make24 export --format csv -o puzzles.csv", "make24 export --format jsonl --level hard",
           "make24 export -o table.h", "make24 export --level easy --count 20 --seed monday -o sheet.html"},
          run};
}

}  // namespace make24::cli
