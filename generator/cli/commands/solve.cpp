#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "cli/rule_flags.hpp"
#include "make24/steps.hpp"

namespace make24::cli {
namespace {

// The hand decides how many cards there are and which, unless a flag says otherwise.
Puzzle solve_without_table(const Arguments& arguments) {
  const SourcedRules chosen =
      chosen_rules(arguments, arguments.has("db") ? open_table(arguments).rules() : Rules());
  const Hand hand = or_throw(parse_hand(arguments.sentence(), chosen.rules));
  Rules asked = chosen.rules;
  if (!arguments.has("cards")) asked.cards = static_cast<int>(hand.size());
  if (!arguments.has("deck"))
    or_throw(set_rule(asked, "deck", "0-" + std::to_string(kMaxCardValue) + "x" + std::to_string(kMaxCards)));
  or_throw(admit(asked, hand));
  return solve_live(chosen.rules, hand, chosen_target(arguments, chosen.rules));
}

Puzzle look_up(const Arguments& arguments) {
  for (const Flag& flag : rule_flags())
    if (flag.name != "target" && arguments.has(flag.name))
      throw Failure("--" + flag.name + " needs --live: a table has its own rules");
  const Table table = open_table(arguments);
  const Hand hand = or_explain(parse_hand(arguments.sentence(), table.rules()));
  return or_explain(table.lookup(hand, chosen_target(arguments, table.rules())));
}

void print_puzzle(Puzzle puzzle, const Arguments& arguments) {
  const Notation notation = chosen_notation(arguments);
  std::vector<std::vector<std::string>> workings;
  for (std::string& solution : puzzle.solutions) {
    workings.emplace_back();
    if (arguments.has("steps"))
      for (const Step& step : or_throw(steps(solution)))
        workings.back().push_back(to_equation(step, notation));
    if (notation != Notation::ascii) solution = or_throw(reprint(solution, notation));
  }
  if (arguments.has("json")) {
    Json object = json_of(puzzle);
    if (arguments.has("steps")) object["steps"] = workings;
    return print_json(object);
  }
  if (puzzle.solutions.empty())
    std::cout << (puzzle.solvable ? "solvable (keep = none stores no solution)\n" : "no solution\n");
  for (std::size_t i = 0; i < puzzle.solutions.size(); ++i) {
    std::cout << puzzle.solutions[i] << '\n';
    for (const std::string& step : workings[i]) std::cout << "  " << step << '\n';
  }
}

ExitStatus run(const Arguments& arguments) {
  if (arguments.words().empty()) throw Failure("solve needs cards, as in 'make24 solve 3 3 8 8'");
  const Puzzle puzzle = arguments.has("live") ? solve_without_table(arguments) : look_up(arguments);
  print_puzzle(puzzle, arguments);
  return puzzle.solvable ? kYes : kNo;
}

}  // namespace

Command solve_command() {
  std::vector<Flag> live_flags = rule_flags();
  std::erase_if(live_flags, [](const Flag& flag) { return flag.name == "target"; });
  return {"solve",
          "CARDS...",
          "Print every solution of a hand, easiest first",
          "Cards may be numbers or letters, with or without suits and separators. The flags from --preset "
          "on\nare for --live.",
          flags({{db_flag(),
                  target_flag(),
                  {"steps", "", "show each solution step by step"},
                  notation_flag(),
                  json_flag(),
                  {"live", "", "solve now, with no table: any 2 to 6 cards and any target"}},
                 live_flags}),
          {"make24 solve 3 3 8 8", "make24 solve AJQK --steps",
           "make24 solve --live --preset countdown --target 952 25 50 75 100 3 6"},
          run};
}

}  // namespace make24::cli
