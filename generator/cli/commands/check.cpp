#include "make24/check.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"

namespace make24::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.size() < 2)
    throw Failure("check needs a hand and an answer, as in: make24 check '3 3 8 8' '8/(3-8/3)'");
  const Table table = open_table(arguments);
  // The last word is the answer, so the hand needs no quotes.
  std::string cards = words.front();
  for (std::size_t i = 1; i + 1 < words.size(); ++i) cards += " " + words[i];
  const Hand hand = or_explain(parse_hand(cards, table.rules()));
  const int target = chosen_target(arguments, table.rules());
  const Verdict verdict = or_explain(check(table, hand, target, words.back()));
  if (arguments.has("json")) {
    print_json({{"hand", json_of(hand)},
                {"target", target},
                {"correct", verdict.correct},
                {"reason", to_string(verdict.reason)},
                {"message", verdict.message},
                {"rank", or_null(verdict.rank)},
                {"value", verdict.value ? Json(to_string(*verdict.value)) : Json()},
                {"position", or_null(verdict.position)}});
  } else {
    std::cout << verdict.message << '\n';
  }
  return verdict.correct ? kYes : kNo;
}

}  // namespace

Command check_command() {
  return {"check",
          "HAND ANSWER",
          "Judge a player's answer",
          "Put the answer in quotes. \"no solution\" is an answer too.",
          {db_flag(), target_flag(), json_flag()},
          {"make24 check '3 3 8 8' '8/(3-8/3)'", "make24 check 1111 'no solution'"},
          run};
}

}  // namespace make24::cli
