#include "play/reading/unwrap.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace make24 {
namespace {

using Kind = Token::Kind;
using Place = Tokens::iterator;

bool is_number(const Token& token) { return token.kind == Kind::number; }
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

// A note follows the result of a step, and starts with a word: "1+2 = 3 (left: 3 3 4)".
void remove_notes(Tokens& tokens) {
  auto token = std::find_if(std::find_if(tokens.begin(), tokens.end(), is_operator), tokens.end(), is_equals);
  while (tokens.end() - token > 2) {
    const bool note = token->kind == Kind::open && token[-1].ends_operand() && token[1].is_word();
    const auto close = note ? closing(token, tokens.end()) : tokens.end();
    token = close == tokens.end() ? token + 1 : tokens.erase(token, close + 1);
  }
}

// Removes the brackets that group nothing: those around a whole equation or sentence, as in \boxed{4*6 = 24},
// and those around words or a sign, as in \text{Answer:}.
void remove_boxes(Tokens& tokens) {
  for (auto open = tokens.begin(); open != tokens.end();) {
    const auto close = closing(open, tokens.end());
    bool box = close != tokens.end();
    if (box && std::any_of(open, close, is_number)) {
      box = std::any_of(open, close, is_prose) && std::none_of(tokens.begin(), open, is_number) &&
            std::none_of(close, tokens.end(), is_number);
    } else if (box) {
      box = open->bracket == '{' || std::any_of(open, close, is_prose);
    }
    if (box) tokens.erase(close);
    open = box ? tokens.erase(open) : open + 1;
  }
}

// What has been read of something that may be a label.
enum class Label : std::uint8_t {
  empty,
  words,              // "Answer"
  numbers,            // "24"
  words_and_numbers,  // "To make 24"
  arithmetic,         // a sign after a number: this is the answer itself
};

Label extended(Label label, const Token& token) {
  const bool words = label == Label::words || label == Label::words_and_numbers;
  const bool numbers = label == Label::numbers || label == Label::words_and_numbers;
  if (token.is_word()) return numbers ? Label::words_and_numbers : Label::words;
  if (is_number(token)) return words ? Label::words_and_numbers : Label::numbers;
  return numbers ? Label::arithmetic : label;
}

bool ends_label(Label label, Place token, Place end) {
  if (label == Label::empty) return is_equals(*token);
  if (label == Label::numbers) return false;
  if (label == Label::words || token[-1].is_word()) return is_equals(*token) || token->kind == Kind::colon;
  // After a number, a colon must not look like a division: it has a space after it and none before.
  return token->kind == Kind::colon && token[-1].last == token->first && token + 1 != end &&
         token[1].first > token->last;
}

// Any words may stand before a colon, "is" or "=". Only known ones may stand right before the arithmetic, so
// that "twice (...)" is not taken for what is in the brackets.
void remove_label(Tokens& tokens) {
  auto start = tokens.begin();
  Label label = Label::empty;
  for (auto token = start; token != tokens.end() && token->kind != Kind::denial && label != Label::arithmetic;
       ++token) {
    if (!ends_label(label, token, tokens.end())) {
      label = extended(label, *token);
      continue;
    }
    if (is_equals(*token) && token + 1 != tokens.end() && token[1].kind == Kind::colon) ++token;  // "is:"
    start = token + 1;
    label = Label::empty;
  }
  while (start != tokens.end() && start->kind == Kind::filler) ++start;
  tokens.erase(tokens.begin(), start);
}

// In "4*6 = 24!" the last sign is an exclamation, and in "4*6 = 24 √" a tick.
bool ends_in_flourish(const Tokens& tokens) {
  if (tokens.back().kind != Kind::suffix && tokens.back().kind != Kind::prefix) return false;
  const auto equals = std::find_if(tokens.rbegin(), tokens.rend(), is_equals);
  const auto in_result = [](const Token& token) {
    return !is_operator(token) || token.kind == Kind::suffix || token.is_minus();
  };
  return std::any_of(equals, tokens.rend(), is_operator) &&
         std::count_if(tokens.rbegin(), equals, is_number) == 1 &&
         std::all_of(tokens.rbegin() + 1, equals, in_result);
}

// Whether the step that began at `start` ends before this token, which follows an operand.
bool ends_step(Place start, Place token, Place end) {
  const bool separator = token->kind == Kind::filler;
  // Between two whole equations, a space or an arrow is enough.
  const bool gap = (is_number(*token) && is_number(token[-1])) || token->shade == Token::Shade::arrow;
  return (separator ||
          (gap && std::any_of(start, token, is_equals) && std::any_of(token + 1, end, is_equals))) &&
         std::any_of(start, token, is_operator) && std::any_of(token, end, is_operator);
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
                                    tokens[i - 1].kind == Kind::open)) {
      opening = i;
    }
  }
}

void unwrap(Tokens& tokens) {
  if (std::none_of(tokens.begin(), tokens.end(),
                   [](const Token& token) { return is_prose(token) || token.bracket == '{'; }))
    return;
  remove_notes(tokens);
  remove_boxes(tokens);
  remove_label(tokens);
  while (!tokens.empty() &&
         (tokens.back().kind == Kind::filler || is_equals(tokens.back()) || ends_in_flourish(tokens)))
    tokens.pop_back();
  // "4*6, which is 24".
  for (std::size_t next = tokens.size(); next-- > 1;)
    if (is_equals(tokens[next]) && tokens[next - 1].kind == Kind::filler)
      tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(next) - 1);
}

std::vector<Tokens> split_steps(Tokens line) {
  std::vector<Tokens> steps;
  auto start = line.begin();
  int depth = 0;
  for (auto token = start; token != line.end(); ++token) {
    if (depth == 0 && token != start && token[-1].ends_operand() && ends_step(start, token, line.end())) {
      steps.emplace_back(start, token);
      start = token;
    }
    depth += depth_change(*token);
  }
  if (steps.empty()) {
    steps.push_back(std::move(line));
  } else {
    steps.emplace_back(start, line.end());
    for (Tokens& step : steps) unwrap(step);
    std::erase_if(steps, [](const Tokens& step) { return step.empty(); });
  }
  for (Tokens& step : steps) settle_signs(step);
  return steps;
}

}  // namespace make24
