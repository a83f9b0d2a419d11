// A passage as lines of tokens.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/reply.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

// The length of what may start an item of a list: "- ", "1) ", "(1)" or "①". "1. " needs no help, being a
// sentence.
std::size_t list_mark(std::string_view line) {
  if (line.size() > 2 && line[1] == ' ' && std::string_view("-*+x").find(line[0]) != kNone) return 2;
  const std::size_t start = line.starts_with("step ") ? 5 : line.starts_with('(') ? 1 : 0;
  const std::size_t end = line.find_first_not_of(kDigits, start);
  if (end == start || end > start + 2) return 0;
  const std::size_t sign = match_word("|)|♠|", line.substr(end));  // folding gives "①" a suit
  const std::string_view rest = trim(line.substr(end + sign));
  return sign == 0 || rest.empty() || std::string_view("+*/x^=").find(rest[0]) != kNone ? 0 : end + sign;
}

// Such a mark may also be arithmetic. It is not if it is "1) ", if no expression leads up to it, or if it
// starts an equation beside another item. Only a minus can start the first line's expression.
std::string_view without_list_mark(const std::vector<std::string_view>& lines, std::size_t index) {
  const std::string_view line = lines[index];
  const std::size_t mark = list_mark(line);
  const auto is_item = [&](std::size_t other) {
    return other < lines.size() && list_mark(lines[other]) == mark;
  };
  const char before = index > 0 ? lines[index - 1].back() : line[0];
  const bool is_fresh =
      before == ':' || (mark == 2 && std::string_view("0123456789()[]{}=$-/").find(before) == kNone);
  const bool certain = mark > 0 && (is_fresh || (line[0] != '(' && line.substr(mark - 1).starts_with(") ")));
  const bool is_listed = line.find('=') != kNone && (is_item(index - 1) || is_item(index + 1));
  return line.substr(certain || is_listed ? mark : 0);
}

// Up to its full stop and any closing markup. A Chinese full stop folds to a point, and needs no space after
// it.
std::size_t sentence_length(const Folded& folded, std::string_view line) {
  for (std::size_t stop = line.find('.'); stop < line.size();) {
    const std::size_t end = std::min(line.find_first_not_of(".*_$\"", stop), line.size());
    if (end == line.size() || is_space(line[end]) || folded.typed(line.substr(stop, 1)) == "。") return end;
    stop = line.find('.', end);
  }
  return line.size();
}

// Whether a sign or an equals sign at the break carries the arithmetic from one line on to the next.
bool runs_on(const Tokens& line, const Tokens& next) {
  if (contains(next, Kind::unknown)) return false;
  if (next.front().kind == Kind::equals) return true;
  if (!contains(next, Kind::number)) return false;
  const bool trailing = line.size() == 1 || line[line.size() - 2].ends_operand();
  if (trailing && line.back().kind == Kind::equals) return true;
  // A finished equation does not go on, nor does prose that happens to end in a number.
  bool calculates = false;
  bool is_prose = false;
  for (const Token& token : line) {
    if (calculates && token.kind == Kind::equals) return false;
    calculates = calculates || token.is_operator();
    is_prose = token.is_word() || (is_prose && !token.is_operator());
  }
  if (is_prose) return false;
  return line.back().ends_operand() ? next.front().is_between() || next.front().bracket == '{'
                                    : trailing && line.size() > 1 && line.back().is_between();
}

// A line goes on if its signs say so, or while a bracket is open that a later line closes.
std::vector<Tokens> joined(const std::vector<Tokens>& lines) {
  std::vector<std::size_t> reaches(lines.size());
  std::vector<std::size_t> opened;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    for (const Token& token : lines[index]) {
      if (token.kind == Kind::open) opened.push_back(index);
      if (token.kind != Kind::close || opened.empty()) continue;
      reaches[opened.back()] = index;
      opened.pop_back();
    }
  }
  std::vector<Tokens> whole{lines.front()};
  for (std::size_t index = 1, reach = 0; index < lines.size(); ++index) {
    const Tokens& before = lines[index - 1];
    const Tokens& line = lines[index];
    reach = std::max(reach, reaches[index - 1]);
    const bool breaks = !runs_on(before, line);
    if (breaks && reach < index) {
      whole.emplace_back();
    } else if (breaks && contains(before, Kind::equals) && contains(line, Kind::equals)) {
      // Steps inside one display, such as \[ ... \]: the break separates them.
      whole.back().emplace_back(line.front()).kind = Kind::filler;
    }
    whole.back().insert(whole.back().end(), line.begin(), line.end());
  }
  return whole;
}

