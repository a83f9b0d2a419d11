// Checking by rules alone. It is a file of its own, so that it links without the reader of tables.
#include <string>
#include <utility>
#include <vector>

#include "make24/check.hpp"
#include "make24/hint.hpp"
#include "play/expression/form.hpp"
#include "play/game/source.hpp"
#include "play/reading/judge_answer.hpp"
#include "table/base/messages.hpp"

namespace make24 {

Result<bool> is_solvable(const Rules& rules, const Hand& hand, int target) {
  return reachable(rules, std::vector<Fraction>(hand.begin(), hand.end()), target);
}

// Games save it, so it never follows a table's own canonical version. The letter keeps it text in a
// spreadsheet.
std::string saved_key(const Expression& answer, const Rules& rules) {
  return "k" + std::to_string(solution_key(answer, rules.dedup));
}

Result<Verdict> check(const Rules& rules, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  Answer read = parse_answer(answer, rules, language);
  if (read.kind == Answer::Kind::no_solution) {
    const Result<bool> solvable = is_solvable(rules, hand, target);
    if (!solvable) return solvable.error();
    return judge_denial(*solvable, language);
  }
  Judged judged = judge_answer(std::move(read), rules, hand, target, language);
  if (has_leading_minus(judged)) {
    const Result<bool> solvable = is_solvable(rules, hand, target);
    if (!solvable) return solvable.error();
    if (!*solvable) return needs_leading_minus(judged, language);
  }
  if (judged.verdict.correct) {
    judged.verdict.message = say(messages::kCorrect, language);
    judged.verdict.solution_key = saved_key(judged.rights.front(), rules);
  }
  return std::move(judged.verdict);
}

}  // namespace make24
