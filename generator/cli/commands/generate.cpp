#include <iostream>
#include <map>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "cli/rule_flags.hpp"
#include "cli/running.hpp"
#include "store/writer.hpp"

namespace make24::cli {
namespace {

Written write(const Arguments& arguments, const Rules& rules, std::span<const PuzzleKey> pack,
              const std::string& path) {
  if (path == "-") throw Failure("a table cannot go to standard output: give -o a file name");
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->fault == TableFault::foreign && !arguments.has("force"))
    throw Failure("'" + path + "' " + existing->cause + ". Use --force to replace it");
  Progress progress("Generating");
  const SolveOptions options = progress.options(arguments);
  Written written;
  replace_file(path, [&](const StagedFile& file) {
    written = write_table(rules, options, file, size_warning(rules, !pack.empty()), pack);
  });
  return written;
}

Written count(const Arguments& arguments, const Rules& rules, std::span<const PuzzleKey> pack) {
  Progress progress("Solving");
  const SolveOptions options = progress.options(arguments);
  return pack.empty() ? Written{solve_all(rules, options), {}} : try_pack(rules, options, pack);
}

// The pack that --puzzles names, if it names one.
std::optional<Table> earlier_pack(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("puzzles");
  if (path && !names_table(*path)) return std::nullopt;
  for (const Flag& flag : column_flags())
    if (arguments.has(flag.name)) throw Failure("--" + flag.name + " needs --puzzles with a file of hands");
  if (!path) return std::nullopt;
  Table table = or_throw(Table::open(*path));
  if (table.is_pack()) return table;
  throw Failure(
      "'" + *path +
      "' is a whole table, not a pack. Choose from it with deal or query, and pipe that to --puzzles -");
}

// By number. Refuses, with its line or number, a puzzle that is outside the rules or listed twice.
std::vector<PuzzleKey> listed_puzzles(const Arguments& arguments, const Rules& rules,
                                      const std::optional<Table>& pack) {
  const std::optional<std::string> path = arguments.text("puzzles");
  if (!path) return {};
  std::vector<ListedPuzzle> list = pack ? std::vector<ListedPuzzle>() : read_puzzles(*path, rules, arguments);
  if (pack)
    for (const auto& [hand, target] : or_throw(pack->pack_keys()))
      list.push_back({hand, target, list.size() + 1});
  const std::string name = file_name(*path);
  if (list.empty()) throw Failure(name + " lists no puzzles");

  std::vector<PuzzleKey> puzzles;
  std::map<PuzzleKey, std::size_t> lines;
  for (const auto& [hand, target, line] : list) {
    const std::string place = name + (pack ? ", number " : ":") + std::to_string(line) + ": ";
    if (const Status status = admit(rules, hand, target); !status)
      throw Failure(place + status.error().message);
    puzzles.push_back({arrange(rules, hand), target});
    if (const auto [first, added] = lines.emplace(puzzles.back(), line); !added) {
      throw Failure(place + name_puzzle(puzzles.back().hand, target, rules) +
                    " is listed twice: it is also " + (pack ? "number " : "on line ") +
                    std::to_string(first->second));
    }
  }
  return puzzles;
}

ExitStatus run_generate(const Arguments& arguments) {
  std::optional<Table> earlier = earlier_pack(arguments);
  const Rules base = earlier ? earlier->rules() : Rules();
  SourcedRules chosen = chosen_rules(arguments, base);
  // A preset keeps less only because its whole table would be too large.
  if (arguments.has("puzzles") && !arguments.has("keep")) chosen.rules.keep = base.keep;
  or_throw(chosen.validate());
  const Rules& rules = chosen.rules;
  const std::vector<PuzzleKey> puzzles = listed_puzzles(arguments, rules, earlier);
  earlier.reset();  // its file may be the one to replace
  const bool dry = arguments.has("dry-run");
  const std::string path = arguments.text("output").value_or("make24.db");
  const Written written = dry ? count(arguments, rules, puzzles) : write(arguments, rules, puzzles, path);
  if (arguments.has("json")) {
    Json object = json_of(written.totals);
    object["digest"] = dry ? Json() : Json(written.digest);
    object["file"] = dry ? Json() : Json(path);
    if (!puzzles.empty()) object["unsolvable"] = written.unsolvable;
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
