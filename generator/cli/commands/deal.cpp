#include <iostream>
#include <random>

#include "cli/command.hpp"
#include "cli/file_run.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"

namespace make24::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  constexpr std::int64_t kMostDealt = 100'000'000;
  const std::int64_t count = arguments.number("count", 1, kMostDealt).value_or(1);
  const Table table = open_table(arguments);
  DealOptions options = chosen_deal_options(arguments, table.rules());
  if (!arguments.has("seed")) {
    std::random_device entropy;
    options.seed = std::to_string(entropy()) + " " + std::to_string(entropy());
  }
  Dealer dealer = or_throw(Dealer::create(table, options));

  for (std::int64_t dealt = 0; dealt < count && std::cout; ++dealt) {
    const Puzzle puzzle = or_throw(dealer.next());
    if (arguments.has("json")) {
      print_json(json_of(puzzle));
    } else {
      std::cout << name_puzzle(puzzle.hand, puzzle.target, table.rules()) << '\n';
    }
  }
  return kYes;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "",
          "Deal solvable hands, with no repeat until all have come",
          "A seed gives the same hands from the same table on every platform.",
          flags({{db_flag(),
                  {"count", "N", "how many to deal (default 1)"},
                  {"seed", "TEXT", "any text, such as a date (default: a random one)"}},
                 filter_flags(),
                 {{"unsolvable-share", "SHARE",
                   "the chance of an unsolvable puzzle: 0.25, 25% or natural (default 0)"},
                  {"weighting", "uniform|deck", "every hand alike (default), or as the real deck falls"},
                  json_flag()}}),
          {"make24 deal --level hard --count 5", "make24 deal --seed \"$(date +%F)\" --json",
           "make24 deal --count 20 --weighting deck --unsolvable-share 20%"},
          run};
}

}  // namespace make24::cli
