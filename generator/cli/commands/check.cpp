#include "make24/check.hpp"

#include <iostream>

#include "batch/marking.hpp"
#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "cli/file_run.hpp"
#include "publish/puzzle_json.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

Result<Verdict> judge_in_game(const ChosenGame& chosen, const Hand& hand, int target, std::string_view answer,
                              Language language) {
  if (const Status status = chosen.admit(hand, target, language); !status) return status.error();
  return check(chosen.game(), hand, target, answer, language);
}

ExitStatus check_file(const ChosenGame& chosen, Language language) {
  using Format = input::MarkSheet::Format;
  const Arguments& arguments = chosen.arguments();
  for (const char* flag : {"csv", "raw"}) arguments.exclude(flag, "json");
  const Format format = arguments.has("json")  ? Format::json
                        : arguments.has("raw") ? Format::raw
                        : arguments.has("csv") ? Format::csv
                                               : Format::text;
  input::MarkSheet sheet(chosen.rules(), format, arguments.text("total-by"));
  const auto mark = [&](const input::Row& row, int target) -> Result<bool> {
    const Result<Verdict> verdict = judge_in_game(chosen, row.entry->hand, target, row.answer, language);
    if (!verdict) return verdict.error();
    sheet.add(row, target, *verdict);
    return verdict->correct;
  };
  return run_file(chosen, {input::Content::answers, mark, &sheet});
}

ExitStatus run_check(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (!has_file(arguments) && words.size() < 2)
    throw Failure("check needs a hand and an answer, as in: make24 check '3 3 8 8' '8/(3-8/3)'");
  const Language language = chosen_language(arguments);
  const ChosenGame chosen(arguments, "check");
  if (arguments.has("file")) return check_file(chosen, language);
  // The last word is the answer, so the hand needs no quotes.
  std::string cards = words.front();
  for (std::size_t i = 1; i + 1 < words.size(); ++i) cards += " " + words[i];
  const Result<Hand> read = parse_hand(cards, chosen.rules());
  const bool has_stray_sign = cards.find_first_of("+*/x") != std::string::npos || cards.ends_with('-') ||
                              cards.find("- ") != std::string::npos;
  if (words.size() > 2 && (!read || (std::ssize(*read) != chosen.rules().cards &&
                                     (has_stray_sign || parse_digits(words.back())))))
    throw Failure("took " + quote(cards) + " as the hand and " + quote(words.back()) +
                  " as the answer; give both, each in quotes");
  const input::Entry entry = read_words(cards, chosen);
  const int target = entry.target ? *entry.target : or_throw(chosen.usual_target());
  const Verdict verdict =
      chosen.or_explain(judge_in_game(chosen, entry.hand, target, words.back(), language), entry.hand.size());
  if (arguments.has("json")) {
    print_json(input::verdict_json(entry.hand, target, verdict));
  } else {
    std::cout << verdict.message << '\n';
  }
  return verdict.correct ? kYes : kNo;
}

}  // namespace

Command check_command() {
  return {
      "HAND ANSWER | --file FILE",
      "Judge a player's answer",
      "Put the answer in quotes. It may be an expression, steps, a reply with its working, or \"no "
      "solution\". "
      "A script that passes on any text should put -- before the hand, so that an answer such as -h is not "
      "taken for a flag.",
      flags(
          {{target_flag(), language_flag(), json_flag()}, file_flags(input::Content::answers), game_flags()}),
      {"make24 check '3 3 8 8' '8/(3-8/3)'", "make24 check 1111 'no solution'",
       "make24 check --target 64 '41 17 6' '41+17+6'", "make24 check --file answers.csv --csv"},
      run_check};
}

}  // namespace make24::cli
