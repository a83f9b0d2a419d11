#include "make24/hint.hpp"

#include <iostream>
#include <limits>

#include "base/messages.hpp"
#include "cli/command.hpp"
#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"
#include "rules/rule_values.hpp"

namespace make24::cli {
namespace {

std::vector<int> found_ranks(const ChosenGame& chosen) {
  const std::optional<std::string> text = chosen.arguments().text("found");
  if (!text) return {};
  if (chosen.game().table() == nullptr)
    throw Failure("--found needs a table: with --live, solutions have no ranks");
  const auto ranks = read_numbers(normalise_value(*text), 1, std::numeric_limits<int>::max());
  if (!ranks) throw Failure("--found needs ranks such as 1,3: " + ranks.error().message);
  return *ranks;
}

void print_hint(const Hint& next, int target, const Arguments& arguments) {
  const Notation notation = chosen_notation(arguments);
  if (arguments.has("json")) {
    print_json({{"target", target},
                {"solvable", next.solvable},
                {"step", next.step ? Json(to_string(*next.step, notation)) : Json()},
                {"result", next.step ? Json(to_string(next.step->result)) : Json()}});
  } else if (next.step) {
    std::cout << to_equation(*next.step, notation) << '\n';
  } else {
    const Message& message = next.solvable            ? messages::kAlreadyThere
                             : arguments.has("found") ? messages::kNoOtherWay
                                                      : messages::kOutOfReach;
    std::cout << say(message, chosen_language(arguments), {std::to_string(target)}) << '\n';
  }
}

ExitStatus run_hint(const Arguments& arguments) {
  if (arguments.words().empty())
    throw Failure("hint needs the values that remain, as in 'make24 hint 8 1/3'");
  chosen_language(arguments);
  const ChosenGame chosen(arguments, "hint");
  const int target = or_throw(chosen.usual_target());
  const std::vector<Fraction> values = or_throw(parse_values(arguments.sentence(), chosen.rules()));
  const Hint next = chosen.or_explain(hint(chosen.game(), values, target, found_ranks(chosen)));
  print_hint(next, target, arguments);
  return next.solvable ? kYes : kNo;
}

}  // namespace

Command hint_command() {
  return {"hint",
          "VALUES...",
          "Say whether the values that remain can still make the target, and give a next step",
          "For a whole hand of a table, the step is the first of its easiest solution.",
          flags({{target_flag(),
                  {"found", "RANKS", "lead to a solution other than these, such as 1,3; for a whole hand"},
                  notation_flag(),
                  language_flag(),
                  json_flag()},
                 game_flags()}),
          {"make24 hint 3 3 8 8", "make24 hint 8 1/3", "make24 hint --found 1 11 12 12 13",
           "make24 hint --live --preset countdown --target 952 25 50 75 100 3 6"},
          run_hint};
}

}  // namespace make24::cli
