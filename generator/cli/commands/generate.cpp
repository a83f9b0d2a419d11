#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/output_file.hpp"
#include "cli/reading.hpp"
#include "cli/rule_flags.hpp"
#include "cli/running.hpp"
#include "store/writer.hpp"

namespace make24::cli {
namespace {

Written write(const Arguments& arguments, const Rules& rules, const std::string& path) {
  if (path == "-") throw Failure("a table cannot go to standard output: give -o a file name");
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->fault == TableFault::foreign && !arguments.has("force"))
    throw Failure("'" + path + "' " + existing->cause + ". Use --force to replace it");
  Progress progress("Generating");
  const SolveOptions options = progress.options(arguments);
  OutputFile file(path);
  Written written = write_table(rules, options, file.staged(), size_warning(rules));
  file.commit();
  return written;
}

Written count(const Arguments& arguments, const Rules& rules) {
  Progress progress("Solving");
  return {solve_all(rules, progress.options(arguments)), {}};
}

ExitStatus run_generate(const Arguments& arguments) {
  const SourcedRules chosen = chosen_rules(arguments);
  or_throw(chosen.validate());
  const bool dry = arguments.has("dry-run");
  const std::string path = arguments.text("output").value_or("make24.db");
  const Written written = dry ? count(arguments, chosen.rules) : write(arguments, chosen.rules, path);
  if (arguments.has("json")) {
    Json object = json_of(written.totals);
    object["digest"] = dry ? Json() : Json(written.digest);
    object["file"] = dry ? Json() : Json(path);
    print_json(object);
  } else {
    std::cout << to_string(written.totals) << '\n' << solvable_shares(written.totals) << '\n';
    std::cout << (dry ? "Dry run: nothing written" : "Wrote " + path + " (digest " + written.digest + ")")
              << '\n';
  }
  return kYes;
}

}  // namespace

Command generate_command() {
  return {"",
          "Solve every hand under some rules and write the table",
          "The old file stays whole until the new one is complete. A rule flag overrides the preset or file.",
          flags({{{"output,o", "FILE", "where to write the table (default make24.db)"},
                  {"force", "", "replace the file even if it is not a make24 table"},
                  {"dry-run", "", "solve and count, but rate and write nothing"},
                  threads_flag(),
                  json_flag()},
                 rule_flags()}),
          {"make24 generate --preset five-cards -o five.db",
           "make24 generate --target 1-100 --fractions no -o mine.db",
           "make24 info > my.ini   # then edit a line", "make24 generate --rules my.ini -o mine.db"},
          run_generate};
}

}  // namespace make24::cli
