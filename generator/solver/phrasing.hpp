// From a legal tree of steps to the text that a person would write.
#pragma once

#include <array>

#include "play/expression/expression.hpp"
#include "solver/solved_hands.hpp"

namespace make24 {

// For one thread.
class Phraser {
 public:
  explicit Phraser(const Rules& rules);

  // Empty, for the caller to build a solution in, with all its values and no negation.
  Expression& tree() { return tree_; }
  // Moves that to the last of the puzzles. Its chains are written out flat where the operators allow, in an
  // order that adds no negative or fractional step: 8-(3-1) becomes 8+1-3. Under a fixed order only brackets
  // go. The text obeys `brackets` and `precedence` if the tree does.
  void append(int cards_used, SolvedHands& solved);

 private:
  struct Items;

  int rewrite(int index) {
    const Term& term = tree_[index];
    return term.kind == Term::Kind::number ? flat_.number(term.value) : rewrite_step(index);
  }
  int rewrite_step(int index);
  int extend(int written, Operator op, int operand);
  bool write_flat(int index, Chain chain, Items& items) const;
  void collect(int index, Chain chain, Items& items) const;
  // The kind of chain that the term is a step of, if it may be written flat.
  Chain chain_at(int index) const {
    const Term& term = tree_[index];
    return term.kind == Term::Kind::step ? flat_chains_[static_cast<std::size_t>(term.op)] : Chain::none;
  }
  bool has_fraction(int index, Chain chain) const;
  bool right_goes_first(const Term& step) const;
  int awkwardness_of(Fraction value) const;
  int awkward_steps(int index, Chain chain) const;
  bool multiplies_instead(Chain chain, int divisor) const;
  bool holds_product_worth_one(int index) const;

  const Rules& rules_;
  std::array<Chain, kOperatorTable.size()> flat_chains_{};  // by operator
  Expression tree_;
  bool has_negative_card_ = false;
  Expression flat_;
};

}  // namespace make24
