// Putting the steps of an answer together into one expression.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "play/reading/parse.hpp"

namespace make24 {

// Steps can be meant in several ways: in "1+2 = 3, 3*4 = 12" the second 3 may be the result or a card, and an
// ace may have several values. This counts through every combination of such choices, as an odometer does.
class Choices {
 public:
  // Which of `count` options holds this time. The likeliest is 0, and comes first.
  std::size_t choose(std::size_t count);
  // Moves on to the next combination. False when there is none.
  bool advance();

 private:
  struct Choice {
    std::size_t chosen;
    std::size_t count;
  };
  std::vector<Choice> made_;
  std::size_t next_ = 0;
};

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

Composed compose(const Answer& answer, Answer::Run run, const Rules& rules, const Hand& hand,
                 Choices& choices);

}  // namespace make24
