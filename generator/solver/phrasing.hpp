// From a legal tree of steps to the text that a person would write.
#pragma once

#include "expression/expression.hpp"
#include "solver/solved_hands.hpp"

namespace make24 {

// For one thread.
class Phraser {
 public:
  explicit Phraser(const Rules& rules) : rules_(rules) {}

  // The tree must have all its values, and no negation. Its chains are written out flat where the operators
  // allow, in an order that adds no negative or fractional step: 8-(3-1) becomes 8+1-3.
  void append(const Expression& tree, SolvedHands& batch);

 private:
  struct Chain;

  int rewrite(int index);
  void collect(int index, bool additive, Chain& chain) const;
  bool continues(int index, bool additive) const;
  bool has_fraction(int index, bool additive) const;
  bool right_goes_first(const Term& step) const;
  int step(Operator op, int left, int right);

  const Rules& rules_;
  const Expression* tree_ = nullptr;
  Expression flat_;
  bool overflowed_ = false;
};

}  // namespace make24
