// Judging what a player typed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/game.hpp"
#include "make24/hand.hpp"
#include "make24/language.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"

namespace make24 {

class Game;  // this header and game.hpp include each other, so that either gives `check` on a table or a game

// An answer past one of these limits is `too_long`.
inline constexpr std::size_t kMaxReplyBytes = 1 << 20;  // of the whole text, with any working
inline constexpr std::size_t kMaxAnswerBytes = 1000;    // of the final answer in it
inline constexpr int kMaxNesting = 50;                  // of brackets, leading minus signs and powers
inline constexpr int kMaxDigits = 18;                   // of a number that is not the result of a step

// A wrong answer gets the first of these that applies, but for `false_equation`, which
// lookup/play/reading/README.md explains.
enum class Reason {
  correct,
  too_long,  // also when a value does not fit in 64 bits
  syntax,
  forbidden_operator,
  wrong_cards,
  division_by_zero,
  forbidden_step,  // a fraction, negative, power or bracket that the rules ban
  wrong_value,
  has_solution,    // the player said "no solution", and there is one
  false_equation,  // the cards make the target, or the answer is in steps, but an equality in it is not true
};

// What exactly is wrong, where a reason has several causes.
enum class Detail {
  // Of `wrong_cards`.
  card_missing,   // left unused
  card_foreign,   // a number that is not in the hand
  card_overused,  // used more often than the hand has it
  card_order,     // the right cards, but not in the order dealt
  // Of `forbidden_operator` and `forbidden_step`.
  leading_minus,
  // Of `forbidden_step`.
  fraction,
  negative,
  undefined_step,  // such as a fractional exponent, the root of 2 or the factorial of 1/2
  past_limit,      // of powers, of factorials or of any step
  too_many_brackets,
  not_left_to_right,
};

// The enumerator's own name.
std::string_view to_string(Reason reason);
std::string_view to_string(Detail detail);

struct Verdict {
  bool correct = false;
  Reason reason = Reason::syntax;
  std::string message;            // for the player; its wording may change
  std::optional<int> rank;        // which stored solution a right answer is, from 1, if it is stored
  std::optional<Fraction> value;  // what the answer is worth, if it can be worked out
  std::optional<int> position;    // where the text stops making sense, in characters as typed, from 1
  std::optional<Detail> detail{};
  std::vector<std::int64_t> cards{};  // the whole numbers that a detail of `wrong_cards` concerns
  std::optional<Fraction>
      distance{};  // from `value` to the target, if the answer breaks no rule: 0 when it is right
  // Equal for two right answers to a puzzle just when they are the same solution, with a table or without and
  // whatever else the rules allow. So a game saves this, not the rank. It is empty for a wrong answer.
  std::string solution_key{};
};

// A wrong answer is a verdict. An error means that the table cannot be read, or that the game excludes the
// hand or the target. Over rules alone, a search judges "no solution", and no answer has a rank.
Result<Verdict> check(const Game& game, const Hand& hand, int target, std::string_view answer,
                      Language language = Language::en);
inline Result<Verdict> check(const Game& game, const Puzzle& puzzle, std::string_view answer,
                             Language language = Language::en) {
  return check(game, puzzle.hand, puzzle.target, answer, language);
}

}  // namespace make24
