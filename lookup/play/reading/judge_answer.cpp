#include "play/reading/judge_answer.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "play/expression/judge.hpp"
#include "play/reading/compose.hpp"
#include "table/base/messages.hpp"

namespace make24 {
namespace {

// After this many terms, only the likeliest reading of each run is tried. Real answers stay far below it.
constexpr std::size_t kMostEffort = 50'000;

// Of the ways to understand an answer, the one that gets furthest counts.
int merit(const Verdict& verdict) {
  if (verdict.correct) return 3;
  if (verdict.reason == Reason::wrong_value) return 2;
  return verdict.reason > Reason::wrong_cards ? 1 : 0;
}

// Whether each step is allowed, whatever they come to together.
bool steps_allowed(const Verdict& verdict) {
  return merit(verdict) >= 2 || verdict.detail == Detail::card_missing ||
         verdict.detail == Detail::card_order;
}

Verdict judge_composed(Composed& composed, const Rules& rules, const Hand& hand, int target,
                       Language language) {
  const bool left_over = !composed.all_steps.terms.empty();
  if (left_over) {
    Verdict verdict = judge(composed.all_steps, rules, hand, target, language);
    if (!steps_allowed(verdict)) return verdict;
  }
  Verdict verdict = judge(composed.expression, rules, hand, target, language);
  if (composed.falsehood && (verdict.correct || (composed.in_steps && steps_allowed(verdict)))) {
    const auto& [expression, value, claim] = *composed.falsehood;
    Verdict refuted = verdict_of(Reason::false_equation, say(messages::kFalseEquation, language,
                                                             {expression, to_string(value), claim}));
    refuted.value = verdict.value;
    return refuted;
  }
  if (left_over && verdict.detail == Detail::card_missing)
    verdict.message = say(messages::kStepUnused, language);
  return verdict;
}

Judged judge_working(const Answer& answer, const Rules& rules, const Hand& hand, int target,
                     Language language) {
  Judged best;
  std::size_t effort = 0;
  for (const Answer::Run& run : answer.runs) {
    Judged judged;
    std::optional<bool> connected;  // whether the likeliest reading uses each result
    std::ptrdiff_t likelier = 0;
    compose(answer, run, rules, hand, [&](Composed composed) {
      Verdict verdict = judge_composed(composed, rules, hand, target, language);
      if (verdict.correct)
        judged.rights.insert(
            composed.left_to_right ? judged.rights.begin() + likelier++ : judged.rights.end(),
            std::move(composed.expression));
      if (!connected || merit(verdict) > merit(judged.verdict)) judged.verdict = std::move(verdict);
      connected = connected.value_or(composed.all_steps.terms.empty());
      return (effort += composed.effort) < kMostEffort;
    });
    // A longer run is the better account of the answer, unless it only adds an attempt that led nowhere.
    const bool adds = *connected || merit(judged.verdict) > 0;
    if (&run == &answer.runs.front() || (adds && merit(judged.verdict) >= merit(best.verdict)))
      best = std::move(judged);
  }
  return best;
}

}  // namespace

Judged judge_answer(std::string_view text, const Rules& rules, const Hand& hand, int target,
                    Language language) {
  Answer answer = parse_answer(text, rules, language);
  if (answer.kind == Answer::Kind::no_solution) {
    Verdict right = verdict_of(Reason::correct, say(messages::kCorrectDenial, language));
    right.solution_key = "none";
    return {verdict_of(Reason::has_solution, say(messages::kHasSolution, language)), {}, std::move(right)};
  }
  if (answer.kind != Answer::Kind::expression) {
    Verdict verdict = verdict_of(answer.kind == Answer::Kind::too_long ? Reason::too_long : Reason::syntax,
                                 std::move(answer.problem));
    verdict.position = answer.position;
    return {std::move(verdict)};
  }
  Judged judged = judge_working(answer, rules, hand, target, language);
  if (std::optional<Expression>& result = answer.result) {
    // A marked number gives way to the working only if it is the target, and no card that is the answer by
    // itself.
    Verdict alone = judge(*result, rules, hand, target, language);
    if (judged.verdict.correct && !has_step(*result) && alone.value != target) return {std::move(alone)};
    if (alone.correct) judged = {std::move(alone), {*std::move(result)}};
  }
  const auto negates = [](const Term& term) { return term.kind == Term::Kind::negation; };
  if (judged.verdict.correct &&
      std::any_of(judged.rights[0].terms.begin(), judged.rights[0].terms.end(), negates)) {
    judged.if_unsolvable =
        verdict_of(Reason::forbidden_operator, say(messages::kLeadingMinus, language), Detail::leading_minus);
    judged.if_unsolvable->value = judged.verdict.value;
  }
  return judged;
}

}  // namespace make24
