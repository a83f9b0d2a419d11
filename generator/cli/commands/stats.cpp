#include <cstdint>
#include <iostream>

#include "cli/chosen_table.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "publish/puzzle_json.hpp"
#include "stats/display.hpp"

namespace make24::cli {
namespace {

ExitStatus run_stats(const Arguments& typed) {
  const bool all = typed.has("all");
  const ChosenTable chosen = chosen_table(with_table_word(typed), all ? IfLarge::solve : IfLarge::keep_none);
  const Rules& rules = chosen.table.rules();
  const Statistics statistics = read_statistics(chosen.table, given_target(chosen.arguments, rules),
                                                all ? INT64_MAX : kMostSolutionsRead);
  if (typed.has("json")) {
    print_json(json_of(statistics));
  } else {
    print_statistics(statistics, rules, all, std::cout);
  }
  return kYes;
}

}  // namespace

Command stats_command() {
  return {
      kTableWords,
      "Show how often hands are solvable, by target, card and pattern",
      "\"By hand\" counts each different hand once. \"By deal\" counts it as often as the deck deals it. "
      "Given rules in place of a table, it solves them and leaves no file.",
      flags({{{"all", "",
               "print full tables for several targets too, and count every solution however many there are"},
              json_flag()},
             table_flags("the one to show (default: all of its own)")}),
      {"make24 stats", "make24 stats mine.db --target 36 --json", "make24 stats --preset make-ten",
       "make24 stats --deck 1-10x4 --target 1-100"},
      run_stats};
}

}  // namespace make24::cli
