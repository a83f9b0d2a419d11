// Folded text as a list of tokens.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/rules.hpp"
#include "play/reading/fold.hpp"
#include "play/reading/words.hpp"

namespace make24 {

struct Token {
  enum class Kind : std::uint8_t {
    number,
    long_number,  // past kMaxDigits
    sign,         // of an operator that stands between its operands
    prefix,       // a square root
    suffix,       // a factorial, or an exclamation until `unwrap` decides
    stars,        // a product, a power or Markdown's emphasis, until `settle_signs` decides
    colon,        // a division or the end of a label, likewise
    open,
    close,
    frac,  // LaTeX's \frac
    over,  // LaTeX's \over
    equals,
    filler,   // a word or mark that may stand around an answer, or between its steps
    denial,   // a word that says there is no solution
    unknown,  // any other word or character
  };
  enum class Shade : std::uint8_t {
    plain,
    ace,      // a number written as the letter A, which the rules may give several values
    roughly,  // an equals sign that claims no equality
    arrow,    // an equals sign that may also lead to the next step
    label,    // a colon that ends one
  };

  Kind kind = Kind::unknown;
  Shade shade = Shade::plain;
  Operator op = Operator::add;  // of a sign, prefix or suffix
  char bracket = 0;             // the opening bracket, for `open` and `close` alike
  std::size_t first = 0;        // its bytes in the folded text
  std::size_t last = 0;
  Fraction value;  // of a number; for `stars`, how many

  bool is_number() const { return kind == Kind::number; }
  bool is_word() const { return kind == Kind::filler || kind == Kind::denial || kind == Kind::unknown; }
  bool is_minus() const { return kind == Kind::sign && op == Operator::subtract; }
  // Whether it is, or may turn out to be, an operator between two operands.
  bool is_between() const { return kind == Kind::sign || kind == Kind::stars || kind == Kind::over; }
  bool is_operator() const {
    return is_between() || kind == Kind::frac || kind == Kind::prefix || kind == Kind::suffix;
  }
  bool starts_operand() const {
    return kind == Kind::number || kind == Kind::open || kind == Kind::frac || kind == Kind::prefix;
  }
  bool ends_operand() const { return kind == Kind::number || kind == Kind::close || kind == Kind::suffix; }
};

using Tokens = std::vector<Token>;

// Of a part of `folded.text()`, without spacing and markup.
Tokens tokenize(const Folded& folded, std::string_view part, const Faces* faces);

bool contains(std::span<const Token> tokens, Token::Kind kind);
// Whether something is worked out, as in "tried 3*8" and not in "3, 3, 8 and 8 with + - * /" or "24!".
bool has_arithmetic(std::span<const Token> tokens);

}  // namespace make24
