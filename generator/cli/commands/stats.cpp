#include <cstdint>
#include <exception>
#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "cli/rule_flags.hpp"
#include "cli/rule_sets.hpp"
#include "cli/running.hpp"
#include "stats/json.hpp"
#include "stats/terminal.hpp"
#include "store/writer.hpp"

namespace make24::cli {
namespace {

// The first rule flag that is given. --target is one unless it picks a target of a table.
std::optional<std::string> given_rule_flag(const Arguments& arguments) {
  for (const Flag& flag : rule_flags())
    if (arguments.has(flag.name) && (flag.name != "target" || !arguments.has("db"))) return flag.name;
  return std::nullopt;
}

struct TooManySolutions : std::exception {};

Table solve_for_stats(const Rules& rules, const Arguments& arguments, const SizeWarning& warn) {
  Progress progress("Solving");
  return temporary_table(rules, progress.options(arguments), warn);
}

Table table_from_rules(const Arguments& arguments) {
  SourcedRules chosen = chosen_rules(arguments);
  or_throw(chosen.validate());
  if (!arguments.has("keep") && !arguments.has("all") && chosen.rules.keep != Keep::none) {
    try {
      return solve_for_stats(chosen.rules, arguments,
                             [](std::int64_t /*bytes*/) { throw TooManySolutions(); });
    } catch (const TooManySolutions&) {
      std::cerr << "make24: these rules have too many solutions to list quickly, so keep = none applies; "
                   "--all lists them\n";
      chosen.rules.keep = Keep::none;
    }
  }
  return solve_for_stats(chosen.rules, arguments, {});
}

ExitStatus run_stats(const Arguments& typed) {
  Arguments arguments = typed;
  if (!typed.words().empty()) arguments.take_word_as(0, source_flag(typed.words().front()));
  if (!arguments.words().empty() || (!typed.words().empty() && typed.has("db")))
    throw Failure("stats takes one table, preset or rule file; 'make24 compare' takes several");
  const std::optional<std::string> rule = given_rule_flag(arguments);
  if (rule && arguments.has("db"))
    throw Failure("a table has its own rules, so --" + *rule + " cannot be used with one");

  const Table table = rule ? table_from_rules(arguments) : open_table(arguments);
  const bool all = arguments.has("all");
  const Statistics statistics =
      read_statistics(table, rule ? std::nullopt : given_target(arguments, table.rules()),
                      all ? INT64_MAX : kMostSolutionsRead);
  if (arguments.has("json")) {
    print_json(json_of(statistics));
  } else {
    (all || statistics.target ? print_statistics : print_summary)(statistics, table.rules(), std::cout);
  }
  return kYes;
}

}  // namespace

Command stats_command() {
  std::vector<Flag> rules = rule_flags();
  for (Flag& flag : rules)
    if (flag.name == "target")
      flag.help =
          "the targets to solve, such as 1-100; with a table, the one to show (default: all of its own)";
  return {
      "[TABLE | PRESET | RULE-FILE]",
      "Show how often hands are solvable, by target, card and pattern",
      "\"By hand\" counts each different hand once. \"By deal\" counts it as often as the deck deals it. "
      "Given rules in place of a table, it solves them and leaves no file.",
      flags({{db_flag(),
              {"all", "",
               "print full tables for several targets too, and count every solution however many there are"},
              json_flag(),
              encoding_flag(),
              threads_flag()},
             rules}),
      {"make24 stats", "make24 stats mine.db --target 36 --json", "make24 stats --preset make-ten",
       "make24 stats --deck 1-10x4 --target 1-100"},
      run_stats};
}

}  // namespace make24::cli
