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
#include "play/reading/grammar.hpp"

namespace make24 {

struct Answer {
  enum class Kind { expression, no_solution, too_long, unreadable };

  // A run of `equations` that may be the whole answer, while the others are only working.
  struct Run {
    std::size_t stated;  // where the equalities that must be true begin
    std::size_t first;   // where the steps begin
    std::size_t end;
  };

  Kind kind = Kind::expression;
  std::vector<Equation> equations;     // in the order written
  std::vector<Run> runs;               // shortest first
  std::string problem;                 // why it is too long or unreadable
  std::optional<int> position;         // of the problem, in characters as typed, from 1
  std::optional<Expression> result{};  // a number that is marked as the answer after them, as in "Answer: 24"
};

// The rules say what J, Q and K are worth.
Answer parse_answer(std::string_view text, const Rules& rules, Language language = Language::en);
// For stored text, and any other spelling of an expression that has no J, Q or K. Of an equation, it gives
// the first side that has a step.
Result<Expression> parse_expression(std::string_view text);

}  // namespace make24
