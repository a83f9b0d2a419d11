// Expressions as text.
#pragma once

#include <string>

#include "make24/notation.hpp"
#include "play/expression/expression.hpp"

namespace make24 {

// Appends the expression with just the brackets that make it read back as the same tree. A number that is a
// fraction or negative is bracketed as an operand, so the step from 8 and 1/3 is "8/(1/3)".
void print(const Expression& expression, Notation notation, std::string& out);
std::string to_string(const Expression& expression, Notation notation = Notation::ascii);
// As a solution under these rules: where they limit brackets, those of 2+(3+4) and 2*(3/4) go too.
std::string to_string(const Expression& expression, const Rules& rules, Notation notation = Notation::ascii);

}  // namespace make24
