// Telling the arithmetic of a line from the words and decoration around it.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "play/reading/reply.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;
using Place = Tokens::iterator;

bool is_number(const Token& token) { return token.is_number(); }
bool is_equals(const Token& token) { return token.kind == Kind::equals; }
bool is_prose(const Token& token) { return token.is_word() || is_equals(token); }
bool is_operator(const Token& token) { return token.is_operator() || token.kind == Kind::colon; }
int depth_change(const Token& token) {
  return token.kind == Kind::open ? 1 : token.kind == Kind::close ? -1 : 0;
}

// The bracket that closes this token, or the end if there is none.
Place closing(Place open, Place end) {
  int depth = 0;
  for (auto token = open; open->kind == Kind::open && token != end; ++token) {
    depth += depth_change(*token);
    if (depth == 0) return token->bracket == open->bracket ? token : end;
  }
  return end;
}

// Brackets around words, a sign or a whole equation group nothing, as in \text{Answer:} and \boxed{4*6 = 24}.
// After an operand they hold a note if it starts with a word: "1+2 = 3 (left: 3 3 4)".
void remove_boxes(Tokens& tokens) {
  bool calculates = false;
  for (auto open = tokens.begin(); open != tokens.end();) {
    const auto close = closing(open, tokens.end());
    const bool is_operand = open != tokens.begin() && open[-1].is_between();
    calculates = calculates || open->is_operator();
    if (close == tokens.end()) {
      ++open;
      continue;
    }
    if (calculates && open[-1].ends_operand() && open[1].is_word()) {
      open = tokens.erase(open, close + 1);
    } else if (std::none_of(open, close, is_number)
                   ? open->bracket == '{' || std::any_of(open, close, is_prose)
                   : std::any_of(open, close, is_prose) && !is_operand) {
      tokens.erase(close);
      open = tokens.erase(open);
    } else {
      ++open;
    }
  }
}

// The dash of "= 24 - done", the colon of "Step 1: 8/3", the bracket of ":)" and the number of "is one of
// them" are words. Past either end of the line stands a token with no text.
bool is_wording(const Folded& folded, const Token& before, const Token& token, const Token& after) {
  const bool follows_word = before.last > 0 && before.is_word();
  const bool leads_word =
      after.last > 0 && after.is_word() && static_cast<unsigned char>(folded.text()[after.first]) >= 'a';
  if (token.is_minus())
    return leads_word || (follows_word && (before.last == token.first || after.first > token.last));
  if (token.kind == Kind::colon)
    return before.last > 0 && (is_prose(before) || after.is_word() || after.kind == Kind::close);
  if (token.kind == Kind::close) return follows_word;
  if (!is_number(token) || is_operator(before) || before.kind == Kind::open) return false;
  const bool is_spelt = !is_digit(folded.typed(token.first, token.last).front());
  if (after.kind != Kind::colon)
    return is_spelt && !before.ends_operand() && (leads_word || is_number(after));
  return (before.last > 0 || is_spelt) && before.shade != Token::Shade::label && after.first == token.last &&
         folded.text().substr(after.last, 1).find_first_of(" *_$") == 0;
}

// In "4*6 = 24!" the last sign is an exclamation, and in "4*6 = 24 √" a tick.
bool ends_in_flourish(const Tokens& tokens) {
  if (tokens.back().kind != Kind::suffix && tokens.back().kind != Kind::prefix) return false;
  const auto equals = std::find_if(tokens.rbegin(), tokens.rend(), is_equals);
  return std::any_of(equals, tokens.rend(), is_operator) &&
         std::count_if(tokens.rbegin(), equals, is_number) == 1;
}

// Operations that no game has. Taken for words around an expression, they would let a wrong one pass.
constexpr std::string_view kOtherOperations =
    R"(|!|%|mod|modulo|squared|cubed|log|ln|sin|cos|tan|\bmod|\log|\ln|\lfloor|\lceil|⌊|⌈|平方|)";

// An unknown word is a fault in the arithmetic if a sign leads to it or away from it, or if it touches it.
bool is_arithmetic(const Folded& folded, const Tokens& line, std::size_t at) {
  const Token& token = line[at];
  if (token.kind != Kind::unknown) return !token.is_word();
  const auto near = [&](int offset) { return at + offset < line.size() ? line[at + offset] : Token(); };
  const bool touches = (near(-1).ends_operand() && near(-1).last == token.first) ||
                       (near(1).starts_operand() && near(1).first == token.last);
  const std::string_view text = folded.text().substr(token.first);
  return (near(-1).is_between() && near(-2).ends_operand()) ||
         (near(1).is_between() && !near(1).is_minus() && near(2).starts_operand()) ||
         (touches && (text[0] & 0x80) == 0) || match_word(kOtherOperations, text) > 0;
}

void settle_signs(Tokens& tokens) {
  for (Token& token : tokens) {
    if (token.kind == Kind::colon) {
      token.op = Operator::divide;
    } else if (token.kind == Kind::stars && token.value.numerator() <= 2) {
      token.op = token.value == 1 ? Operator::multiply : Operator::power;
    } else {
      continue;
    }
    token.kind = Kind::sign;
  }
}

