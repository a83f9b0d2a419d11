#include <iostream>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "cli/json.hpp"
#include "cli/pack_list.hpp"
#include "cli/rule_flags.hpp"
#include "cli/running.hpp"
#include "store/writer.hpp"

namespace make24::cli {
namespace {

Written write(const Arguments& arguments, const Rules& rules, const Pack* pack, const std::string& path) {
  if (path == "-") throw Failure("a table cannot go to standard output: give -o a file name");
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->fault == TableFault::foreign && !arguments.has("force"))
    throw Failure("'" + path + "' " + existing->cause + ". Use --force to replace it");
  Progress progress("Generating");
  const SolveOptions options = progress.options(arguments);
  Written written;
  replace_file(path, [&](const StagedFile& file) {
    written = write_table(rules, options, file, size_warning(rules, pack != nullptr), pack);
  });
  return written;
}

Written count(const Arguments& arguments, const Rules& rules, const Pack* pack) {
  Progress progress("Solving");
  const SolveOptions options = progress.options(arguments);
  return pack != nullptr ? try_pack(rules, options, *pack) : Written{solve_all(rules, options), {}};
}

// The list has no puzzles if the table is to be whole.
PackList chosen_contents(const Arguments& arguments) {
  if (arguments.has("puzzles")) return read_pack_list(arguments);
  for (const Flag& flag : column_flags())
    if (arguments.has(flag.name)) throw Failure("--" + flag.name + " needs --puzzles");
  const SourcedRules chosen = chosen_rules(arguments);
  or_throw(chosen.validate());
  return {chosen.rules, {}};
}

ExitStatus run_generate(const Arguments& arguments) {
  const auto [rules, puzzles] = chosen_contents(arguments);
  const Pack listed(rules, puzzles);
  const Pack* pack = puzzles.empty() ? nullptr : &listed;
  const bool dry = arguments.has("dry-run");
  const std::string path = arguments.text("output").value_or("make24.db");
  const Written written = dry ? count(arguments, rules, pack) : write(arguments, rules, pack, path);
  if (arguments.has("json")) {
    Json object = json_of(written.totals);
    object["digest"] = dry ? Json() : Json(written.digest);
    object["file"] = dry ? Json() : Json(path);
    if (pack != nullptr) object["unsolvable"] = written.unsolvable;
    print_json(object);
  } else {
    for (const int number : written.unsolvable) {
      const auto& [hand, target] = puzzles[static_cast<std::size_t>(number - 1)];
      std::cout << "Number " << number << " has no solution: " << name_puzzle(hand, target, rules) << '\n';
    }
    std::cout << to_string(written.totals) << '\n' << solvable_shares(written.totals) << '\n';
    std::cout << (dry ? "Dry run: nothing written" : "Wrote " + path + " (digest " + written.digest + ")")
              << '\n';
  }
  return kYes;
}

}  // namespace

Command generate_command() {
  return {"",
          "Solve every hand under some rules, or chosen puzzles, and write the table",
          "The old file stays whole until the new one is complete. A rule flag overrides the preset or file. "
          "A pack numbers its puzzles from 1 in the order given, and keeps every solution unless --keep says "
          "otherwise.",
          flags({{{"output,o", "FILE", "where to write the table (default make24.db)"},
                  {"puzzles", "FILE",
                   "write a pack of just these: a file as for solve --file, - or another pack"},
                  {"force", "", "replace the file even if it is not a make24 table"},
                  {"dry-run", "", "solve and count, but rate and write nothing"},
                  threads_flag(),
                  json_flag(),
                  encoding_flag()},
                 column_flags(),
                 rule_flags()}),
          {"make24 generate --preset five-cards -o five.db",
           "make24 generate --target 1-100 --fractions no -o mine.db",
           "make24 info > my.ini   # then edit a line", "make24 generate --rules my.ini -o mine.db",
           "make24 deal --preset countdown --count 500 --seed 1 > levels.txt",
           "make24 generate --preset countdown --puzzles levels.txt -o pack.db"},
          run_generate};
}

}  // namespace make24::cli
