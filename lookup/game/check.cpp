#include "make24/check.hpp"

#include "base/messages.hpp"
#include "expression/form.hpp"
#include "expression/judge.hpp"
#include "make24/hint.hpp"
#include "reading/parse.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

Verdict verdict_of(Reason reason, std::string message) {
  Verdict verdict;
  verdict.correct = reason == Reason::correct;
  verdict.reason = reason;
  verdict.message = std::move(message);
  return verdict;
}

using Checked = Table::Source::Checked;

// The table's `checked_mutex` must be held.
Result<Checked*> recall(const Table& table, const Hand& hand, int target) {
  constexpr std::size_t kMostRecalled = 2048;
  auto& checked = table.source().checked;
  if (const auto found = checked.find({hand, target}); found != checked.end()) return &found->second;
  Result<Puzzle> puzzle = table.lookup(hand, target);
  if (!puzzle) return puzzle.error();
  if (checked.size() == kMostRecalled) checked.clear();
  return &checked.emplace(std::pair(hand, target), Checked{*std::move(puzzle), {}}).first->second;
}

Result<std::optional<int>> rank_of(std::uint64_t key, Checked& checked, const Table& table) {
  const Puzzle& puzzle = checked.puzzle;
  for (std::size_t index = 0; index < puzzle.solutions.size(); ++index) {
    if (index == checked.keys.size()) {
      // A large table is not read in full when it is opened, so its text may be anything.
      auto stored = parse_expression(puzzle.solutions[index]);
      if (!stored || !judge(*stored, table.rules(), puzzle.hand, puzzle.target).correct)
        return table.source().damaged("a stored solution of " + to_string(puzzle.hand) + " is wrong");
      checked.keys.push_back(solution_key(*stored, table.rules().dedup));
    }
    if (checked.keys[index] == key) return std::optional(static_cast<int>(index) + 1);
  }
  return std::optional<int>();
}

// For anything but "no solution", which only the table can judge.
Verdict judge_text(Answer& read, const Rules& rules, const Hand& hand, int target) {
  if (read.kind == Answer::Kind::expression) return judge(read.expression, rules, hand, target);
  Verdict verdict =
      verdict_of(read.kind == Answer::Kind::too_long ? Reason::too_long : Reason::syntax, read.problem);
  verdict.position = read.position;
  return verdict;
}

}  // namespace

Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer) {
  return check(table, hand, target, answer, Language::en);
}

Result<Verdict> check(const Rules& rules, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  Answer read = parse_answer(answer, rules);
  if (read.kind == Answer::Kind::no_solution) {
    const Result<bool> solvable = reachable(rules, std::vector<Fraction>(hand.begin(), hand.end()), target);
    if (!solvable) return solvable.error();
    return *solvable ? verdict_of(Reason::has_solution, say(messages::kHasSolution, language))
                     : verdict_of(Reason::correct, say(messages::kCorrectDenial, language));
  }
  Verdict verdict = judge_text(read, rules, hand, target);
  if (verdict.correct) verdict.message = say(messages::kCorrect, language);
  return verdict;
}

Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer,
                      Language language) {
  const Rules& rules = table.rules();
  Answer read = parse_answer(answer, rules);
  Verdict verdict = judge_text(read, rules, hand, target);
  const std::uint64_t key = verdict.correct ? solution_key(read.expression, rules.dedup) : 0;

  const std::lock_guard lock(table.source().checked_mutex);
  const Result<Checked*> checked = recall(table, hand, target);
  if (!checked) return checked.error();
  const Puzzle& puzzle = (*checked)->puzzle;
  if (read.kind == Answer::Kind::no_solution) {
    return puzzle.solvable ? verdict_of(Reason::has_solution, say(messages::kHasSolution, language))
                           : verdict_of(Reason::correct, say(messages::kCorrectDenial, language));
  }
  if (!verdict.correct) return verdict;
  const auto rank = rank_of(key, **checked, table);
  if (!rank) return rank.error();
  verdict.rank = *rank;
  verdict.message = say(messages::kCorrect, language);
  if (verdict.rank && puzzle.solution_count) {
    verdict.message.append(": solution ").append(std::to_string(*verdict.rank));
    verdict.message.append(" of ").append(std::to_string(*puzzle.solution_count));
  }
  return verdict;
}

}  // namespace make24