// "9 5 - 2 *" becomes "((9-5)*2)", and what follows it stays. False, with no change, for anything else.
bool from_postfix(Tokens& step) {
  std::vector<Tokens> stack;
  auto token = step.begin();
  for (; token != step.end() && !is_equals(*token); ++token) {
    if (is_number(*token)) {
      stack.push_back({*token});
      continue;
    }
    if (!token->is_between() || stack.size() < 2) return false;
    Tokens& left = stack[stack.size() - 2];
    Token bracket = *token;
    bracket.kind = Kind::open;
    left.insert(left.begin(), bracket);
    left.push_back(*token);
    left.insert(left.end(), stack.back().begin(), stack.back().end());
    bracket.kind = Kind::close;
    left.push_back(bracket);
    stack.pop_back();
  }
  if (stack.size() != 1 || stack[0].size() == 1) return false;
  step.insert(step.erase(step.begin(), token), stack[0].begin(), stack[0].end());
  return true;
}

// It is a step only if something is worked out, unlike "3 3 4" or "24!".
void add_step(Tokens step, std::vector<Tokens>& steps) {
  // In "x = 4*6" the letter is no sign.
  const int named = step.size() > 1 && step[0].is_between() && is_equals(step[1]) ? 1 : 0;
  step.erase(step.begin(), std::find_if_not(step.begin() + named, step.end(), is_equals));
  while (!step.empty() && (is_equals(step.back()) || ends_in_flourish(step))) step.pop_back();
  const auto last_equals = std::find_if(step.rbegin(), step.rend(), is_equals);
  const bool has_result = std::any_of(last_equals, step.rend(), is_operator) && contains(step, Kind::number);
  if (!from_postfix(step) && !has_arithmetic(step) && !has_result) return;
  settle_signs(step);
  steps.push_back(std::move(step));
}

}  // namespace

// Stars that follow no operand open emphasis, and as many that join no two operands close it.
void remove_emphasis(Tokens& tokens) {
  std::size_t opening = kNone;
  for (std::size_t next = 0; next < tokens.size();) {
    const std::size_t i = next++;
    if (tokens[i].kind != Kind::stars) continue;
    const bool follows = i > 0 && tokens[i - 1].ends_operand();
    const bool joins = follows && i + 1 < tokens.size() && tokens[i + 1].starts_operand();
    if (opening != kNone && !joins && tokens[opening].value == tokens[i].value) {
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i));
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(opening));
      next -= 2;
      opening = kNone;
    } else if (opening == kNone && (i == 0 || is_prose(tokens[i - 1]) || tokens[i - 1].kind == Kind::colon ||
                                    tokens[i - 1].kind == Kind::open || tokens[i - 1].is_minus())) {
      opening = i;
    }
  }
}

void unwrap(const Folded& folded, Tokens& line) {
  const auto may_wrap = [](const Token& token) {
    return is_prose(token) || token.bracket == '{' || token.kind == Kind::colon;
  };
  if (std::none_of(line.begin(), line.end(), may_wrap)) return;
  remove_boxes(line);
  Token edge;
  edge.kind = Kind::filler;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (!is_wording(folded, at > 0 ? line[at - 1] : edge, line[at],
                    at + 1 < line.size() ? line[at + 1] : edge))
      continue;
    if (line[at].kind == Kind::colon) line[at].shade = Token::Shade::label;
    line[at].kind = Kind::filler;
  }
}

std::vector<Tokens> steps_of(const Folded& folded, const Tokens& line) {
  std::vector<Tokens> steps;
  Tokens step;
  step.reserve(line.size());
  for (std::size_t at = 0; at < line.size(); ++at) {
    const Token& token = line[at];
    // A space or an arrow is enough between two whole equations, and an arrow after the cards.
    const auto rest = std::span(line).subspan(at);
    const bool is_arrow = token.shade == Token::Shade::arrow;
    const bool is_gap =
        !step.empty() && (is_arrow || (is_number(token) && is_number(step.back()))) &&
        (contains(step, Kind::equals) ? has_arithmetic(rest) && contains(rest.subspan(1), Kind::equals)
                                      : is_arrow && std::none_of(step.begin(), step.end(), is_operator));
    const bool belongs = is_arithmetic(folded, line, at);
    if (is_gap || !belongs) add_step(std::exchange(step, {}), steps);
    if (belongs) step.push_back(token);
  }
  add_step(std::move(step), steps);
  return steps;
}

Tokens without_label(Tokens line) {
  const auto is_idle = [](const Token& token) { return token.kind == Kind::filler || is_equals(token); };
  while (!line.empty() && is_idle(line.back())) line.pop_back();
  auto start = line.begin();
  for (auto token = start; token != line.end() && token->kind != Kind::denial && !is_operator(*token);
       ++token)
    if (token->shade == Token::Shade::label || (is_equals(*token) && (token == start || token[-1].is_word())))
      start = token + 1;
  line.erase(line.begin(), std::find_if_not(start, line.end(), is_idle));
  settle_signs(line);
  return line;
}

}  // namespace make24
