#include "expression/judge.hpp"

#include <algorithm>
#include <array>

#include "expression/print.hpp"

namespace make24 {
namespace {

constexpr std::size_t kFaultKinds = static_cast<std::size_t>(Fault::overflow) + 1;

// The first step with each kind of fault. `evaluate` stops at one, but a later one may have the earlier
// reason.
class Faults {
 public:
  Faults(Expression& expression, std::int64_t power_limit) : any_(!evaluate(expression, power_limit)) {
    if (any_) find_all(expression, power_limit);
  }

  bool any() const { return any_; }
  const Term* with(Fault fault) const { return steps_[static_cast<std::size_t>(fault)]; }

 private:
  void find_all(Expression& expression, std::int64_t power_limit) {
    std::vector<char> known;
    const auto has_value = [&](int index) { return known[static_cast<std::size_t>(index)] != 0; };
    for (Term& term : expression.terms) {
      bool valued = term.kind == Term::Kind::number || has_value(term.left);
      if (term.kind == Term::Kind::negation) term.value = -expression[term.left].value;
      if (term.kind == Term::Kind::step) {
        const Fraction right = expression[term.right].value;
        valued = has_value(term.right) && (valued || (term.op == Operator::divide && right.is_zero()));
        if (valued) valued = record(term, apply(term.op, expression[term.left].value, right, power_limit));
      }
      known.push_back(valued ? 1 : 0);
    }
  }

  bool record(Term& step, const Outcome& outcome) {
    step.value = outcome.value;
    if (with(outcome.fault) == nullptr) steps_[static_cast<std::size_t>(outcome.fault)] = &step;
    return static_cast<bool>(outcome);
  }

  bool any_;
  std::array<const Term*, kFaultKinds> steps_{};
};

// The part of the answer that ends in this term, for a message.
std::string part(const Expression& expression, const Term& term) {
  Expression head;
  head.terms.assign(expression.terms.data(), &term + 1);
  return to_string(head);
}

// Each of these gives the problem in words, or nothing.

std::string operator_problem(const Expression& expression, const Rules& rules) {
  for (const Term& term : expression.terms) {
    if (term.kind == Term::Kind::number || rules.allows(term.op)) continue;
    std::string problem =
        term.kind == Term::Kind::negation ? "a leading minus" : std::string{symbol(term.op)};
    problem += " is not allowed: use only";
    for (const Operator op : kOperators)
      if (rules.allows(op)) problem += {' ', symbol(op)};
    return problem;
  }
  return {};
}

std::string card_problem(const Expression& expression, const Rules& rules, const Hand& hand) {
  std::array<bool, kMaxCards> used{};
  for (const Term& term : expression.terms) {
    if (term.kind != Term::Kind::number) continue;
    std::size_t card = 0;
    while (card < hand.size() && (used[card] || term.value != hand[card])) ++card;
    if (card < hand.size()) {
      used[card] = true;
      continue;
    }
    const bool held = std::any_of(hand.begin(), hand.end(), [&](int value) { return term.value == value; });
    return to_string(term.value) +
           (held ? " is used more often than it is in the hand " : " is not in the hand ") + to_string(hand);
  }
  std::string unused;
  for (std::size_t card = 0; rules.use == Use::all && card < hand.size(); ++card)
    if (!used[card]) unused.append(unused.empty() ? "" : " and ").append(std::to_string(hand[card]));
  return unused.empty() ? unused : "every card must be used: " + unused + " left unused";
}

std::string zero_problem(const Expression& expression, const Faults& faults) {
  const Term* step = faults.with(Fault::division_by_zero);
  if (step == nullptr) return {};
  return part(expression, *step) +
         (step->op == Operator::divide ? " divides by zero" : " is undefined: 0 has only positive powers");
}

std::string step_problem(const Expression& expression, const Rules& rules, const Faults& faults) {
  if (const Term* step = faults.with(Fault::fractional_exponent))
    return part(expression, *step) + " has an exponent that is not a whole number";
  if (const Term* step = faults.with(Fault::past_power_limit))
    return part(expression, *step) + " is past the limit for powers, " + std::to_string(rules.power_limit);
  for (const Term& term : expression.terms) {
    if (term.kind == Term::Kind::negation && !rules.negatives)
      return "a leading minus is not allowed, since no step may go below zero";
    if (allows_value(rules, term.value)) continue;
    return part(expression, term) + " gives " + to_string(term.value) +
           (rules.fractions || term.value.is_whole() ? ", but no step may go below zero"
                                                     : ", but every step must give a whole number");
  }
  return {};
}

}  // namespace

std::string_view to_string(Reason reason) {
  static constexpr std::array<std::string_view, 10> kNames{
      "correct",          "too_long",       "syntax",      "forbidden_operator", "wrong_cards",
      "division_by_zero", "forbidden_step", "wrong_value", "has_solution",       "false_equation"};
  return kNames[static_cast<std::size_t>(reason)];
}

std::string_view to_string(Detail detail) {
  static constexpr std::array<std::string_view, 10> kNames{
      "card_missing",  "card_foreign", "card_overused", "card_order",     "step_unused",
      "leading_minus", "fraction",     "negative",      "undefined_step", "past_limit"};
  return kNames[static_cast<std::size_t>(detail)];
}

Verdict judge(Expression& expression, const Rules& rules, const Hand& hand, int target) {
  Verdict verdict;
  const auto wrong = [&](Reason reason, std::string problem) {
    if (problem.empty()) return false;
    verdict.reason = reason;
    verdict.message = std::move(problem);
    return true;
  };
  const Faults faults(expression, rules.power_limit);
  const Fraction value = expression.terms.back().value;
  if (!faults.any()) verdict.value = value;

  if (faults.with(Fault::overflow) != nullptr) {
    wrong(Reason::too_long, "a step gives a number that does not fit in 64 bits");
  } else if (wrong(Reason::forbidden_operator, operator_problem(expression, rules)) ||
             wrong(Reason::wrong_cards, card_problem(expression, rules, hand)) ||
             wrong(Reason::division_by_zero, zero_problem(expression, faults)) ||
             wrong(Reason::forbidden_step, step_problem(expression, rules, faults))) {
    return verdict;
  } else if (value != target) {
    wrong(Reason::wrong_value, "that makes " + to_string(value) + ", not " + std::to_string(target));
  } else {
    verdict.correct = true;
    verdict.reason = Reason::correct;
  }
  return verdict;
}

}  // namespace make24
