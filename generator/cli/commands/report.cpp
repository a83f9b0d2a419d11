#include "publish/report.hpp"

#include <iostream>

#include "cli/chosen_table.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/text_file.hpp"
#include "publish/export.hpp"

namespace make24::cli {
namespace {

// For the commands that the page advises.
std::string table_options(const Arguments& arguments) {
  std::string text;
  for (const std::string& option :
       shell_options(arguments.with("target", {}).with("threads", {}), table_flags("")))
    text += " " + option;
  return text;
}

ExitStatus run_report(const Arguments& typed) {
  const Arguments arguments = with_table_word(typed);
  const std::optional<std::string> path = arguments.text("output");
  if (!path) throw Failure("report needs a file to write, such as -o report.html");
  const bool picture = has_ending(*path, ".svg");
  if (!picture) require_ending(*path, kPageEndings, "a page");
  const ChosenTable chosen = chosen_table(arguments, IfLarge::keep_none);
  const Table& table = chosen.table;
  check_before_publishing(table);
  const std::optional<int> target = given_target(chosen.arguments, table.rules());
  const std::string page =
      picture ? report_picture(table, target) : report_page(table, target, table_options(arguments));
  write_text_file(*path, [&](std::ostream& out) { out << page; });
  if (!is_standard_output(*path)) std::cout << "Wrote " << *path << '\n';
  return kYes;
}

}  // namespace

Command report_command() {
  return {kTableWords,
          "Write the statistics as one HTML page, with charts and a list of hands",
          "The page works offline, on a phone and in print. A name that ends in .svg gets only its chart by "
          "target, as a picture.",
          flags({{{"output,o", "FILE", "where to write the page; - is standard output"}},
                 table_flags("the one to show (default: all of its own)")}),
          {"make24 report -o report.html", "make24 report --db mine.db --target 36 -o 36.html",
           "make24 report make-ten -o ten.html"},
          run_report};
}

}  // namespace make24::cli
