// Showing a solution.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/notation.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"

namespace make24 {

// Two values merged into one, or with a unary operator one value changed: then `right` is 0.
struct Step {
  Fraction left;
  Operator op = Operator::add;
  Fraction right;
  Fraction result;
};

// "8/(1/3)".
std::string to_string(const Step& step, Notation notation = Notation::ascii);
// "8/(1/3) = 24".
std::string to_equation(const Step& step, Notation notation = Notation::ascii);

// The steps of a solution in the order that a person works them out. A leading minus is a subtraction from 0,
// unless it stands directly before a number.
Result<std::vector<Step>> steps(std::string_view solution);
// The solution in another notation, with just the brackets that keep its steps the same.
Result<std::string> reprint(std::string_view solution, Notation notation);

}  // namespace make24
