// Tokens to expression trees.
#include <algorithm>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/parse.hpp"
#include "table/base/messages.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

// equation = group {"=" group}            group = ["+"] sum [\over sum]
// sum      = product {("+" | "-") product}
// product  = signed {["*" | "/"] signed}  where no sign needs a bracket or a root beside it
// signed   = "-" signed | base ["^" signed]
// base     = operand {"||" operand} ["!"]
// operand  = number | "(" group ")" | \frac operand operand | sqrt operand
//
// Each rule returns the index of its term. After a problem, no token is left, so every loop ends.
class Parser {
 public:
  Parser(const Folded& folded, const Tokens& tokens, Dialect dialect)
      : folded_(folded), tokens_(tokens), dialect_(dialect) {}

  // Gives the problem, if there is one.
  std::optional<Answer> read(Equation& equation) {
    check_limits();
    for (bool more = !problem_; more; more = take(Kind::equals)) {
      const bool rough = at_ > 0 && previous().shade == Token::Shade::roughly;
      side_ = {};
      side_.expression.terms.reserve(tokens_.size() - at_);
      group();
      // "≈ 8/0.33" claims no equality, so it matters only if it is the answer.
      if (!rough || !has_step(equation.main().expression)) equation.sides.push_back(std::move(side_));
    }
    if (at_ < tokens_.size()) misplaced();
    return std::move(problem_);
  }

 private:
  // Ahead of the grammar, since `too_long` comes before `syntax`.
  void check_limits() {
    int depth = 0;
    for (const Token& token : tokens_) {
      if (token.kind == Kind::close && depth > 0) --depth;
      if (token.kind == Kind::open && ++depth > kMaxNesting)
        too_long(messages::kNestedTooDeeply, kMaxNesting);
      if (token.kind == Kind::long_number) too_long(messages::kNumberTooLong, kMaxDigits);
    }
  }

  int group() {
    take(Operator::add);
    const int above = sum();
    return take(Kind::over) ? step(Operator::divide, above, &Parser::sum) : above;
  }

  int sum() {
    int left = product();
    while (take(Precedence::sum)) left = step(previous().op, left, &Parser::product);
    return left;
  }

  int product() {
    for (int left = signed_operand();;) {
      const bool implied = sees(Kind::open) || sees(Kind::frac) || sees(Kind::prefix) ||
                           (sees(Kind::number) && previous().kind == Kind::close);
      if (!implied && !take(Precedence::product) && !(dialect_.left_to_right && take(Precedence::sum)))
        return left;
      left = step(implied ? Operator::multiply : previous().op, left, &Parser::signed_operand);
    }
  }

  int signed_operand() {
    if (take(Operator::subtract)) return side_.expression.negation(nested(&Parser::signed_operand));
    const int left = base();
    if (!take(Precedence::power)) return left;
    const Operator op = previous().op;
    return side_.expression.step(op, left, nested(&Parser::signed_operand));
  }

  // One suffix at most, since to some "4!!" is 4*2, and to others (4!)!.
  int base() {
    int left = operand();
    while (take(Precedence::suffix)) left = step(previous().op, left, &Parser::operand);
    return take(Kind::suffix) ? side_.expression.unary(previous().op, left) : left;
  }

  int operand() {
    if (take(Kind::number)) {
      const int number = side_.expression.number(previous().value);
      if (previous().shade == Token::Shade::ace) side_.aces.push_back(number);
      return number;
    }
    if (take(Kind::frac)) {
      const int above = nested(&Parser::operand);
      return side_.expression.step(Operator::divide, above, nested(&Parser::operand));
    }
    if (take(Kind::prefix)) {
      const Operator op = previous().op;
      return side_.expression.unary(op, nested(&Parser::operand));
    }
    return take(Kind::open) ? bracketed() : missing_operand();
  }

  int bracketed() {
    const Token& open = previous();
    const bool is_negative_card = dialect_.stored && at_ + 2 < tokens_.size() && tokens_[at_].is_minus() &&
                                  tokens_[at_ + 1].is_number() && tokens_[at_ + 1].value.is_whole() &&
                                  tokens_[at_ + 1].value > 0 && tokens_[at_ + 2].kind == Kind::close;
    if (is_negative_card) at_ += 2;
    const int inside = is_negative_card ? side_.expression.number(-previous().value) : nested(&Parser::group);
    if (at_ == tokens_.size()) return fail(open, messages::kNeverClosed);
    if (!sees(Kind::close)) return misplaced();
    if (tokens_[at_].bracket != open.bracket) return fail(tokens_[at_], messages::kOtherBracket);
    ++at_;
    return inside;
  }

  int nested(int (Parser::*rule)()) {
    if (depth_ == kMaxNesting) return too_long(messages::kNestedTooDeeply, kMaxNesting);
    ++depth_;
    const int term = (this->*rule)();
    --depth_;
    return term;
  }

  int missing_operand() {
    if (at_ == tokens_.size()) return fail(previous(), messages::kNumberAfter);
    const Kind kind = tokens_[at_].kind;
    if (kind != Kind::sign && kind != Kind::close && kind != Kind::equals) return misplaced();
    return fail(tokens_[at_], messages::kNumberBefore);
  }

  int misplaced() {
    const Token& token = tokens_[at_];
    if (token.kind == Kind::number) return fail(token, messages::kOperatorBefore);
    if (token.kind == Kind::close) return fail(token, messages::kNeverOpened);
    return fail(token, token.kind == Kind::unknown ? messages::kUnknownWord : messages::kOutOfPlace);
  }

  int fail(const Token& token, const Message& message) {
    if (problem_) return stop();
    const int position = folded_.position(token.first);
    const std::string text = quote(folded_.typed(token.first, token.last));
    problem_ = {Answer::Kind::unreadable, say(message, dialect_.language, {text, std::to_string(position)}),
                position};
    return stop();
  }

  int too_long(const Message& message, int limit) {
    if (!problem_)
      problem_ = {Answer::Kind::too_long, say(message, dialect_.language, {std::to_string(limit)})};
    return stop();
  }

  int stop() {
    at_ = tokens_.size();
    return -1;
  }

  int step(Operator op, int left, int (Parser::*right)()) {
    return side_.expression.step(op, left, (this->*right)());
  }
  const Token& previous() const { return tokens_[at_ - 1]; }
  bool sees(Kind kind) const { return at_ < tokens_.size() && tokens_[at_].kind == kind; }
  bool take(Operator op) { return sees(Kind::sign) && tokens_[at_].op == op && take(Kind::sign); }
  bool take(Precedence precedence) {
    return sees(Kind::sign) && row_of(tokens_[at_].op).precedence == precedence && take(Kind::sign);
  }
  bool take(Kind kind) {
    const bool seen = sees(kind);
    if (seen) ++at_;
    return seen;
  }

  const Folded& folded_;
  const Tokens& tokens_;  // never empty
  Dialect dialect_;
  Side side_;
  std::optional<Answer> problem_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

bool has_step(const Expression& expression) {
  return std::any_of(expression.terms.begin(), expression.terms.end(), [](const Term& term) {
    return term.kind == Term::Kind::step || term.kind == Term::Kind::unary;
  });
}

const Side& Equation::main() const {
  for (const Side& side : sides)
    if (has_step(side.expression)) return side;
  return sides.front();
}

Answer parse_steps(const Folded& folded, const std::vector<Tokens>& steps, Dialect dialect) {
  Answer answer;
  for (const Tokens& step : steps)
    if (auto problem = Parser(folded, step, dialect).read(answer.equations.emplace_back()))
      return *std::move(problem);
  return answer;
}

}  // namespace make24
