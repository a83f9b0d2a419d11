// Text to expression trees.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "expression/expression.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"

namespace make24 {

// What a player's text says.
struct Answer {
  enum class Kind { expression, no_solution, too_long, unreadable };

  Kind kind = Kind::expression;
  Expression expression;
  std::string problem;          // why it is too long or unreadable
  std::optional<int> position;  // of the problem, in characters as typed, from 1
};

// The rules say what J, Q and K are worth. Of an equation, the answer is the first side that has a step.
Answer parse_answer(std::string_view text, const Rules& rules);
// For stored text, and any other spelling of an expression that has no J, Q or K.
Result<Expression> parse_expression(std::string_view text);

}  // namespace make24
