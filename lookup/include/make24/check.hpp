// Judging what a player typed.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "make24/fraction.hpp"
#include "make24/hand.hpp"
#include "make24/result.hpp"

namespace make24 {

class Table;

// An answer past one of these limits is `too_long`.
inline constexpr std::size_t kMaxAnswerBytes = 1000;
inline constexpr int kMaxNesting = 50;  // of brackets, leading minus signs and powers
inline constexpr int kMaxDigits = 18;   // of one number

// A wrong answer gets the first of these that applies.
enum class Reason {
  correct,
  too_long,  // also when a value does not fit in 64 bits
  syntax,
  forbidden_operator,
  wrong_cards,
  division_by_zero,
  forbidden_step,  // a fraction, negative or power that the rules ban
  wrong_value,
  has_solution,  // the player said "no solution", and there is one
};

// The enumerator's own name.
std::string_view to_string(Reason reason);

struct Verdict {
  bool correct = false;
  Reason reason = Reason::syntax;
  std::string message;            // for the player; its wording may change
  std::optional<int> rank;        // which stored solution a right answer is, from 1, if it is stored
  std::optional<Fraction> value;  // what the answer is worth, if it can be worked out
  std::optional<int> position;    // where the text stops making sense, in characters as typed, from 1
};

// A wrong answer is a verdict. An error means that the table cannot be read, or excludes the hand or target.
Result<Verdict> check(const Table& table, const Hand& hand, int target, std::string_view answer);

}  // namespace make24
