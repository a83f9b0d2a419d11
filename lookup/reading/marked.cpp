// Finding the answer in a reply that also has working or prose.
#include <algorithm>

#include "base/text.hpp"
#include "reading/tokens.hpp"

namespace make24 {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

std::string_view after_last(std::string_view text, std::string_view opening, std::string_view closing = {}) {
  const std::size_t at = text.rfind(opening);
  if (at == kNone) return text;
  text.remove_prefix(at + opening.size());
  return closing.empty() ? text : text.substr(0, text.find(closing));
}

std::string_view in_fence(std::string_view text) {
  constexpr std::string_view kFence = "```";
  const std::size_t start = text.find(kFence);
  const std::size_t end = start == kNone ? kNone : text.find(kFence, start + kFence.size());
  // With several fenced blocks, nothing says which is the answer.
  if (end == kNone || text.find(kFence, end + kFence.size()) != kNone) return text;
  text = text.substr(0, end).substr(start + kFence.size());
  const std::size_t line_end = text.find_first_not_of(" \r", leading_letters(text).size());
  const bool names_language =
      line_end != kNone && text[line_end] == '\n' && !trim(text.substr(line_end)).empty();
  return names_language ? text.substr(line_end) : text;
}

// A box around one number, as in "4*6 = \boxed{24}", marks only the result.
std::string_view in_box(std::string_view text) {
  const std::string_view inside = after_last(text, "\\boxed{");
  int depth = 1;
  int numbers = 0;
  for (std::size_t at = 0; at < inside.size() && inside.size() < text.size(); ++at) {
    if (is_digit(inside[at]) && (at == 0 || !is_digit(inside[at - 1]))) ++numbers;
    depth += inside[at] == '{' ? 1 : inside[at] == '}' ? -1 : 0;
    if (depth == 0) return numbers == 1 ? text : inside.substr(0, at);
  }
  return text;
}

// Keeps the label, which `unwrap` knows how to remove along with any emphasis around it.
std::string_view after_working(std::string_view text) {
  std::size_t label = 0;
  for (const std::string_view word : {"answer:", "answer*", "answer is", "答案"})
    if (const std::size_t at = text.rfind(word); at != kNone) label = std::max(label, at);
  if (!has_digit(text.substr(0, label))) return text;
  while (text[label - 1] == '*') --label;
  const std::size_t line = text.rfind('\n', label) + 1;
  text.remove_prefix(has_digit(text.substr(line, label - line)) ? label : line);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  return has_digit(first_line) ? first_line : text;
}

}  // namespace

std::string_view marked_answer(std::string_view folded) {
  // Every mark has a letter, a backtick or a Chinese character; plain arithmetic has none.
  if (std::none_of(folded.begin(), folded.end(), [](char c) { return static_cast<unsigned char>(c) >= '`'; }))
    return folded;
  std::string_view text = after_last(folded, "</think>");
  text = after_last(text, "<answer>", "</answer>");
  text = after_last(text, "[answer]", "[/answer]");
  return after_working(in_box(in_fence(text)));
}

}  // namespace make24
