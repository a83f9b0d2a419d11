#include "fuzz.hpp"
#include "make24/check.hpp"
#include "make24/game.hpp"
#include "make24/steps.hpp"
#include "make24/table.hpp"
#include "play/expression/print.hpp"
#include "play/reading/parse.hpp"
#include "table/base/unicode.hpp"

using namespace make24;

void fuzz(std::string_view input) {
  static const Table kTable = *builtin_table();
  for (const Hand& hand : {*Hand::of({1, 2, 3, 4}), *Hand::of({3, 3, 8, 8}), *Hand::of({1, 1, 1, 1})}) {
    const Result<Verdict> verdict = check(kTable, hand, 24, input);
    require(verdict && !verdict->message.empty(), "any text gets a verdict");
    require(verdict->correct == (verdict->reason == Reason::correct), "the reason agrees with the verdict");
    require(!verdict->correct || hand[3] == 1 || (verdict->value == Fraction(24) && verdict->rank),
            "a right answer is a stored solution");
  }
  static const Game kHouse = *Game::from_rules(*parse_rules(
      "deck = -4..-1,1-4x2\nace = 1,11\nfactorial = 20\nroots = yes\njoin = yes\nuse = any\noperators = "
      "+-*/^"));
  const Result<Verdict> verdict = check(kHouse, *Hand::of({-3, 1, 1, 2, 4}), 24, input, Language::zh);
  require(verdict && is_utf8(verdict->message), "any text gets a verdict under house rules");
  require(!verdict->correct || verdict->distance == Fraction(0), "a right answer makes the target");
  static_cast<void>(steps(input));
  const Result<Expression> expression = parse_expression(input);
  if (!expression) return;
  const std::string printed = to_string(*expression);
  const Result<Expression> again = parse_expression(printed);
  // Printing may add brackets and signs, and so pass a limit.
  if (!again) return require(again.error().code == ErrorCode::too_large, "printed text can be read");
  // A decimal is printed as a division, whose brackets settle only in the second printing.
  const std::string settled = to_string(*again);
  require(to_string(*parse_expression(settled)) == settled, "printed text reads back the same");
}
