// Whether an expression solves a puzzle.
#pragma once

#include "expression/expression.hpp"
#include "make24/check.hpp"
#include "make24/rules.hpp"

namespace make24 {

// Evaluates the expression in place, and checks its operators, cards, steps and value. The verdict has no
// rank, and a right one has no message.
Verdict judge(Expression& expression, const Rules& rules, const Hand& hand, int target);

}  // namespace make24
