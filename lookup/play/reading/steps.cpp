#include "make24/steps.hpp"

#include "play/expression/print.hpp"
#include "play/reading/parse.hpp"
#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24 {

std::string to_string(const Step& step, Notation notation) {
  Expression expression;
  // The minus of a whole number on the left needs no brackets: "-2*(-12)".
  const bool bare = step.left.is_negative() && step.left.is_whole();
  const int left = bare ? expression.negation(expression.number(-step.left)) : expression.number(step.left);
  if (is_unary(step.op)) {
    expression.unary(step.op, left);
  } else {
    expression.step(step.op, left, expression.number(step.right));
  }
  return to_string(expression, notation);
}

std::string to_equation(const Step& step, Notation notation) {
  Expression result;
  result.number(step.result);
  return to_string(step, notation) + " = " + to_string(result, notation);
}

Result<std::vector<Step>> steps(std::string_view solution) {
  auto parsed = parse_expression(solution);
  if (!parsed) return parsed.error();
  Expression& expression = *parsed;
  Rules lax;
  lax.power_limit = kMaxPowerLimit;
  const std::vector<Faulty> faults = evaluate(expression, lax);
  const Fault fault = faults.empty() ? Fault::none : faults.front().fault;
  if (fault == Fault::division_by_zero) return bad_input(quote(solution) + " divides by zero");
  if (fault == Fault::fractional_exponent || fault == Fault::no_factorial || fault == Fault::no_root ||
      fault == Fault::no_join)
    return bad_input(quote(solution) + " has a power, factorial, square root or join with no exact value");
  if (fault != Fault::none) return too_large(quote(solution) + " gives too large a number");

  std::vector<Step> list;
  for (const Term& term : expression.terms) {
    if (term.kind == Term::Kind::step || term.kind == Term::Kind::unary) {
      list.push_back(step_of(expression, term));
    } else if (term.kind == Term::Kind::negation && !expression[term.left].is_number()) {
      list.push_back({0, Operator::subtract, expression[term.left].value, term.value});
    }
  }
  return list;
}

Result<std::string> reprint(std::string_view solution, Notation notation) {
  const auto expression = parse_expression(solution);
  if (!expression) return expression.error();
  return to_string(*expression, notation);
}

}  // namespace make24
