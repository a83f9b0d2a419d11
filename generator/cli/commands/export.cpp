#include "publish/export.hpp"

#include <array>
#include <iostream>
#include <random>

#include "cli/chosen_table.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/deal_flags.hpp"
#include "cli/text_file.hpp"
#include "play/game/pool.hpp"
#include "publish/worksheet.hpp"
#include "support/figures.hpp"

namespace make24::cli {
namespace {

struct Format {
  std::string_view name;
  std::string_view endings;        // that choose it
  std::string_view other_endings;  // that fit it too
};

// In the order that --format declares.
constexpr std::array<Format, 5> kFormats{{{"csv", ".csv", ".txt"},
                                          {"json", ".json", ".txt"},
                                          {"jsonl", ".jsonl .ndjson", ".txt"},
                                          {"c", ".h .hpp", ".c .inc .txt"},
                                          {"worksheet", kPageEndings, ".html"}}};

std::vector<Flag> worksheet_flags() {
  std::vector<Flag> all =
      flags({{{"count", "N", "how many puzzles (default 20, 12 with five or six cards, or all of a pack)"},
              {"title", "TEXT", "the heading"},
              {"language", "en|zh", "English (default) or Simplified Chinese"}},
             dealing_flags()});
  for (Flag& flag : all) flag.help.insert(0, "worksheet: ");
  return all;
}

const Format& chosen_format(const Arguments& arguments, const std::string& path) {
  if (const std::optional<std::size_t> place = arguments.choice("format")) return kFormats.at(*place);
  for (const Format& format : kFormats)
    if (has_ending(path, format.endings)) return format;
  if (has_ending(path, ".pdf")) return kFormats.back();  // to be told how to print a worksheet
  if (arguments.has("raw")) return kFormats.front();
  throw Failure(
      "export needs --format (csv, json, jsonl, c or worksheet), or -o with a name that ends in .csv, .json, "
      ".jsonl, .h or .html");
}

// The output's name is left out, so that the same options give the same bytes wherever they go.
std::vector<std::string> worksheet_command(const Arguments& arguments) {
  std::vector<std::string> parts =
      shell_options(arguments, flags({table_flags(""), filter_flags(), worksheet_flags()}));
  parts.insert(parts.begin(), "make24 export");
  parts.emplace_back("-o worksheet.html");
  return parts;
}

std::int64_t write_worksheet(const Arguments& given, const ChosenTable& chosen, std::ostream& out) {
  const Table& table = chosen.table;
  const bool seeded = given.has("seed") || given.has("day");
  const bool in_order =
      table.is_pack() && !seeded && !given.has("unsolvable-share") && !given.has("weighting");
  // The seed is short, since the answer key prints it for typing in again.
  const std::vector<std::string> seed =
      seeded || in_order ? given.texts("seed") : std::vector{std::to_string(std::random_device()())};
  const std::int64_t count =
      given.number("count", 1, kMostWorksheetPuzzles)
          .value_or(in_order ? kMostWorksheetPuzzles : puzzles_per_page(table.rules()));
  const Worksheet sheet{chosen_deal_options(chosen.arguments.with("seed", seed), Game(table)),
                        in_order,
                        static_cast<int>(count),
                        given.text("title").value_or(""),
                        chosen_language(given),
                        worksheet_command(given.with("seed", seed))};
  const std::int64_t written = export_worksheet(table, sheet, out);
  if (in_order && !given.has("count")) {
    if (written == count && count < table.pack_size())
      std::cerr << "make24: a worksheet holds " << counted(count, "puzzle")
                << "; --skip goes on from there\n";
  } else if (written < count) {
    std::cerr << "make24: the worksheet has " << counted(written, "puzzle") << ", since more would repeat\n";
  }
  return written;
}

std::int64_t write_data(const ChosenTable& chosen, std::string_view format, std::ostream& out) {
  const Table& table = chosen.table;
  const PuzzleFilter filter = chosen_deal_options(chosen.arguments, Game(table)).filter;
  const CsvStyle style = chosen.arguments.has("raw") ? CsvStyle::raw : CsvStyle::guarded;
  const std::int64_t written = format == "json"    ? export_json(table, filter, out)
                               : format == "jsonl" ? export_json_lines(table, filter, out)
                               : format == "c"     ? export_c_header(table, filter, out)
                                                   : export_csv(table, filter, style, out);
  if (written == 0) std::cerr << "make24: " << dealing::empty_pool(Game(table), filter).message << '\n';
  return written;
}

ExitStatus run_export(const Arguments& typed) {
  const Arguments arguments = with_table_word(typed);
  const std::string path = arguments.text("output").value_or("-");
  const Format& format = chosen_format(arguments, path);
  if (!has_ending(path, format.other_endings))
    require_ending(path, format.endings, "the format " + std::string(format.name));
  const bool sheet = format.name == "worksheet";
  for (const Flag& flag : worksheet_flags())
    if (!sheet && arguments.has(flag.name))
      throw Failure("--" + flag.name +
                    " is for --format worksheet; 'make24 deal --json' gives a sample as data");
  if (format.name != "csv" && arguments.has("raw"))
    throw Failure("--raw is for --format csv; no other format changes text");
  // A worksheet can search for the few answers that it needs.
  const ChosenTable chosen = chosen_table(arguments, sheet ? IfLarge::keep_none : IfLarge::solve);
  check_before_publishing(chosen.table);
  std::int64_t written = 0;
  write_text_file(path, [&](std::ostream& out) {
    written = sheet ? write_worksheet(arguments, chosen, out) : write_data(chosen, format.name, out);
  });
  if (!is_standard_output(path)) std::cout << "Wrote " << path << " (" << counted(written, "puzzle") << ")\n";
  return kYes;
}

}  // namespace

Command export_command() {
  return {
      kTableWords,
      "Write the table as CSV, JSON, JSON Lines, a C header or a printable worksheet",
      "Without a filter, every format but the worksheet has all puzzles, the unsolvable ones too.",
      flags({{{"format", "csv|json|jsonl|c|worksheet", "what to write (default: by the name after -o)"},
              {"output,o", "FILE", "where to write (default: standard output)"},
              {"raw", "",
               "CSV for programs such as pandas: without the apostrophe that guards text in a spreadsheet"}},
             table_flags("only these"),
             filter_flags(),
             worksheet_flags()}),
      {"make24 export --format csv -o puzzles.csv", "make24 export --format jsonl --level hard",
       "make24 export make-ten -o table.h",
       "make24 export --count 30 --sort difficulty --seed monday -o sheet.html"},
      run_export};
}

}  // namespace make24::cli
