#include "make24/check.hpp"

#include "core/form.hpp"
#include "core/judge.hpp"
#include "core/parse.hpp"
#include "make24/table.hpp"

namespace make24 {
namespace {

Verdict verdict_of(Reason reason, std::string message) {
  Verdict verdict;
  verdict.correct = reason == Reason::correct;
  verdict.reason = reason;
  verdict.message = std::move(message);
  return verdict;
}

Result<std::optional<int>> rank_of(const Expression& answer, const Puzzle& puzzle, const Rules& rules) {
  const std::uint64_t key = solution_key(answer, rules.dedup);
  int rank = 0;
  for (const std::string& text : puzzle.solutions) {
    ++rank;
    // A large table is not read in full when it is opened, so its text may be anything.
    auto stored = parse_expression(text);
    if (!stored || !judge(*stored, rules, puzzle.hand, puzzle.target).correct) {
      return Error{ErrorCode::unreadable_table,
                   "the table is damaged: a stored solution of " + to_string(puzzle.hand) + " is wrong"};
    }
    if (solution_key(*stored, rules.dedup) == key) return std::optional(rank);
  }
  return std::optional<int>();
}

}  // namespace

Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer) {
  const Rules& rules = table.rules();
  const auto puzzle = table.lookup(hand, target);
  if (!puzzle) return puzzle.error();

  Answer read = parse_answer(answer, rules);
  if (read.kind == Answer::Kind::no_solution) {
    return puzzle->solvable ? verdict_of(Reason::has_solution, "there is a solution")
                            : verdict_of(Reason::correct, "correct: there is no solution");
  }
  if (read.kind != Answer::Kind::expression) {
    Verdict verdict =
        verdict_of(read.kind == Answer::Kind::too_long ? Reason::too_long : Reason::syntax, read.problem);
    verdict.position = read.position;
    return verdict;
  }

  Verdict verdict = judge(read.expression, rules, hand, target);
  if (!verdict.correct) return verdict;
  const auto rank = rank_of(read.expression, *puzzle, rules);
  if (!rank) return rank.error();
  verdict.rank = *rank;
  verdict.message = "correct";
  if (verdict.rank && puzzle->solution_count) {
    verdict.message.append(": solution ").append(std::to_string(*verdict.rank));
    verdict.message.append(" of ").append(std::to_string(*puzzle->solution_count));
  }
  return verdict;
}

}  // namespace make24
