// Single steps under the rules, and what one tree says.
#pragma once

#include "reference.hpp"
#include "tree.hpp"

namespace reference {

inline bool holds(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

// Empty where the step has no value, is past a limit, or is a factorial or root that is banned or changes
// nothing.
std::optional<Number> step(const Rules& rules, char op, const Number& left, const Number& right);
bool obeys(const Rules& rules, char op, const Number& result);
Writing describe(const Tree& tree, const Rules& rules);

}  // namespace reference
