#include "cli/chosen_table.hpp"

#include <cstdint>
#include <exception>
#include <iostream>

#include "cli/common_flags.hpp"
#include "cli/rule_flags.hpp"
#include "cli/rule_sets.hpp"
#include "cli/running.hpp"
#include "store/writer.hpp"

namespace make24::cli {
namespace {

struct TooManySolutions : std::exception {};

Table solve_now(const Rules& rules, const Arguments& arguments, const SizeWarning& warn) {
  Progress progress("Solving");
  return temporary_table(rules, progress.options(arguments), warn);
}

Table table_from_rules(const Arguments& arguments, IfLarge if_large) {
  SourcedRules chosen = chosen_rules(arguments);
  or_throw(chosen.validate());
  Rules& rules = chosen.rules;
  if (if_large == IfLarge::keep_none && !arguments.has("keep") && rules.keep != Keep::none) {
    try {
      return solve_now(rules, arguments, [](std::int64_t /*bytes*/) { throw TooManySolutions(); });
    } catch (const TooManySolutions&) {
      std::cerr
          << "make24: these rules have too many solutions to list quickly, so keep = none applies; --keep "
          << (rules.keep == Keep::all ? "all" : "one") << " lists them\n";
      rules.keep = Keep::none;
    }
  }
  return solve_now(rules, arguments, size_warning(rules));
}

}  // namespace

std::vector<Flag> table_flags(const std::string& target_help) {
  const Flag target{"target", "LIST", "the targets to solve, such as 1-100; with a table, " + target_help};
  return flags({{db_flag(), target, encoding_flag(), threads_flag()}, rule_flags()});
}

Arguments with_table_word(const Arguments& typed) {
  if (typed.words().empty()) return typed;
  if (typed.words().size() > 1 || typed.has("db"))
    throw Failure("give one table, preset or rule file; only 'make24 compare' takes several");
  Arguments arguments = typed;
  arguments.take_word_as(0, source_flag(typed.words().front()));
  return arguments;
}

std::vector<std::string> shell_options(const Arguments& arguments, const std::vector<Flag>& flags) {
  std::vector<std::string> options;
  for (const Flag& flag : flags) {
    const std::optional<std::string> value = arguments.text(flag.name);
    if (!value) continue;
    options.push_back("--" + flag.name);
    // After a space, a value such as -h would be taken for a flag.
    if (!flag.value.empty()) options.back() += (value->starts_with('-') ? "=" : " ") + shell_word(*value);
  }
  return options;
}

ChosenTable chosen_table(const Arguments& arguments, IfLarge if_large) {
  const std::optional<std::string> rule = changed_rule(arguments);
  if (!arguments.has("db") && (rule || arguments.has("target")))
    return {table_from_rules(arguments, if_large), arguments.with("target", {})};
  if (rule) throw Failure("a table has its own rules, so --" + *rule + " cannot be used with one");
  return {open_table(arguments), arguments};
}

}  // namespace make24::cli
