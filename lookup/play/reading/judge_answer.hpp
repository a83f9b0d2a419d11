// The verdict on what a player's text says, as far as it does not depend on knowing the solutions.
#pragma once

#include <vector>

#include "make24/check.hpp"
#include "play/reading/parse.hpp"

namespace make24 {

struct Judged {
  Verdict verdict;                 // without a rank, and if right, without a message
  std::vector<Expression> rights;  // each way to read the answer that is right, the likeliest first
};

// For any kind of answer but `no_solution`.
Judged judge_answer(Answer answer, const Rules& rules, const Hand& hand, int target,
                    Language language = Language::en);

// Whether a right answer has a leading minus, which no stored solution has. It may then reach a target that
// the game calls unsolvable.
bool has_leading_minus(const Judged& judged);
// The verdict on such an answer to an unsolvable puzzle.
Verdict needs_leading_minus(const Judged& judged, Language language);
// The verdict on a claim that there is no solution.
Verdict judge_denial(bool solvable, Language language);

}  // namespace make24
