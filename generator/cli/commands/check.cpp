#include "make24/check.hpp"

#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/file_run.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"

namespace make24::cli {
namespace {

Json verdict_json(const Hand& hand, int target, const Verdict& verdict) {
  Json object = json_object(9);
  object["hand"] = json_of(hand);
  object["target"] = target;
  object["correct"] = verdict.correct;
  object["reason"] = to_string(verdict.reason);
  object["message"] = verdict.message;
  object["rank"] = or_null(verdict.rank);
  object["value"] = verdict.value ? Json(to_string(*verdict.value)) : Json();
  object["position"] = or_null(verdict.position);
  return object;
}

ExitStatus check_file(const Arguments& arguments) {
  const Table table = open_table(arguments);
  const bool json = arguments.has("json");
  BatchOptions options;
  options.rules = table.rules();
  options.with_answers = true;
  return run_batch(arguments, options,
                   [&](std::size_t line, const BatchRow& row, int target) -> Result<bool> {
                     const Result<Verdict> verdict = check(table, row.hand, target, row.answer);
                     if (!verdict) return verdict.error();
                     if (json) {
                       Json object = verdict_json(row.hand, target, *verdict);
                       object["line"] = line;
                       print_json(object);
                     } else {
                       std::string answer = row.answer;
                       std::replace_if(answer.begin(), answer.end(), is_space, ' ');
                       std::cout << name_puzzle(row.hand, target, table.rules()) << ": " << quote(answer)
                                 << ": " << verdict->message << '\n';
                     }
                     return verdict->correct;
                   });
}

ExitStatus run(const Arguments& arguments) {
  if (is_batch(arguments)) return check_file(arguments);
  const std::vector<std::string>& words = arguments.words();
  if (words.size() < 2)
    throw Failure("check needs a hand and an answer, as in: make24 check '3 3 8 8' '8/(3-8/3)'");
  const Table table = open_table(arguments);
  // The last word is the answer, so the hand needs no quotes.
  std::string cards = words.front();
  for (std::size_t i = 1; i + 1 < words.size(); ++i) cards += " " + words[i];
  const Result<Hand> read = parse_hand(cards, table.rules());
  if (words.size() > 2 && (!read || std::ssize(*read) != table.rules().cards))
    throw Failure("took " + quote(cards) + " as the hand and " + quote(words.back()) +
                  " as the answer; give both, each in quotes");
  const Hand hand = or_throw(read);
  const int target = chosen_target(arguments, table.rules());
  const Verdict verdict = or_explain(check(table, hand, target, words.back()));
  if (arguments.has("json")) {
    print_json(verdict_json(hand, target, verdict));
  } else {
    std::cout << verdict.message << '\n';
  }
  return verdict.correct ? kYes : kNo;
}

}  // namespace

Command check_command() {
  return {"check",
          "HAND ANSWER | --file FILE",
          "Judge a player's answer",
          "Put the answer in quotes. \"no solution\" is an answer too. A script that passes on any text "
          "should put\n"
          "-- before the hand, so that an answer such as -h is not taken for a flag.",
          flags({{db_flag(), target_flag(), json_flag()}, batch_flags(true)}),
          {"make24 check '3 3 8 8' '8/(3-8/3)'", "make24 check 1111 'no solution'",
           "make24 check --file answers.csv --json"},
          run};
}

}  // namespace make24::cli
