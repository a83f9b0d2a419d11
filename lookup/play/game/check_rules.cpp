// Checking by rules alone. It is a file of its own, so that it links without the reader of tables.
#include <utility>
#include <vector>

#include "make24/check.hpp"
#include "make24/hint.hpp"
#include "play/reading/judge_answer.hpp"
#include "table/base/messages.hpp"

namespace make24 {

Result<Verdict> check(const Rules& rules, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  const auto search = [&] {
    return reachable(rules, std::vector<Fraction>(hand.begin(), hand.end()), target);
  };
  Answer read = parse_answer(answer, rules, language);
  if (read.kind == Answer::Kind::no_solution) {
    const Result<bool> solvable = search();
    if (!solvable) return solvable.error();
    return judge_denial(*solvable, language);
  }
  Judged judged = judge_answer(std::move(read), rules, hand, target, language);
  if (has_leading_minus(judged)) {
    const Result<bool> solvable = search();
    if (!solvable) return solvable.error();
    if (!*solvable) return needs_leading_minus(judged, language);
  }
  if (judged.verdict.correct) judged.verdict.message = say(messages::kCorrect, language);
  return std::move(judged.verdict);
}

}  // namespace make24
