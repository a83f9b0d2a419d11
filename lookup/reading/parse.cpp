#include "reading/parse.hpp"

#include "base/text.hpp"
#include "make24/check.hpp"
#include "reading/tokens.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

void refuse_length(Answer& answer, std::string_view what, std::size_t limit, std::string_view unit) {
  answer.kind = Answer::Kind::too_long;
  answer.problem.append(what).append(": the limit is ").append(std::to_string(limit)).append(unit);
}

void refuse_nesting(Answer& answer) {
  refuse_length(answer, "the answer is nested too deeply", kMaxNesting, " levels");
}

// Checked ahead of the grammar, since `too_long` comes before `syntax`.
bool within_limits(const Tokens& tokens, Answer& answer) {
  int depth = 0;
  for (const Token& token : tokens) {
    if (token.kind == Kind::close && depth > 0) --depth;
    if (token.kind == Kind::open && ++depth > kMaxNesting) refuse_nesting(answer);
    if (token.kind == Kind::long_number) refuse_length(answer, "a number is too long", kMaxDigits, " digits");
    if (answer.kind == Answer::Kind::too_long) return false;
  }
  return true;
}

// equation = group {"=" group}           group = ["+"] sum [\over sum]
// sum      = product {("+" | "-") product}
// product  = signed {["*" | "/"] signed}  where no sign needs a bracket on one side
// signed   = "-" signed | operand ["^" signed]
// operand  = number | "(" group ")" | \frac operand operand
//
// Each rule returns the index of its term. After a problem, no token is left, so every loop ends.
class Parser {
 public:
  Parser(const Folded& folded, const Tokens& tokens, Answer& answer)
      : folded_(folded), tokens_(tokens), answer_(answer) {}

  void equation() {
    bool has_step = false;
    do {
      side_.terms.clear();
      side_.terms.reserve(tokens_.size() - at_);
      group();
      if (failed()) return;
      const bool step = side_.terms.size() > 2;
      if (answer_.expression.terms.empty() || (step && !has_step)) std::swap(answer_.expression, side_);
      has_step = has_step || step;
    } while (take(Kind::equals));
    if (at_ < tokens_.size()) misplaced();
  }

 private:
  int group() {
    take(Operator::add);
    const int above = sum();
    return take(Kind::over) ? step(Operator::divide, above, sum()) : above;
  }

  int sum() {
    int left = product();
    while (take(Operator::add) || take(Operator::subtract)) {
      const Operator op = previous().op;
      left = step(op, left, product());
    }
    return left;
  }

  int product() {
    int left = signed_operand();
    for (;;) {
      Operator op = Operator::multiply;
      if (take(Operator::multiply) || take(Operator::divide)) {
        op = previous().op;
      } else if (!sees(Kind::open) && !sees(Kind::frac) &&
                 !(sees(Kind::number) && previous().kind == Kind::close)) {
        return left;
      }
      left = step(op, left, signed_operand());
    }
  }

  int signed_operand() {
    if (take(Operator::subtract)) return side_.negation(nested(&Parser::signed_operand));
    const int base = operand();
    return take(Operator::power) ? step(Operator::power, base, nested(&Parser::signed_operand)) : base;
  }

  int operand() {
    if (take(Kind::number)) return side_.number(previous().value);
    if (take(Kind::frac)) {
      const int above = nested(&Parser::operand);
      return step(Operator::divide, above, nested(&Parser::operand));
    }
    if (!take(Kind::open)) return missing_operand();
    const Token& open = previous();
    const int inside = nested(&Parser::group);
    if (at_ == tokens_.size()) return fail(open, "", " is never closed");
    if (!sees(Kind::close)) return misplaced();
    if (tokens_[at_].bracket != open.bracket)
      return fail(tokens_[at_], "", " closes another kind of bracket");
    ++at_;
    return inside;
  }

  int nested(int (Parser::*rule)()) {
    if (depth_ == kMaxNesting) {
      if (!failed()) refuse_nesting(answer_);
      return stop();
    }
    ++depth_;
    const int term = (this->*rule)();
    --depth_;
    return term;
  }

  int missing_operand() {
    if (at_ == tokens_.size()) return fail(previous(), "a number is missing after ", "");
    const Kind kind = tokens_[at_].kind;
    if (kind != Kind::sign && kind != Kind::close && kind != Kind::equals) return misplaced();
    return fail(tokens_[at_], "a number is missing before ", "");
  }

  int misplaced() {
    const Token& token = tokens_[at_];
    if (token.kind == Kind::number) return fail(token, "an operator is missing before ", "");
    if (token.kind == Kind::close) return fail(token, "", " closes no bracket");
    return fail(token, "",
                token.kind == Kind::unknown ? " is not a number or an operator" : " is out of place");
  }

  int fail(const Token& token, std::string_view before, std::string_view after) {
    if (failed()) return stop();
    const int position = folded_.position(token.first);
    answer_.kind = Answer::Kind::unreadable;
    answer_.position = position;
    answer_.problem.append(before).append(quote(folded_.typed(token.first, token.last)));
    answer_.problem.append(" at position ").append(std::to_string(position)).append(after);
    return stop();
  }

  int stop() {
    at_ = tokens_.size();
    return -1;
  }

  bool failed() const { return answer_.kind != Answer::Kind::expression; }
  int step(Operator op, int left, int right) { return side_.step(op, left, right); }
  const Token& previous() const { return tokens_[at_ - 1]; }
  bool sees(Kind kind) const { return at_ < tokens_.size() && tokens_[at_].kind == kind; }
  bool take(Operator op) { return sees(Kind::sign) && tokens_[at_].op == op && take(Kind::sign); }
  bool take(Kind kind) {
    const bool seen = sees(kind);
    if (seen) ++at_;
    return seen;
  }

  const Folded& folded_;
  const Tokens& tokens_;  // never empty
  Answer& answer_;
  Expression side_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

Answer parse(std::string_view text, const Faces* faces) {
  Answer answer;
  if (text.size() > kMaxAnswerBytes) {
    refuse_length(answer, "the answer is too long", kMaxAnswerBytes, " bytes");
    return answer;
  }
  const Folded folded(text);
  Tokens tokens = tokenize(folded.text(), faces);
  if (!within_limits(tokens, answer)) return answer;
  unwrap(tokens);
  if (tokens.empty()) {
    answer.kind = Answer::Kind::unreadable;
    answer.problem = "there is no answer: type an expression, or 'no solution'";
  } else if (denies_solution(tokens)) {
    answer.kind = Answer::Kind::no_solution;
  } else {
    Parser(folded, tokens, answer).equation();
  }
  return answer;
}

}  // namespace

Answer parse_answer(std::string_view text, const Rules& rules) { return parse(text, &rules.faces); }

Result<Expression> parse_expression(std::string_view text) {
  Answer answer = parse(text, nullptr);
  if (answer.kind == Answer::Kind::expression) return std::move(answer.expression);
  return Error{answer.kind == Answer::Kind::too_long ? ErrorCode::too_large : ErrorCode::bad_input,
               quote(text) + " is not an expression" + (answer.problem.empty() ? "" : ": " + answer.problem)};
}

}  // namespace make24
