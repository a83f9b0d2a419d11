// What a player's text says.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/language.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "play/expression/expression.hpp"
#include "play/reading/tokens.hpp"

namespace make24 {

struct Side {
  Expression expression;
  std::vector<int> aces;  // the terms that were written as the letter A
};

// Whether it is more than a number with or without a minus.
bool has_step(const Expression& expression);

// Expressions with equals signs between them, or one alone.
struct Equation {
  std::vector<Side> sides;

  // The first side that has a step, else the first: in "24 = 4*6", the second.
  const Side& main() const;
};

struct Answer {
  enum class Kind { expression, no_solution, too_long, unreadable };

  // A run of `equations` that may be the whole answer, while the others are only working.
  struct Run {
    std::size_t stated;  // where the equalities that must be true begin
    std::size_t first;   // where the steps begin
    std::size_t end;
  };

  Kind kind = Kind::expression;
  std::string problem{};               // why it is too long or unreadable
  std::optional<int> position{};       // of the problem, in characters as typed, from 1
  std::vector<Equation> equations{};   // in the order written
  std::vector<Run> runs{};             // shortest first
  std::optional<Expression> result{};  // a number that is marked as the answer after them, as in "Answer: 24"
};

// The rules say what J, Q and K are worth.
Answer parse_answer(std::string_view text, const Rules& rules, Language language = Language::en);
// For stored text, and any other spelling of an expression that has no J, Q or K. Of an equation, it gives
// the first side that has a step.
Result<Expression> parse_expression(std::string_view text);

struct Dialect {
  Language language = Language::en;
  bool stored = false;         // as in a table, where "(-3)" is a card and not a minus before 3
  bool left_to_right = false;  // a product binds no tighter than a sum
};

// The grammar alone: an equation for each step from `steps_of`, and no runs.
Answer parse_steps(const Folded& folded, const std::vector<Tokens>& steps, Dialect dialect);

}  // namespace make24
