// What every game does, whichever source it has.
#include "make24/game.hpp"

#include <string>
#include <utility>

#include "make24/check.hpp"
#include "play/expression/form.hpp"
#include "play/game/source.hpp"
#include "play/reading/judge_answer.hpp"
#include "table/access.hpp"
#include "table/base/messages.hpp"

namespace make24 {

const Rules& Game::rules() const { return source_->rules(); }
const Table* Game::table() const { return source_->table(); }
Status Game::admit(const Hand& hand, int target) const { return source_->admit(hand, target, Language::en); }
Result<Puzzle> Game::lookup(const Hand& hand, int target) const {
  return source_->lookup(hand, target, true);
}

Result<Verdict> check(const Game& game, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  const Game::Source& source = game.source();
  if (const Status status = source.admit(hand, target, language); !status) return status.error();
  const Rules& rules = game.rules();
  Judged judged = judge_answer(answer, rules, arrange(rules, hand), target, language);
  if (judged.if_unsolvable) {
    const Result<Puzzle> puzzle = source.lookup(hand, target, false);
    if (!puzzle) return puzzle.error();
    if (!puzzle->solvable) return *std::move(judged.if_unsolvable);
  }
  Verdict& verdict = judged.verdict;
  if (!verdict.correct) return std::move(verdict);
  verdict.message = say(messages::kCorrect, language);
  if (const Status status = source.rank(judged, hand, target, language); !status) return status.error();
  // Games save the key, so it never follows a table's own canonical version. The letter keeps a spreadsheet
  // from rounding it.
  verdict.solution_key = "k" + std::to_string(solution_key(judged.rights.front(), rules.dedup));
  return std::move(verdict);
}

Result<Puzzle> Game::lookup_number(int number) const {
  return table() != nullptr ? table()->lookup_number(number) : not_a_pack();
}

}  // namespace make24
