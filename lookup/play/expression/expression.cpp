#include "play/expression/expression.hpp"

namespace make24 {

Evaluation evaluate(Expression& expression, std::int64_t power_limit) {
  int index = 0;
  for (Term& term : expression.terms) {
    if (term.kind == Term::Kind::negation) {
      term.value = -expression[term.left].value;
    } else if (term.kind != Term::Kind::number) {
      const Fraction right = term.kind == Term::Kind::step ? expression[term.right].value : 0;
      const Outcome outcome = apply(term.op, expression[term.left].value, right, power_limit);
      if (!outcome) return {outcome.fault, index};
      term.value = outcome.value;
    }
    ++index;
  }
  return {};
}

}  // namespace make24
