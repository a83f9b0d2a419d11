// An answer as a list of tokens: the stages between folding and parsing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/rules.hpp"
#include "reading/fold.hpp"
#include "reading/words.hpp"

namespace make24 {

struct Token {
  enum class Kind : std::uint8_t {
    number,
    long_number,  // past kMaxDigits
    sign,         // of an operator
    stars,        // a product, a power or Markdown's emphasis, until `unwrap` decides
    colon,        // a division or the end of a label, likewise
    open,
    close,
    frac,  // LaTeX's \frac
    over,  // LaTeX's \over
    equals,
    filler,   // a word or mark that may stand around an answer
    denial,   // a word that says there is no solution
    unknown,  // any other word or character
  };

  Kind kind = Kind::unknown;
  Operator op = Operator::add;  // of a sign
  char bracket = 0;             // the opening bracket, for `open` and `close` alike
  std::size_t first = 0;        // its bytes in the folded text
  std::size_t last = 0;
  Fraction value;  // of a number; for `stars`, how many
};

using Tokens = std::vector<Token>;

// The part that tags, a code fence, a box or an "Answer:" after some working mark as the answer; else all.
std::string_view marked_answer(std::string_view folded);
// Of the marked answer, without spacing and markup.
Tokens tokenize(std::string_view folded, const Faces* faces);
// Whether unwrapped tokens are a way to say "no solution".
bool denies_solution(const Tokens& tokens);
// Removes the emphasis, labels, boxes and punctuation around the arithmetic.
void unwrap(Tokens& tokens);

}  // namespace make24
