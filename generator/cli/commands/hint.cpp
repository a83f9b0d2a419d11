#include "make24/hint.hpp"

#include <iostream>
#include <limits>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "play/game/position.hpp"
#include "play/reading/parse.hpp"
#include "publish/puzzle_json.hpp"
#include "solver/solve.hpp"
#include "table/base/messages.hpp"
#include "table/rules/rule_values.hpp"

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

// With --live, a hand starts on the solution that `solve` lists first, just as that writes it. The solver may
// take long over six cards with powers, factorials, roots or joins, so there the search's own route serves.
Result<Hint> find_hint(const Game& game, std::span<const Fraction> values, int target,
                       std::span<const int> found) {
  const Rules& rules = game.rules();
  Result<Hint> searched = hint(game, values, target, found);
  const Result<Hand> hand = play::as_hand(rules, values);
  const int most_cards = (rules.allowed_operators() & ~kFourOperators) == 0 ? kMaxCards : kMaxCards - 1;
  if (game.table() != nullptr || rules.keep == Keep::none || !searched || !searched->step || !hand ||
      std::ssize(values) > most_cards || !play::may_play_as_cards(rules, values))
    return searched;
  try {
    Expression first = or_throw(parse_expression(solve_live(rules, *hand, target).solutions.at(0)));
    evaluate(first, rules);
    return play::hint_along(rules, as_cards(rules, values), first);
  } catch (const Failure&) {
    return searched;  // the solver refuses what is past its limits
  }
}

void print_hint(const Hint& next, int target, const ChosenGame& chosen, std::optional<std::size_t> line) {
  const Arguments& arguments = chosen.arguments();
  const Notation notation = chosen_notation(arguments);
  if (arguments.has("json")) {
    Json object{{"target", target},
                {"solvable", next.solvable},
                {"step", next.step ? Json(to_string(*next.step, notation)) : Json()},
                {"result", next.step ? Json(to_string(next.step->result)) : Json()}};
    if (line) object["line"] = *line;
    print_json(object);
  } else if (next.step) {
    std::cout << to_equation(*next.step, notation) << '\n';
  } else {
    const Message& message = next.solvable                    ? messages::kAlreadyThere
                             : !arguments.has("found")        ? messages::kOutOfReach
                             : chosen.rules().use == Use::any ? messages::kNoOtherWayToEnd
                                                              : messages::kNoOtherWay;
    std::cout << say(message, chosen_language(arguments), {std::to_string(target)}) << '\n';
  }
}

ExitStatus run_hint(const Arguments& arguments) {
  if (!has_file(arguments) && arguments.words().empty())
    throw Failure("hint needs the values that remain, as in 'make24 hint 8 1/3'");
  const ChosenGame chosen(arguments, "hint");
  const std::vector<int> found = found_ranks(chosen);
  const auto answer = [&](const input::Row& row, int target) -> Result<bool> {
    const Result<Hint> next = find_hint(chosen.game(), row.entry->values, target, found);
    if (!next) return next.error();
    std::string values;
    for (const Fraction& value : row.entry->values) values += (values.empty() ? "" : " ") + to_string(value);
    if (!arguments.has("json")) std::cout << name_puzzle(values, target, chosen.rules()) << ": ";
    print_hint(*next, target, chosen, row.line);
    return next->solvable;
  };
  if (arguments.has("file")) return run_file(chosen, {input::Content::values, answer});
  const input::Entry entry = read_words(arguments.sentence(), chosen, input::Content::values);
  const int target = entry.target ? *entry.target : or_throw(chosen.usual_target());
  const Hint next =
      chosen.or_explain(find_hint(chosen.game(), entry.values, target, found), entry.values.size());
  print_hint(next, target, chosen, std::nullopt);
  return next.solvable ? kYes : kNo;
}

}  // namespace

Command hint_command() {
  return {"VALUES... | --file FILE",
          "Say whether the values that remain can still make the target, and give a next step",
          "For a whole hand, the step is the first of the solution that 'solve' lists first.",
          flags({{target_flag(),
                  {"found", "RANKS", "lead to a solution other than these, such as 1,3; for a whole hand"},
                  notation_flag(),
                  language_flag(),
                  json_flag()},
                 file_flags(input::Content::values),
                 game_flags()}),
          {"make24 hint 3 3 8 8", "make24 hint 8 1/3", "make24 hint --found 1 11 12 12 13",
           "make24 hint --preset countdown --target 952 25 50 75 100 3 6"},
          run_hint};
}

}  // namespace make24::cli
