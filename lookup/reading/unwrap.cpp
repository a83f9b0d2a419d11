// Telling the arithmetic of an answer from the words and decoration around it.
#include <algorithm>

#include "reading/tokens.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

bool is_number(const Token& token) { return token.kind == Kind::number; }
bool is_word(const Token& token) {
  return token.kind == Kind::filler || token.kind == Kind::denial || token.kind == Kind::unknown;
}
bool is_prose(const Token& token) { return is_word(token) || token.kind == Kind::equals; }
bool ends_operand(const Token& token) { return is_number(token) || token.kind == Kind::close; }
bool starts_operand(const Token& token) {
  return is_number(token) || token.kind == Kind::open || token.kind == Kind::frac;
}

// Stars that follow no operand open emphasis, and as many that join no two operands close it.
void remove_emphasis(Tokens& tokens) {
  constexpr std::size_t kNone = SIZE_MAX;
  std::size_t opening = kNone;
  for (std::size_t next = 0; next < tokens.size();) {
    const std::size_t i = next++;
    if (tokens[i].kind != Kind::stars) continue;
    const bool follows = i > 0 && ends_operand(tokens[i - 1]);
    const bool joins = follows && i + 1 < tokens.size() && starts_operand(tokens[i + 1]);
    if (opening != kNone && !joins && tokens[opening].value == tokens[i].value) {
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i));
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(opening));
      next -= 2;
      opening = kNone;
    } else if (opening == kNone && (i == 0 || is_prose(tokens[i - 1]) || tokens[i - 1].kind == Kind::colon ||
                                    tokens[i - 1].kind == Kind::open)) {
      opening = i;
    }
  }
}

// Removes the brackets that group nothing: those around a whole equation or sentence, as in \boxed{4*6 = 24},
// and those around words or a sign, as in \text{Answer:}.
void remove_boxes(Tokens& tokens) {
  const auto any = [](auto first, auto last, bool (*test)(const Token&)) {
    return std::any_of(first, last, test);
  };
  for (auto open = tokens.begin(); open != tokens.end();) {
    auto close = open;
    for (int depth = 0; open->kind == Kind::open && close != tokens.end(); ++close) {
      depth += close->kind == Kind::open ? 1 : close->kind == Kind::close ? -1 : 0;
      if (depth == 0) break;
    }
    bool box = close != open && close != tokens.end() && close->bracket == open->bracket;
    if (box && any(open, close, is_number)) {
      box = any(open, close, is_prose) && !any(tokens.begin(), open, is_number) &&
            !any(close, tokens.end(), is_number);
    } else if (box) {
      box = open->bracket == '{' || any(open, close, is_prose);
    }
    if (box) tokens.erase(close);
    open = box ? tokens.erase(open) : open + 1;
  }
}

// Any words may stand before a colon, "is" or "=". Only known ones may stand right before the arithmetic, so
// that "sqrt(...)" is not taken for its argument.
void remove_label(Tokens& tokens) {
  auto start = tokens.begin();
  bool words = false;
  bool numbers = false;
  bool arithmetic = false;
  for (auto token = tokens.begin(); token != tokens.end() && token->kind != Kind::denial; ++token) {
    const bool colon = token->kind == Kind::colon && words;
    // "To make 24: ..." has a number in its label. There the colon must not look like a division.
    const bool ends_label =
        !numbers ? colon || token->kind == Kind::equals
                 : colon && !arithmetic &&
                       (is_word(token[-1]) || (token[-1].last == token->first && token + 1 != tokens.end() &&
                                               token[1].first > token->last));
    if (ends_label) start = token + 1;
    words = token->kind == Kind::equals
                ? !numbers && token + 1 != tokens.end() && token[1].kind == Kind::colon
                : !ends_label && (words || is_word(*token));
    numbers = !ends_label && (numbers || is_number(*token));
    arithmetic = !ends_label && (arithmetic || (!is_word(*token) && !is_number(*token)));
  }
  while (start != tokens.end() && start->kind == Kind::filler) ++start;
  tokens.erase(tokens.begin(), start);
}

}  // namespace

bool denies_solution(const Tokens& tokens) {
  bool denial = false;
  for (const Token& token : tokens) {
    if (token.kind == Kind::sign || token.kind == Kind::frac || token.kind == Kind::unknown) return false;
    denial = denial || token.kind == Kind::denial;
  }
  return denial;
}

void unwrap(Tokens& tokens) {
  remove_emphasis(tokens);
  remove_boxes(tokens);
  remove_label(tokens);
  while (!tokens.empty() && (tokens.back().kind == Kind::filler || tokens.back().kind == Kind::equals))
    tokens.pop_back();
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

}  // namespace make24
