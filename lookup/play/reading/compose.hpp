// Putting the steps of an answer together into one expression.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "play/reading/parse.hpp"

namespace make24 {

// One way in which a run of equations can be meant.
struct Composed {
  // An equality that is not true.
  struct Falsehood {
    std::string expression;
    Fraction value;
    std::string claim;
  };

  Expression expression;  // the last step, with each earlier result replaced by the steps that made it
  Expression all_steps;   // empty unless some result is never used: then the tree of each, and `expression`
  std::optional<Falsehood> falsehood;  // the first
  bool in_steps = false;
  bool left_to_right = true;  // whether the steps came in the order that `steps` gives for `expression`
  std::size_t effort = 0;     // how many terms were built
};

// In "1+2 = 3, 3*4 = 12" the second 3 may be the result or a card, and an ace may have several values. Visits
// each combination of such choices, the likeliest first, for as long as `visit` returns true.
void compose(const Answer& answer, Answer::Run run, const Rules& rules, const Hand& hand,
             const std::function<bool(Composed)>& visit);

}  // namespace make24
