#include "play/expression/expression.hpp"

#include <cstddef>

namespace make24 {
namespace {

Outcome result_of(const Expression& expression, const Term& term, const Rules& rules) {
  const auto is_cards = [&](int index) {
    return expression[index].is_number() || expression[index].is_join();
  };
  if (term.kind == Term::Kind::negation) return {-expression[term.left].value};
  if (term.is_join() && !(is_cards(term.left) && is_cards(term.right))) return {0, Fault::no_join};
  const Step step = step_of(expression, term);
  return apply(rules, step.op, step.left, step.right);
}

}  // namespace

std::vector<Faulty> evaluate(Expression& expression, const Rules& rules) {
  std::vector<Faulty> faults;
  std::vector<char> unknown;  // for each term, once there is a fault
  const auto known = [&](int index) {
    return index < 0 || unknown.empty() || unknown[static_cast<std::size_t>(index)] == 0;
  };
  for (std::size_t index = 0; index < expression.terms.size(); ++index) {
    Term& term = expression.terms[index];
    if (term.is_number()) continue;
    // A division by zero is a fault, whatever is divided.
    if (known(term.right) &&
        (known(term.left) || (term.op == Operator::divide && expression[term.right].value.is_zero()))) {
      const Outcome outcome = result_of(expression, term, rules);
      term.value = outcome.value;
      if (outcome) continue;
      faults.push_back({&term, outcome.fault});
    }
    unknown.resize(expression.terms.size());
    unknown[index] = 1;
  }
  return faults;
}

}  // namespace make24
