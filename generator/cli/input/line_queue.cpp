#include "cli/input/line_queue.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reading/words.hpp"
#include "support/figures.hpp"

namespace make24 {

const Line* LineQueue::peek(std::size_t ahead) {
  while (held_.size() <= ahead) {
    std::string text;
    ended_ = ended_ || !reader_.next(text);
    if (ended_) return nullptr;
    held_.push_back({std::move(text), reader_.number(), reader_.cut()});
  }
  return &held_[ahead];
}

void LineQueue::pop(std::size_t count) {
  for (; count > 0; --count) held_.pop_front();
}

bool LineQueue::take_piece(Line& line) {
  if (line.cut && held_.empty()) {
    reader_.resume(line.text);
    line.cut = reader_.cut();
    return true;
  }
  if (peek() == nullptr) return false;
  line = std::move(held_.front());
  pop();
  return true;
}

bool is_blank(std::string_view line) {
  if (line.starts_with("```") && std::all_of(line.begin() + 3, line.end(), is_letter)) return true;
  const bool ruled = line.find("---") != std::string_view::npos || line.find("===") != std::string_view::npos;
  // With a no-break space, and the mark with which DOS ends a file.
  return line.find_first_not_of(ruled ? " \t,;|-=+:" : " \t\f,;|\"\xC2\xA0\x1A") == std::string_view::npos;
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('#')) return false;
  const std::size_t end = line.find_first_not_of("0123456789", 1);
  if (end != std::string_view::npos && std::string_view(",;\t|").find(line[end]) != std::string_view::npos)
    return false;
  return match_word("|#N/A|#VALUE!|#REF!|#NAME?|#DIV/0!|#NUM!|", line) == 0;
}

Error row_too_long() {
  return {ErrorCode::too_large, "the row is too long: the limit is " + counted(kLongestRow, "byte")};
}

}  // namespace make24
