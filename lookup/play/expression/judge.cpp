#include "play/expression/judge.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "play/expression/print.hpp"
#include "table/base/messages.hpp"
#include "table/rules/brackets.hpp"

namespace make24 {
namespace {

struct FaultRow {
  Fault fault;
  Detail detail;
  const Message& message;
};

// Those that are a `forbidden_step`.
constexpr FaultRow kForbidden[] = {
    {Fault::fractional_exponent, Detail::undefined_step, messages::kFractionalExponent},
    {Fault::past_power_limit, Detail::past_limit, messages::kPastPowerLimit},
    {Fault::no_factorial, Detail::undefined_step, messages::kBadFactorial},
    {Fault::past_factorial_limit, Detail::past_limit, messages::kBadFactorial},
    {Fault::no_root, Detail::undefined_step, messages::kBadRoot},
    {Fault::no_join, Detail::undefined_step, messages::kJoinNotAllowed},
    {Fault::past_step_limit, Detail::past_limit, messages::kPastStepLimit},
};

// Replaces each term for which `as_number` gives a value, with its operands, by that number. The operands
// must be numbers, or have become so.
template <typename AsNumber>
void collapse(Expression& expression, AsNumber as_number) {
  if (std::none_of(expression.terms.begin(), expression.terms.end(),
                   [&](const Term& term) { return as_number(term).has_value(); }))
    return;
  Expression result;
  std::vector<int> moved;
  const auto place = [&](int index) { return index < 0 ? index : moved[static_cast<std::size_t>(index)]; };
  for (const Term& term : expression.terms) {
    if (const std::optional<Fraction> value = as_number(term)) {
      result.terms.resize(static_cast<std::size_t>(place(term.left)));
      result.number(*value);
    } else {
      result.terms.push_back({term.kind, term.op, place(term.left), place(term.right), term.value});
    }
    moved.push_back(result.root());
  }
  expression = std::move(result);
}

class Judge {
 public:
  Judge(Expression& expression, const Rules& rules, const Hand& hand, int target, Language language)
      : expression_(expression), rules_(rules), hand_(hand), target_(target), language_(language) {}

  Verdict verdict() {
    collapse(expression_, [this](const Term& term) { return negative_card(term); });
    faults_ = evaluate(expression_, rules_);
    const Fraction value = expression_.value();
    std::optional<Verdict> verdict;
    for (const auto test :
         {&Judge::size, &Judge::operators, &Judge::cards, &Judge::zeros, &Judge::steps, &Judge::brackets})
      if (!verdict) verdict = (this->*test)();
    if (!verdict) verdict = legal(value);
    if (faults_.empty()) verdict->value = value;
    if (verdict->correct)
      collapse(expression_,
               [](const Term& term) { return term.is_join() ? std::optional(term.value) : std::nullopt; });
    return *std::move(verdict);
  }

 private:
  bool holds_negative() const {
    return std::any_of(hand_.begin(), hand_.end(), [](int card) { return card < 0; });
  }

  std::optional<Fraction> negative_card(const Term& term) const {
    if (term.kind != Term::Kind::negation || !expression_[term.left].is_number()) return std::nullopt;
    const Fraction value = -expression_[term.left].value;
    const bool held =
        std::any_of(hand_.begin(), hand_.end(), [&](int card) { return card < 0 && value == card; });
    return held ? std::optional(value) : std::nullopt;
  }

  const Term* step_with(Fault fault) const {
    for (const Faulty& faulty : faults_)
      if (faulty.fault == fault) return faulty.step;
    return nullptr;
  }

  // The part of the answer that ends in this term.
  std::string part(const Term& term) const {
    Expression head;
    head.terms.assign(std::as_const(expression_.terms).data(), &term + 1);
    return to_string(head, rules_);
  }

  Verdict wrong(Reason reason, std::optional<Detail> detail, const Message& message,
                std::initializer_list<std::string_view> values = {}) const {
    return verdict_of(reason, say(message, language_, values), detail);
  }

  // Each of these tests gives a verdict if the expression fails it.

  std::optional<Verdict> size() const {
    for (const Term& term : expression_.terms)
      if (term.is_number() && term.value >= kMaxStep)
        return wrong(Reason::too_long, {}, messages::kNumberTooLong, {std::to_string(kMaxDigits)});
    if (step_with(Fault::overflow) == nullptr) return std::nullopt;
    return wrong(Reason::too_long, {}, messages::kOverflow);
  }

