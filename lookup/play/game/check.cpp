#include "make24/check.hpp"

#include <algorithm>
#include <utility>

#include "play/expression/form.hpp"
#include "play/expression/judge.hpp"
#include "play/expression/print.hpp"
#include "play/game/source.hpp"
#include "play/reading/judge_answer.hpp"
#include "table/access.hpp"
#include "table/base/messages.hpp"

namespace make24 {
namespace {

std::uint64_t key_of(const Expression& judged, const Table& table) {
  return solution_key(judged, table.rules().dedup, canonical_version(table));
}

Result<std::optional<int>> rank_of(std::uint64_t key, const Puzzle& puzzle, const Table& table) {
  for (std::size_t index = 0; index < puzzle.solutions.size(); ++index) {
    // A large table is not read in full when it is opened, so its text may be anything.
    Result<Expression> stored = parse_expression(puzzle.solutions[index]);
    if (!stored || !judge(*stored, table.rules(), puzzle.hand, puzzle.target).correct)
      return damaged(table, "a stored solution of " + to_string(puzzle.hand) + " is wrong");
    if (key_of(*stored, table) == key) return std::optional(static_cast<int>(index) + 1);
  }
  return std::optional<int>();
}

// Steps do not always say which of two equal values is the card, so they may be read as several solutions.
// A reading that is a stored one to the letter is the one meant.
const Expression& likeliest(const std::vector<Expression>& rights, const Puzzle& puzzle) {
  for (std::size_t index = 0; rights.size() > 1 && index < rights.size(); ++index) {
    const std::string text = to_string(rights[index]);
    if (std::find(puzzle.solutions.begin(), puzzle.solutions.end(), text) != puzzle.solutions.end())
      return rights[index];
  }
  return rights.front();
}

}  // namespace

Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer) {
  return check(table, hand, target, answer, Language::en);
}

Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  const Rules& rules = table.rules();
  Answer read = parse_answer(answer, rules, language);
  const bool denial = read.kind == Answer::Kind::no_solution;
  Judged judged = denial ? Judged{} : judge_answer(std::move(read), rules, hand, target, language);

  if (const Status status = admit(rules, hand, target, language); !status) return status.error();
  const Result<Puzzle> found = table.lookup(hand, target);
  if (!found) return found.error();
  const Puzzle& puzzle = *found;
  if (denial) return judge_denial(puzzle.solvable, language);
  Verdict& verdict = judged.verdict;
  if (!verdict.correct) return std::move(verdict);
  if (!puzzle.solvable) {
    if (has_leading_minus(judged)) return needs_leading_minus(judged, language);
    return damaged(table, "it calls " + to_string(hand) + " unsolvable, which it is not");
  }
  const Expression& meant = likeliest(judged.rights, puzzle);
  const auto rank = rank_of(key_of(meant, table), puzzle, table);
  if (!rank) return rank.error();
  verdict.rank = *rank;
  verdict.solution_key = saved_key(meant, rules);
  verdict.message = verdict.rank && puzzle.solution_count
                        ? say(messages::kCorrectRank, language,
                              {std::to_string(*verdict.rank), std::to_string(*puzzle.solution_count)})
                        : say(messages::kCorrect, language);
  return std::move(verdict);
}

}  // namespace make24
