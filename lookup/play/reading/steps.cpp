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
  std::string text = to_string(step, notation) + " = ";
  Expression result;
  result.number(step.result);
  print(result, notation, text);
  return text;
}

Result<std::vector<Step>> steps(std::string_view solution) {
  auto parsed = parse_expression(solution);
  if (!parsed) return parsed.error();
  Expression& expression = *parsed;
  const Fault fault = evaluate(expression).fault;
  if (fault == Fault::division_by_zero) return bad_input(quote(solution) + " divides by zero");
  if (fault == Fault::fractional_exponent)
    return bad_input(quote(solution) + " has an exponent that is not a whole number");
  if (fault == Fault::no_factorial || fault == Fault::no_root)
    return bad_input(quote(solution) + " has a factorial or square root with no exact value");
  if (fault != Fault::none) return too_large(quote(solution) + " gives too large a number");

  std::vector<Step> list;
  for (const Term& term : expression.terms) {
    if (term.kind == Term::Kind::step) {
      list.push_back({expression[term.left].value, term.op, expression[term.right].value, term.value});
    } else if (term.kind == Term::Kind::unary) {
      list.push_back({expression[term.left].value, term.op, 0, term.value});
    } else if (term.kind == Term::Kind::negation && expression[term.left].kind != Term::Kind::number) {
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
