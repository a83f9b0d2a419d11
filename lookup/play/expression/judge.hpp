// Whether an expression solves a puzzle.
#pragma once

#include <optional>
#include <string>

#include "make24/check.hpp"
#include "make24/rules.hpp"
#include "play/expression/expression.hpp"

namespace make24 {

Verdict verdict_of(Reason reason, std::string message, std::optional<Detail> detail = std::nullopt);

// A verdict unless each number is a reading of a card, or under `join` the readings of several side by side.
std::optional<Verdict> judge_cards(const Expression& expression, const Rules& rules, const Hand& hand,
                                   Language language);

// Evaluates the expression in place, and checks its operators, cards, steps and value. A right expression is
// left as a table would store it, with a negative card and joined cards as one number each. The verdict has
// no rank, and a right one has no message.
Verdict judge(Expression& expression, const Rules& rules, const Hand& hand, int target,
              Language language = Language::en);

}  // namespace make24
