// The marks that single out the final answer of a reply.
#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "make24/check.hpp"
#include "play/reading/reply.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

// Each may cost a pass over the reply, so only the last few are tried.
constexpr std::size_t kMarksTried = 32;

constexpr std::string_view kTags[][2] = {{"<answer>", "</answer>"},
                                         {"[answer]", "[/answer]"},
                                         {"<|begin_of_box|>", "<|end_of_box|>"},
                                         {R"("answer": ")", "\""},
                                         {R"("answer":")", "\""}};
constexpr std::string_view kLabels = "|answer:|answer :|answer*|answer is|answer\n|answer\r|答案|答:|";
constexpr std::string_view kFence = "```";
constexpr std::string_view kBox = "\\boxed{";

// Empty if this fence closes another, or is never closed.
std::string_view fenced(std::string_view before, std::string_view after) {
  bool opens = true;
  for (std::size_t at = 0; (at = before.find(kFence, at)) != kNone; at += kFence.size()) opens = !opens;
  const std::size_t end = after.find(kFence);
  const std::string_view inside = after.substr(0, opens && end != kNone ? end : 0);
  const std::size_t line_end = inside.find_first_not_of(" \r", leading_letters(inside).size());
  const bool names_language =
      line_end != kNone && inside[line_end] == '\n' && !trim(inside.substr(line_end)).empty();
  return inside.substr(names_language ? line_end : 0);
}

// Empty if the box is never closed.
std::string_view boxed(std::string_view after) {
  for (std::size_t length = 0, depth = 1; length < after.size(); ++length) {
    if (after[length] == '{') ++depth;
    if (after[length] == '}' && --depth == 0) return after.substr(0, length);
  }
  return after.substr(0, 0);
}

// What is marked by the tag, fence, box or label that starts here, if one does.
std::optional<Passage> marked_at(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  for (const auto& [opening, closing] : kTags)
    if (rest.front() == opening.front() && rest.starts_with(opening))
      return Passage{rest.substr(0, rest.find(closing, opening.size())).substr(opening.size()), Anchor::last,
                     true};
  if (rest.starts_with(kFence)) return Passage{fenced(text.substr(0, at), rest.substr(kFence.size()))};
  if (rest.starts_with(kBox)) return Passage{boxed(rest.substr(kBox.size()))};
  if ((rest[0] != 'a' && rest[0] != "答"[0]) || match_word(kLabels, rest) == 0) return std::nullopt;
  // With the label's clause, since emphasis may start before the label.
  return Passage{text.substr(text.find_last_of("0123456789.,;\n", at) + 1), Anchor::first};
}

}  // namespace

Passage marked_answer(const Folded& folded, const Faces* faces) {
  constexpr std::string_view kEndOfThought = "</think>";
  std::string_view text = folded.text();
  if (const std::size_t at = text.rfind(kEndOfThought); at != kNone)
    text.remove_prefix(at + kEndOfThought.size());
  Passage passage{text};
  Tokens result;
  for (std::size_t at = text.size(), tried = 0; at-- > 0 && tried < kMarksTried;) {
    std::optional<Passage> marked = marked_at(text, at);
    if (!marked) continue;
    ++tried;
    // Its start tells what it holds. A folded byte stands for four typed ones at most, so this is within the
    // limit.
    const Lines read =
        lines_of(folded, {trim(marked->text).substr(0, kMaxAnswerBytes / 4), Anchor::first}, faces);
    Tokens line = without_label(read.line);
    const bool is_bare =
        read.steps.empty() && std::none_of(line.begin(), line.end(), std::mem_fn(&Token::is_word));
    const auto numbers =
        is_bare ? std::count_if(line.begin(), line.end(), std::mem_fn(&Token::is_number)) : 0;
    if (numbers == 1 && result.empty()) result = line;
    // "The answer is right, as 3*8 = 24" marks nothing, but the last tag counts whatever it holds.
    const bool has_steps = !read.steps.empty() && (line.empty() || !line.front().is_word());
    if (has_steps || numbers > 1 || denies_solution(folded, read) || (marked->is_tagged && result.empty())) {
      passage = *std::move(marked);
      break;
    }
  }
  passage.result = std::move(result);
  return passage;
}

}  // namespace make24
