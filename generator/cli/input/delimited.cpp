#include "cli/input/delimited.hpp"

#include "base/text.hpp"
#include "support/escape.hpp"

namespace make24 {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

class Splitter {
 public:
  Splitter(LineQueue& queue, std::size_t first, char delimiter)
      : queue_(queue), first_(first), delimiter_(delimiter), rest_(queue.peek(first)->text) {}

  Result<Cells> cells() {
    Cells cells;
    for (;; rest_.remove_prefix(1)) {
      const std::optional<std::string> cell = next_cell();
      if (!cell) return Error{ErrorCode::bad_input, "a cell opens a quote (\") and does not close it"};
      if (cells.size() < kMostColumns) {
        cells.emplace_back(trim(unguard_csv_text(*cell)));
      } else if (!cell->empty()) {
        return too_many_columns();
      }
      if (rest_.empty()) break;
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
  }

  std::size_t lines() const { return lines_; }

 private:
  void skip_spaces() {
    while (!rest_.empty() && rest_.front() == ' ' && delimiter_ != ' ') rest_.remove_prefix(1);
  }

  std::optional<std::string> next_cell() {
    skip_spaces();
    const std::string_view start = rest_;
    const std::size_t lines_before = lines_;
    if (rest_.starts_with('"')) {
      std::optional<std::string> cell = quoted();
      if (!cell) return std::nullopt;
      skip_spaces();
      if (rest_.empty() || rest_.front() == delimiter_) return cell;
      if (lines_ > lines_before) return std::nullopt;
      // Text goes on after the closing quote, so the quotes belong to it.
    }
    const std::string_view cell = start.substr(0, start.find(delimiter_));
    rest_ = start.substr(cell.size());
    return std::string(cell);
  }

  std::optional<std::string> quoted() {
    std::string cell;
    rest_.remove_prefix(1);
    for (;;) {
      const std::size_t mark = rest_.find('"');
      cell += rest_.substr(0, mark);
      if (mark == kNone) {
        if (!next_line()) return std::nullopt;
        cell += '\n';
        continue;
      }
      rest_.remove_prefix(mark + 1);
      if (!rest_.starts_with('"')) return cell;
      cell += '"';
      rest_.remove_prefix(1);
    }
  }

  bool next_line() {
    const Line* line = lines_ < kMostLinesInRow ? queue_.peek(first_ + lines_) : nullptr;
    if (line == nullptr) return false;
    ++lines_;
    rest_ = line->text;
    more_bytes_ += rest_.size();
    return more_bytes_ <= kLongestRow;
  }

  LineQueue& queue_;
  std::size_t first_;
  char delimiter_;
  std::string_view rest_;
  std::size_t lines_ = 1;
  std::size_t more_bytes_ = 0;
};

}  // namespace

Record split_record(LineQueue& queue, std::size_t ahead, char delimiter) {
  const Line& line = *queue.peek(ahead);
  if (line.cut) return {line.number, 1, row_too_long()};
  if (is_blank(line.text) || is_comment(line.text)) return {line.number, 1, Cells()};
  if (delimiter == kWholeLine) {
    const std::string_view text = line.text;
    return {line.number, 1, Cells{std::string(trim(text.substr(0, text.find(" # "))))}};
  }
  Splitter splitter(queue, ahead, delimiter);
  Result<Cells> cells = splitter.cells();
  return {line.number, cells ? splitter.lines() : 1, std::move(cells)};
}

}  // namespace make24
