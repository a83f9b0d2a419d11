// Expression trees.
#pragma once

#include <cstdint>
#include <vector>

#include "make24/steps.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

struct Term {
  enum class Kind : std::uint8_t { number, negation, step, unary };

  Kind kind = Kind::number;
  Operator op = Operator::add;  // of a step, or a unary one
  int left = -1;                // index of a step's left operand, or of the only one
  int right = -1;               // index of a step's right operand
  Fraction value;               // a number's own; the others get theirs from `evaluate`

  bool is_number() const { return kind == Kind::number; }
  bool is_join() const { return op == Operator::join; }
};

// Operands stand before the term that uses them, left before right, and the last term is the root. So the
// numbers are in reading order, and the steps in the order that a person would work them out.
struct Expression {
  std::vector<Term> terms;

  // Each returns the index of the new term. They build it in place, which is much quicker than a copy.
  int number(Fraction value) {
    terms.emplace_back().value = value;
    return root();
  }
  int negation(int operand) {
    terms.emplace_back() = {Term::Kind::negation, Operator::subtract, operand, -1, 0};
    return root();
  }
  int unary(Operator op, int operand, Fraction value = 0) {
    terms.emplace_back() = {Term::Kind::unary, op, operand, -1, value};
    return root();
  }
  int step(Operator op, int left, int right, Fraction value = 0) {
    terms.emplace_back() = {Term::Kind::step, op, left, right, value};
    return root();
  }

  const Term& operator[](int index) const { return terms[static_cast<std::size_t>(index)]; }
  int root() const { return static_cast<int>(terms.size()) - 1; }
  Fraction value() const { return terms.back().value; }
};

// For a term of the expression that is a step, unary or not.
inline Step step_of(const Expression& expression, const Term& term) {
  return {expression[term.left].value, term.op, term.right < 0 ? 0 : expression[term.right].value,
          term.value};
}

struct Faulty {
  const Term* step;
  Fault fault;
};

// Fills in the value of every term, within the rules' limits, and lists the steps that have none. It goes on
// after a fault, since a later one may be the better reason to give.
std::vector<Faulty> evaluate(Expression& expression, const Rules& rules);

}  // namespace make24
