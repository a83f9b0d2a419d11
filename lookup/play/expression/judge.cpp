#include "play/expression/judge.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "play/expression/cards.hpp"
#include "play/expression/print.hpp"
#include "table/base/messages.hpp"

namespace make24 {
namespace {

bool is_number(const Term& term) { return term.kind == Term::Kind::number; }
bool is_join(const Term& term) { return term.kind == Term::Kind::step && term.op == Operator::join; }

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
    evaluate_all();
    const Fraction value = expression_.terms.back().value;
    std::optional<Verdict> verdict;
    for (const auto test : {&Judge::size, &Judge::operators, &Judge::cards, &Judge::zeros, &Judge::steps})
      if (!verdict) verdict = (this->*test)();
    if (!verdict) verdict = legal(value);
    if (faults_.empty()) verdict->value = value;
    if (verdict->correct)
      collapse(expression_,
               [](const Term& term) { return is_join(term) ? std::optional(term.value) : std::nullopt; });
    return *std::move(verdict);
  }

 private:
  struct Faulty {
    const Term* step;
    Fault fault;
  };

  bool holds_negative() const {
    return std::any_of(hand_.begin(), hand_.end(), [](int card) { return card < 0; });
  }

  std::optional<Fraction> negative_card(const Term& term) const {
    if (term.kind != Term::Kind::negation || !is_number(expression_[term.left])) return std::nullopt;
    const Fraction value = -expression_[term.left].value;
    const bool held =
        std::any_of(hand_.begin(), hand_.end(), [&](int card) { return card < 0 && value == card; });
    return held ? std::optional(value) : std::nullopt;
  }

  // Unlike `evaluate`, this goes on after a fault, since a later one may have the earlier reason.
  void evaluate_all() {
    std::vector<char> unknown;  // for each term, once there is a fault
    const auto known = [&](int index) {
      return index < 0 || unknown.empty() || unknown[static_cast<std::size_t>(index)] == 0;
    };
    for (std::size_t index = 0; index < expression_.terms.size(); ++index) {
      Term& term = expression_.terms[index];
      if (is_number(term)) continue;
      const Fraction right = term.right < 0 ? 0 : expression_[term.right].value;
      bool valued =
          known(term.right) && (known(term.left) || (term.op == Operator::divide && right.is_zero()));
      if (term.kind == Term::Kind::negation) {
        term.value = -expression_[term.left].value;
      } else if (valued) {
        const Outcome outcome = result_of(term, right);
        term.value = outcome.value;
        valued = static_cast<bool>(outcome);
        if (!valued) faults_.push_back({&term, outcome.fault});
      }
      if (valued) continue;
      unknown.resize(expression_.terms.size());
      unknown[index] = 1;
    }
  }

  Outcome result_of(const Term& step, Fraction right) const {
    const auto is_cards = [&](int index) {
      return is_number(expression_[index]) || is_join(expression_[index]);
    };
    if (is_join(step) && !(is_cards(step.left) && is_cards(step.right))) return {0, Fault::no_join};
    return apply(rules_, step.op, expression_[step.left].value, right);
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
    return to_string(head);
  }

  Verdict wrong(Reason reason, std::optional<Detail> detail, const Message& message,
                std::initializer_list<std::string_view> values = {}) const {
    return verdict_of(reason, say(message, language_, values), detail);
  }

  // Each of these tests gives a verdict if the expression fails it.

  std::optional<Verdict> size() const {
    for (const Term& term : expression_.terms)
      if (is_number(term) && term.value >= kMaxStep)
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
      } else if (!is_number(term) && !rules_.allows(term.op)) {
        std::string allowed;
        for (const OperatorRow& row : kOperatorTable)
          if (rules_.allows(row.op)) allowed.append(allowed.empty() ? "" : " ").append(to_string(row.op));
        return wrong(Reason::forbidden_operator, {}, messages::kForbiddenOperator,
                     {to_string(term.op), allowed});
      }
    }
    return std::nullopt;
  }

  std::optional<Verdict> cards() const {
    const std::optional<CardProblem> problem = card_problem(expression_, rules_, hand_);
    if (!problem) return std::nullopt;
    const Detail detail = problem->detail;
    std::string named;
    for (const Fraction value : problem->values)
      if (named.empty() || detail == Detail::card_missing)
        named.append(named.empty() ? "" : say(messages::kAnd, language_)).append(to_string(value));
    const Message& message = detail == Detail::card_foreign    ? messages::kCardForeign
                             : detail == Detail::card_overused ? messages::kCardOverused
                             : detail == Detail::card_missing  ? messages::kCardMissing
                                                               : messages::kCardOrder;
    Verdict verdict = wrong(Reason::wrong_cards, detail, message, {named, to_string(hand_)});
    for (const Fraction value : problem->values)
      if (value.is_whole()) verdict.cards.push_back(value.numerator());
    return verdict;
  }

  std::optional<Verdict> zeros() const {
    const Term* step = step_with(Fault::division_by_zero);
    if (step == nullptr) return std::nullopt;
    return wrong(Reason::division_by_zero, {},
                 step->op == Operator::divide ? messages::kDividesByZero : messages::kPowerOfZero,
                 {part(*step)});
  }

  std::optional<Verdict> steps() const {
    if (!faults_.empty()) return forbidden(*faults_.front().step, faults_.front().fault);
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

  Verdict forbidden(const Term& step, Fault fault) const {
    const auto because = [&](Detail detail, const Message& message, std::int64_t limit = 0) {
      return wrong(Reason::forbidden_step, detail, message, {part(step), std::to_string(limit)});
    };
    switch (fault) {
      case Fault::fractional_exponent:
        return because(Detail::undefined_step, messages::kFractionalExponent);
      case Fault::past_power_limit:
        return because(Detail::past_limit, messages::kPastPowerLimit, rules_.power_limit);
      case Fault::no_factorial:
        return because(Detail::undefined_step, messages::kBadFactorial, rules_.factorial);
      case Fault::past_factorial_limit:
        return because(Detail::past_limit, messages::kBadFactorial, rules_.factorial);
      case Fault::no_root:
        return because(Detail::undefined_step, messages::kBadRoot);
      case Fault::no_join:
        return because(Detail::undefined_step, messages::kJoinNotAllowed);
      default:
        return because(Detail::past_limit, messages::kPastStepLimit);
    }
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
  static constexpr std::array<std::string_view, 9> kNames{"card_missing", "card_foreign",   "card_overused",
                                                          "card_order",   "leading_minus",  "fraction",
                                                          "negative",     "undefined_step", "past_limit"};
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
