// A passage as lines of tokens.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/reply.hpp"
#include "play/reading/unwrap.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

// What may start a line as an item of a list.
struct ListMark {
  std::string_view sign;  // a bullet, or what follows the number
  std::int64_t number = 0;
  std::size_t length = 0;
  bool certain = false;  // the others may also be arithmetic
};

ListMark list_mark(std::string_view line) {
  const std::string_view bullet = line.substr(0, 2);
  if (bullet == "- " || bullet == "* " || bullet == "+ " || bullet == "x ") return {bullet, 0, 2};
  const std::size_t start = line.starts_with("step ") ? 5 : line.starts_with('(') ? 1 : 0;
  const std::size_t end = line.find_first_not_of("0123456789", start);
  if (end == start || end > start + 2) return {};
  // Folding gives "1、" a comma, and "①" a suit.
  for (const std::string_view sign : std::array<std::string_view, 5>{". ", ") ", ")", ",", kBlackSuit}) {
    if (!line.substr(end).starts_with(sign)) continue;
    const std::string_view rest = trim(line.substr(end + sign.size()));
    if (rest.empty() || std::string_view("+*/x^=").find(rest.front()) != std::string_view::npos) return {};
    return {sign, parse_digits(line.substr(start, end - start)).value_or(0), end + sign.size(),
            start != 1 && sign.ends_with(' ')};
  }
  return {};
}

// A mark that is not certain needs an equation after it, and a neighbour that is an item of the same list.
std::string_view without_list_mark(const std::vector<std::string_view>& lines, std::size_t index) {
  const ListMark mark = list_mark(lines[index]);
  const auto is_item = [&](std::size_t other, int offset) {
    const ListMark next = other < lines.size() ? list_mark(lines[other]) : ListMark();
    return next.sign == mark.sign && next.number == (mark.number == 0 ? 0 : mark.number + offset);
  };
  const bool listed =
      mark.length > 0 && (mark.certain || (lines[index].find('=') != std::string_view::npos &&
                                           (is_item(index - 1, -1) || is_item(index + 1, 1))));
  return lines[index].substr(listed ? mark.length : 0);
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

bool has_operator(std::span<const Token> tokens) {
  return std::any_of(tokens.begin(), tokens.end(), [](const Token& token) { return token.is_operator(); });
}

// Whether a sign or an equals sign at the break carries the arithmetic from one line on to the next.
bool runs_on(const Tokens& line, const Tokens& next) {
  if (contains(next, Kind::unknown)) return false;
  if (next.front().kind == Kind::equals) return true;
  if (!contains(next, Kind::number)) return false;
  const bool trailing = line.size() == 1 || line[line.size() - 2].ends_operand();
  if (trailing && line.back().kind == Kind::equals) return true;
  // A finished equation does not go on, nor does prose that happens to end in a number.
  const auto equals =
      std::find_if(line.rbegin(), line.rend(), [](const Token& token) { return token.kind == Kind::equals; });
  const auto word =
      std::find_if(line.rbegin(), line.rend(), [](const Token& token) { return token.is_word(); });
  const auto before = [&](const auto& place) { return static_cast<std::size_t>(line.rend() - place); };
  if (has_operator(std::span(line).first(before(equals))) ||
      (word != line.rend() && !has_operator(std::span(line).subspan(before(word)))))
    return false;
  return line.back().ends_operand() ? next.front().is_between() || next.front().bracket == '{'
                                    : trailing && line.size() > 1 && line.back().is_between();
}

// For each line, the last one that a bracket opened in it reaches.
std::vector<std::size_t> bracket_reaches(const std::vector<Tokens>& lines) {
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
  return reaches;
}

std::vector<Tokens> joined(const std::vector<Tokens>& lines) {
  const std::vector<std::size_t> reaches = bracket_reaches(lines);
  std::vector<Tokens> whole{lines.front()};
  std::size_t reach = 0;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const Tokens& before = lines[index - 1];
    const Tokens& line = lines[index];
    reach = std::max(reach, reaches[index - 1]);
    if (!runs_on(before, line)) {
      if (reach < index) {
        whole.emplace_back();
      } else if (contains(before, Kind::equals) && contains(line, Kind::equals)) {
        // Steps inside one display, such as \[ ... \]: the break separates them.
        Token& separator = whole.back().emplace_back(line.front());
        separator.kind = Kind::filler;
      }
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

}  // namespace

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

Lines lines_of(const Folded& folded, Passage passage, const Faces* faces) {
  const auto from_anchor = [&](auto& list) {
    if (passage.anchor == Anchor::last) std::reverse(list.begin(), list.end());
  };
  std::vector<std::string_view> sentences = sentences_of(folded, passage.text);
  from_anchor(sentences);

  Lines read;
  std::size_t bytes = 0;
  for (const std::string_view sentence : sentences) {
    bytes += folded.typed(sentence).size();
    read.cut_short = bytes > kMaxAnswerBytes;
    if (read.cut_short) break;
    Tokens tokens = tokenize(folded, sentence, faces);
    remove_emphasis(tokens);
    if (!tokens.empty()) read.lines.push_back(std::move(tokens));
  }
  if (read.lines.size() > 1) {
    from_anchor(read.lines);
    read.lines = joined(read.lines);
    for (Tokens& line : read.lines) remove_emphasis(line);  // that which spans lines
    from_anchor(read.lines);
  }
  for (Tokens& line : read.lines) unwrap(line);
  const bool alone = read.lines.size() == 1;
  std::erase_if(read.lines, [&](const Tokens& line) { return alone ? line.empty() : !says_something(line); });
  return read;
}

}  // namespace make24
