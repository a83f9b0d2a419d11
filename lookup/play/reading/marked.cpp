// The marks that single out the final answer of a reply.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/reply.hpp"
#include "play/reading/unwrap.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

// How many boxes, or labels, are tried from the end for one that holds an answer.
constexpr int kMarksTried = 8;

// Each of the four kinds of mark has a function that finds its last use in a text.
class Marks {
 public:
  Marks(const Folded& folded, const Faces* faces) : folded_(folded), faces_(faces) {}

  // Marks may stand inside each other, as a box in a tag does. An outer one yields only to a later answer.
  Passage last(std::string_view text) {
    Passage passage{text};
    for (const Finder finder : kFinders) {
      const std::optional<Passage> marked = (this->*finder)(passage.text);
      if (!marked) continue;
      const std::size_t end =
          folded_.offset(marked->text) + marked->text.size() - folded_.offset(passage.text);
      if (!marks_answer(passage.text.substr(end))) passage = *marked;
    }
    if (passage.text.size() == text.size()) passage.result = std::move(result_);
    return passage;
  }

 private:
  using Finder = std::optional<Passage> (Marks::*)(std::string_view);

  std::optional<Passage> tag(std::string_view text) {
    static constexpr std::array<std::array<std::string_view, 2>, 5> kTags{
        {{"<answer>", "</answer>"},
         {"[answer]", "[/answer]"},
         {"<|begin_of_box|>", "<|end_of_box|>"},
         {R"("answer": ")", "\""},
         {R"("answer":")", "\""}}};
    std::optional<Passage> found;
    for (const auto& [opening, closing] : kTags) {
      const std::size_t at = text.rfind(opening);
      if (at == kNone) continue;
      text.remove_prefix(at + opening.size());
      found = {text.substr(0, text.find(closing))};
    }
    // Unlike the other marks, a tag counts whatever it holds, but for a number alone.
    if (found && !holds_answer(*found) && !result_.empty() && result_[0].first >= folded_.offset(found->text))
      return std::nullopt;
    return found;
  }

  std::optional<Passage> fence(std::string_view text) {
    constexpr std::string_view kFence = "```";
    std::string_view inside;
    for (std::size_t start = 0; (start = text.find(kFence)) != kNone;) {
      text.remove_prefix(start + kFence.size());
      const std::size_t end = text.find(kFence);
      if (end == kNone) break;
      inside = text.substr(0, end);
      text.remove_prefix(end + kFence.size());
    }
    if (inside.empty()) return std::nullopt;
    const std::size_t line_end = inside.find_first_not_of(" \r", leading_letters(inside).size());
    if (line_end != kNone && inside[line_end] == '\n' && !trim(inside.substr(line_end)).empty())
      inside.remove_prefix(line_end);  // the name of a language
    return holds_answer({inside}) ? std::optional(Passage{inside}) : std::nullopt;
  }

  std::optional<Passage> box(std::string_view text) {
    constexpr std::string_view kBox = "\\boxed{";
    std::size_t at = text.size();
    for (int tried = 0; tried < kMarksTried && (at = text.substr(0, at).rfind(kBox)) != kNone; ++tried) {
      const std::string_view rest = text.substr(at + kBox.size());
      std::size_t length = 0;
      for (int depth = 1; length < rest.size(); ++length) {
        depth += rest[length] == '{' ? 1 : rest[length] == '}' ? -1 : 0;
        if (depth == 0) break;
      }
      if (length < rest.size() && holds_answer({rest.substr(0, length)}))
        return Passage{rest.substr(0, length)};
    }
    return std::nullopt;
  }

  // Keeps the label's clause, since emphasis may start before the label.
  std::optional<Passage> label(std::string_view text) {
    std::size_t at = text.size();
    for (int tried = 0; tried < kMarksTried && (at = last_label(text.substr(0, at))) != kNone; ++tried) {
      const std::string_view rest = text.substr(text.find_last_of("0123456789.,;\n", at) + 1);
      if (holds_answer({rest, Anchor::first})) return Passage{rest, Anchor::first};
    }
    return std::nullopt;
  }

  static std::size_t last_label(std::string_view text) {
    for (std::size_t at = text.size(); at-- > 0;) {
      if (text[at] != 'a' && text[at] != "答"[0]) continue;
      if (match_word("|answer:|answer :|answer*|answer is|answer\n|answer\r|答案|答:|", text.substr(at)) > 0)
        return at;
    }
    return kNone;
  }

  bool marks_answer(std::string_view text) {
    return std::any_of(kFinders.begin(), kFinders.end(), [&](Finder finder) {
      const std::optional<Passage> marked = (this->*finder)(text);
      return marked && holds_answer(*marked);
    });
  }

  // Told from its first line, or from the start of a long one.
  bool holds_answer(const Passage& marked) {
    // A folded byte stands for four typed ones at most, so this much is within the limit.
    const Lines read =
        lines_of(folded_, {trim(marked.text).substr(0, kMaxAnswerBytes / 4), Anchor::first}, faces_);
    if (denies_solution(folded_, read)) return true;
    Tokens line = without_label(read.line);
    // "The answer is right, as 3*8 = 24" marks nothing.
    if (!read.steps.empty()) return line.empty() || !line.front().is_word();
    if (std::any_of(line.begin(), line.end(), [](const Token& token) { return token.is_word(); }))
      return false;
    const auto numbers = std::count_if(line.begin(), line.end(),
                                       [](const Token& token) { return token.kind == Token::Kind::number; });
    if (numbers == 1 && (result_.empty() || result_[0].first < line[0].first)) result_ = std::move(line);
    return numbers > 1;
  }

  static constexpr std::array<Finder, 4> kFinders{&Marks::tag, &Marks::fence, &Marks::box, &Marks::label};

  const Folded& folded_;
  const Faces* faces_;
  Tokens result_;  // the last number that a mark holds alone
};

}  // namespace

Passage marked_answer(const Folded& folded, const Faces* faces) {
  std::string_view text = folded.text();
  // Every mark has a letter, a backtick or a Chinese character; plain arithmetic has none.
  if (std::none_of(text.begin(), text.end(),
                   [](char c) { return c != 'x' && static_cast<unsigned char>(c) >= '`'; }))
    return {text};
  constexpr std::string_view kEndOfThought = "</think>";
  if (const std::size_t at = text.rfind(kEndOfThought); at != kNone)
    text.remove_prefix(at + kEndOfThought.size());
  return Marks(folded, faces).last(text);
}

}  // namespace make24