  std::optional<Verdict> operators() const {
    for (const Term& term : expression_.terms) {
      if (term.kind == Term::Kind::negation) {
        if (holds_negative())
          return wrong(Reason::forbidden_operator, Detail::leading_minus, messages::kMinusWithoutCard);
        if (strict_minus(rules_) || target_ < 0 || !rules_.allows(Operator::subtract))
          return wrong(Reason::forbidden_operator, Detail::leading_minus, messages::kLeadingMinus);
      } else if (!term.is_number() && !rules_.allows(term.op)) {
        std::string allowed;
        for (const OperatorRow& row : kOperatorTable)
          if (rules_.allows(row.op)) allowed.append(allowed.empty() ? "" : " ").append(to_string(row.op));
        return wrong(Reason::forbidden_operator, {}, messages::kForbiddenOperator,
                     {to_string(term.op), allowed});
      }
    }
    return std::nullopt;
  }

  std::optional<Verdict> cards() const { return judge_cards(expression_, rules_, hand_, language_); }

  std::optional<Verdict> zeros() const {
    const Term* step = step_with(Fault::division_by_zero);
    if (step == nullptr) return std::nullopt;
    return wrong(Reason::division_by_zero, {},
                 step->op == Operator::divide ? messages::kDividesByZero : messages::kPowerOfZero,
                 {part(*step)});
  }

  std::optional<Verdict> steps() const {
    for (const auto& [fault, detail, message] : kForbidden) {
      if (faults_.empty() || fault != faults_.front().fault) continue;
      const std::int64_t limit = fault == Fault::past_power_limit ? rules_.power_limit : rules_.factorial;
      return wrong(Reason::forbidden_step, detail, message,
                   {part(*faults_.front().step), std::to_string(limit)});
    }
    for (const Term& term : expression_.terms) {
      if (term.kind == Term::Kind::negation && !rules_.negatives)
        return wrong(Reason::forbidden_step, Detail::leading_minus, messages::kMinusBelowZero);
      if (allows_value(rules_, term.value)) continue;
      const bool negative = rules_.fractions || term.value.is_whole();
      return wrong(Reason::forbidden_step, negative ? Detail::negative : Detail::fraction,
                   negative ? messages::kNegativeStep : messages::kFractionStep,
                   {part(term), to_string(term.value)});
    }
    return std::nullopt;
  }

  std::optional<Verdict> brackets() const {
    if (!limits_brackets(rules_)) return std::nullopt;
    std::vector<Bracketing> known;  // of each term
    const auto of = [&](int index) {
      return index < 0 ? Bracketing{} : known[static_cast<std::size_t>(index)];
    };
    for (const Term& term : expression_.terms) {
      const auto made =
          term.is_number() ? Bracketing{} : bracketing_after(rules_, term.op, of(term.left), of(term.right));
      if (!made && rules_.brackets)
        return wrong(Reason::forbidden_step, Detail::too_many_brackets, messages::kTooManyBrackets,
                     {part(term), std::to_string(*rules_.brackets)});
      if (!made)
        return wrong(Reason::forbidden_step, Detail::not_left_to_right, messages::kNotLeftToRight,
                     {part(term)});
      known.push_back(*made);
    }
    return std::nullopt;
  }

  // For an expression that breaks no rule.
  Verdict legal(Fraction value) const {
    Verdict verdict = value == target_ ? verdict_of(Reason::correct, {})
                                       : wrong(Reason::wrong_value, {}, messages::kWrongValue,
                                               {to_string(value), std::to_string(target_)});
    if (const std::optional<Fraction> difference = subtract(value, target_))
      verdict.distance = difference->abs();
    return verdict;
  }

  Expression& expression_;
  const Rules& rules_;
  const Hand& hand_;
  int target_;
  Language language_;
  std::vector<Faulty> faults_;
};

}  // namespace

std::string_view to_string(Reason reason) {
  static constexpr std::array<std::string_view, 10> kNames{
      "correct",          "too_long",       "syntax",      "forbidden_operator", "wrong_cards",
      "division_by_zero", "forbidden_step", "wrong_value", "has_solution",       "false_equation"};
  return kNames[static_cast<std::size_t>(reason)];
}

std::string_view to_string(Detail detail) {
  static constexpr std::array<std::string_view, 11> kNames{
      "card_missing", "card_foreign",   "card_overused", "card_order",        "leading_minus",    "fraction",
      "negative",     "undefined_step", "past_limit",    "too_many_brackets", "not_left_to_right"};
  return kNames[static_cast<std::size_t>(detail)];
}

Verdict verdict_of(Reason reason, std::string message, std::optional<Detail> detail) {
  Verdict verdict;
  verdict.correct = reason == Reason::correct;
  verdict.reason = reason;
  verdict.message = std::move(message);
  verdict.detail = detail;
  return verdict;
}

Verdict judge(Expression& expression, const Rules& rules, const Hand& hand, int target, Language language) {
  return Judge(expression, rules, hand, target, language).verdict();
}

}  // namespace make24
