#include <iostream>
#include <random>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/deal_flags.hpp"
#include "cli/file_run.hpp"
#include "cli/game_flags.hpp"
#include "publish/puzzle_json.hpp"

namespace make24::cli {
namespace {

void print_dealt(const Puzzle& puzzle, const ChosenGame& chosen, const std::string& seed) {
  const Arguments& arguments = chosen.arguments();
  const Rules& rules = chosen.rules();
  const auto cards = arguments.has("suits") ? fall(rules, puzzle.hand, seed) : std::vector<DealtCard>();
  if (arguments.has("json")) {
    Json object = json_of(puzzle);
    for (const DealtCard& card : cards) {
      object["fall"].push_back({{"value", card.value},
                                {"rank", card.suit ? Json(card.rank) : Json()},
                                {"suit", card.suit ? Json(to_string(*card.suit)) : Json()}});
    }
    return print_json(object);
  }
  std::string fallen;
  for (const DealtCard& card : cards) fallen.append(fallen.empty() ? "" : " ").append(to_string(card));
  std::cout << name_puzzle(cards.empty() ? to_string(puzzle.hand) : fallen, puzzle.target, rules) << '\n';
}

ExitStatus run_deal(const Arguments& arguments) {
  const std::int64_t count = arguments.number("count", 1, kMaxSkipped).value_or(1);
  const bool is_random = !arguments.has("seed") && !arguments.has("day");
  if (arguments.has("skip") && is_random)
    throw Failure("--skip needs --seed: without one, every run deals another sequence");
  const ChosenGame chosen(arguments, "deal");
  DealOptions options = chosen_deal_options(arguments, chosen.game());
  if (is_random) {
    std::random_device entropy;
    options.seed = std::to_string(entropy()) + " " + std::to_string(entropy());
  }
  Dealer dealer = or_throw(Dealer::create(chosen.game(), options));

  if (options.sort == Sort::none) {
    for (std::int64_t dealt = 0; dealt < count && std::cout; ++dealt)
      print_dealt(or_throw(dealer.next()), chosen, options.seed);
  } else {
    for (const Puzzle& puzzle : or_throw(dealer.take(static_cast<std::size_t>(count))))
      print_dealt(puzzle, chosen, options.seed);
  }
  return kYes;
}

}  // namespace

Command deal_command() {
  return {"",
          "Deal solvable hands, with no repeat until all have come",
          "A seed gives the same hands from the same puzzles, on every platform and after the table is "
          "generated again.",
          flags({{{"count", "N", "how many to deal (default 1)"}},
                 dealing_flags(),
                 filter_flags(),
                 {{"suits", "",
                   "show the cards as they fall: shuffled, and with suits if they are playing cards"},
                  json_flag()},
                 game_flags()}),
          {"make24 deal --level hard --count 5", "make24 deal --day \"$(date +%F)\" --suits",
           "make24 deal --count 20 --level easy,medium --sort difficulty",
           "make24 deal --preset countdown --large-tiles 2",
           "make24 deal --day 2027-07-20 --target 20-40 --min-card 2"},
          run_deal};
}

}  // namespace make24::cli
