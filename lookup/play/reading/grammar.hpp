// Tokens to expression trees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "make24/language.hpp"
#include "play/expression/expression.hpp"
#include "play/reading/tokens.hpp"

namespace make24 {

struct Side {
  Expression expression;
  std::vector<int> aces;  // the terms that were written as the letter A
};

// Expressions with equals signs between them, or one alone.
struct Equation {
  std::vector<Side> sides;

  // The first side that has a step, else the first: in "24 = 4*6", the second.
  std::size_t main() const;
};

// Whether it is more than a number with or without a minus.
bool has_step(const Expression& expression);

// Why text cannot be read.
struct Problem {
  bool too_long = false;
  std::string message;
  std::optional<int> position;  // in characters as typed, from 1
};

struct Dialect {
  Language language = Language::en;
  bool stored = false;         // as in a table, where "(-3)" is a card and not a minus before 3
  bool left_to_right = false;  // a product binds no tighter than a sum
};

// The tokens are one step from `steps_of`.
std::optional<Problem> parse_equation(const Folded& folded, const Tokens& tokens, Dialect dialect,
                                      Equation& equation);

}  // namespace make24
