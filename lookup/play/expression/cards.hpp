// Matching the numbers of an expression to the cards of a hand.
#pragma once

#include <optional>
#include <vector>

#include "make24/check.hpp"
#include "make24/rules.hpp"
#include "play/expression/expression.hpp"

namespace make24 {

struct CardProblem {
  Detail detail;
  std::vector<Fraction> values;  // never empty
};

// Each number must be a reading of a card, or under `join` the readings of several side by side.
std::optional<CardProblem> card_problem(const Expression& expression, const Rules& rules, const Hand& hand);

}  // namespace make24
