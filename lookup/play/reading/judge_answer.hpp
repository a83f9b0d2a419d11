// The verdict on what a player's text says, as far as it does not depend on knowing the solutions.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "make24/check.hpp"
#include "play/expression/expression.hpp"

namespace make24 {

struct Judged {
  Verdict verdict;                   // without a rank, and if right, without a message
  std::vector<Expression> rights{};  // each way to read the answer that is right, the likeliest first
  // The verdict instead, if the puzzle has no solution. An answer may claim that, or have a leading minus,
  // which no stored solution has and so may reach a target that the game calls unsolvable.
  std::optional<Verdict> if_unsolvable{};
};

Judged judge_answer(std::string_view text, const Rules& rules, const Hand& hand, int target,
                    Language language);

}  // namespace make24