// A rule such as "---" does not.
bool says_something(const Tokens& line) {
  return std::any_of(line.begin(), line.end(), [](const Token& token) {
    return token.kind == Kind::number || token.kind == Kind::long_number || token.is_word();
  });
}

// The lines and sentences of a part of the folded text, without blank ones and the marks of a list.
std::vector<std::string_view> sentences_of(const Folded& folded, std::string_view part) {
  std::vector<std::string_view> lines = split(part, '\n');
  for (std::string_view& line : lines) line = trim(line);
  std::erase(lines, std::string_view());

  std::vector<std::string_view> sentences;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::string_view rest = without_list_mark(lines, index);
    for (std::size_t length = 0; (length = sentence_length(folded, rest)) < rest.size();
         rest = trim(rest.substr(length)))
      sentences.push_back(rest.substr(0, length));
    sentences.push_back(rest);
  }
  return sentences;
}

// Words with no step among them, and no sign that carries one on to the next line.
bool is_remark(const Folded& folded, Tokens tokens) {
  if (!contains(tokens, Kind::unknown) || tokens.back().is_operator()) return false;
  unwrap(folded, tokens);
  return steps_of(folded, tokens).empty();
}

// A sentence too long for an answer is read in overlapping pieces, to keep its tokens few.
bool is_long_remark(const Folded& folded, std::string_view sentence, const Faces* faces) {
  for (std::size_t at = 0; at < sentence.size(); at += kMaxAnswerBytes)
    if (has_arithmetic(tokenize(folded, sentence.substr(at, kMaxAnswerBytes + 32), faces))) return false;
  return std::any_of(sentence.begin(), sentence.end(),
                     [](char c) { return is_letter(c) || (c & 0x80) != 0; });
}

}  // namespace

Lines lines_of(const Folded& folded, const Passage& passage, const Faces* faces) {
  const bool backwards = passage.anchor == Anchor::last;
  const auto from_anchor = [&](auto& list) {
    if (backwards) std::reverse(list.begin(), list.end());
  };
  std::vector<std::string_view> sentences = sentences_of(folded, passage.text);
  from_anchor(sentences);

  Lines read;
  std::size_t first = folded.offset(passage.text);  // of the conclusion
  std::size_t last = first + passage.text.size();
  std::vector<Tokens> lines;
  std::size_t bytes = 0;
  bool after_prose = false;
  for (const std::string_view sentence : sentences) {
    const std::size_t size = folded.typed(sentence).size();
    Tokens tokens(1);  // an unknown word, in place of a sentence that is too long
    tokens[0].last = folded.offset(sentence) + sentence.size();
    if (size <= kMaxAnswerBytes) tokens = tokenize(folded, sentence, faces);
    remove_emphasis(tokens);
    // Prose does not count towards the limit, and its first sentence stands for all of it.
    const bool prose =
        size <= kMaxAnswerBytes ? is_remark(folded, tokens) : is_long_remark(folded, sentence, faces);
    if (std::exchange(after_prose, prose) && prose) continue;
    read.cut_short = !prose && (bytes += size) > kMaxAnswerBytes;
    if (read.cut_short) {
      first = folded.offset(sentence) + sentence.size();
      break;
    }
    if (!tokens.empty()) lines.push_back(std::move(tokens));
  }
  if (lines.size() > 1) {
    from_anchor(lines);
    lines = joined(lines);
    for (Tokens& line : lines) remove_emphasis(line);  // that which spans lines
    from_anchor(lines);
  }
  for (Tokens& line : lines) {
    unwrap(folded, line);
    std::vector<Tokens> steps = steps_of(folded, line);
    const bool is_anchor =
        read.line.empty() && (lines.size() == 1 || says_something(backwards ? line : without_label(line)));
    if (is_anchor && !backwards && !line.empty()) {
      first = line.front().first;
      last = line.back().last;
    }
    if (is_anchor) read.line = std::move(line);
    if (!steps.empty()) {
      if (read.steps.empty()) first = steps.back().back().last;
      read.steps.push_back(std::move(steps));
    } else if (is_anchor && !backwards) {
      break;
    }
  }
  read.conclusion = folded.text().substr(0, last).substr(std::min(first, last));
  return read;
}

}  // namespace make24
