// Feeds JSON to the parser, a line or a stream at a time, and reads the rows that come out.
#include <algorithm>
#include <streambuf>

#include "base/text.hpp"
#include "cli/input/columns.hpp"
#include "cli/input/formats.hpp"
#include "cli/input/headers.hpp"
#include "cli/input/json_records.hpp"

namespace make24 {
namespace {

using nlohmann::json;

class RowReader {
 public:
  RowReader(const BatchOptions& options, const BatchListener& listener)
      : options_(options), listener_(listener) {}

  void take(const JsonRecord& record) {
    const bool is_array = record.kind == JsonRecord::Kind::array;
    if (std::exchange(first_, false) && is_array && has_known_name(record.cells, options_)) {
      header_ = record.cells;
    } else {
      listener_.row(record.line, read(record, is_array ? header_ : record.keys));
    }
  }

 private:
  Result<BatchRow> read(const JsonRecord& record, const Cells& keys) {
    const Cells& cells = record.cells;
    if (record.kind == JsonRecord::Kind::scalar) return read_line(cells.front(), options_);
    if (keys.empty() && !options_.with_answers && !options_.hand_column &&
        std::all_of(cells.begin(), cells.end(),
                    [&](const std::string& cell) { return likeness(cell, options_) < Likeness::weak; })) {
      std::string cards;
      for (const std::string& cell : cells) cards.append(cell.empty() ? "null" : cell).append(" ");
      return read_puzzle(cards, options_.rules);
    }
    // Each row names its own cells, but most have the same keys as the last.
    if (!firm_ || keys != keys_ || cells.size() != width_) {
      const ColumnChoice choice = choose_columns(keys, {&cells, 1}, options_);
      firm_ = choice.firm;
      if (!choice.columns) return choice.columns.error();
      columns_ = *choice.columns;
      keys_ = keys;
      width_ = cells.size();
      if (!choice.assumption.empty() && !std::exchange(noted_, true)) listener_.note(choice.assumption);
    }
    return read_cells(cells, columns_, options_.rules);
  }

  const BatchOptions& options_;
  const BatchListener& listener_;
  bool first_ = true;
  Cells header_;  // of a list of lists
  Cells keys_;
  std::size_t width_ = 0;
  RowColumns columns_;
  bool firm_ = false;
  bool noted_ = false;
};

// The queue's text as one stream, which ends early if a row grows past the limit.
class Feed : public std::streambuf {
 public:
  explicit Feed(LineQueue& queue) : queue_(queue) {}

  const std::size_t& line() const { return piece_.number; }
  bool overflowed() const { return overflowed_; }
  void end_row() { row_start_ = position(); }

 private:
  std::size_t position() const { return before_ + static_cast<std::size_t>(gptr() - eback()); }

  int_type underflow() override {
    overflowed_ = overflowed_ || position() - row_start_ > kLongestRow;
    if (overflowed_) return traits_type::eof();
    before_ = position();
    setg(nullptr, nullptr, nullptr);
    const bool resumed = piece_.cut;
    if (!queue_.take_piece(piece_)) return traits_type::eof();
    if (!resumed && piece_.text.starts_with('`') && is_blank(piece_.text)) piece_.text.clear();
    if (!piece_.cut) piece_.text += '\n';
    setg(piece_.text.data(), piece_.text.data(), piece_.text.data() + piece_.text.size());
    return traits_type::to_int_type(piece_.text.front());
  }

  LineQueue& queue_;
  Line piece_;
  std::size_t before_ = 0;
  std::size_t row_start_ = 0;
  bool overflowed_ = false;
};

// After an error there is no telling where the next row starts.
void read_stream(LineQueue& queue, const BatchOptions& options, const BatchListener& listener) {
  RowReader rows(options, listener);
  Feed feed(queue);
  std::istream stream(&feed);
  for (int next = 0; (next = feed.sgetc()) != std::char_traits<char>::eof();) {
    if (is_space(static_cast<char>(next)) || next == ',') {
      feed.sbumpc();
      feed.end_row();
      continue;
    }
    JsonRecords records(options, listener, feed.line(), false, [&](const JsonRecord& record) {
      feed.end_row();
      rows.take(record);
    });
    if (json::sax_parse(stream, &records, json::input_format_t::json, false, true)) continue;
    Error error = feed.overflowed() ? row_too_long() : records.error();
    error.message += "; the rest is not read";
    return listener.row(feed.line(), error);
  }
}

std::string_view value_on(const Line& line) {
  const std::string_view text = trim(line.text);
  return text.substr(0, text.size() - (text.ends_with(',') ? 1 : 0));
}

void read_lines(LineQueue& queue, bool many, const BatchOptions& options, const BatchListener& listener) {
  RowReader rows(options, listener);
  std::vector<JsonRecord> found;
  for (; queue.peek() != nullptr; queue.pop()) {
    const Line& line = *queue.peek();
    if (line.cut) {
      listener.row(line.number, row_too_long());
    } else if (!is_blank(line.text) && !is_comment(line.text)) {
      found.clear();
      JsonRecords records(options, listener, line.number, std::exchange(many, true),
                          [&](JsonRecord& record) { found.push_back(std::move(record)); });
      const std::string_view text = value_on(line);
      if (json::sax_parse(text.begin(), text.end(), &records, json::input_format_t::json, true, true)) {
        for (const JsonRecord& record : found) rows.take(record);
      } else {
        listener.row(line.number, records.error());
      }
    }
  }
}

bool is_whole_value(const Line& line) {
  const std::string_view text = trim(line.text);
  return !line.cut && json::accept(text.begin(), text.end(), true);
}

// The line after the first, if there is one soon.
const Line* second_line(LineQueue& queue, bool wait) {
  for (std::size_t ahead = 1; ahead < kLinesSampled && (wait || queue.ready(ahead)); ++ahead) {
    const Line* line = queue.peek(ahead);
    if (line == nullptr || line->cut || !is_blank(line->text)) return line;
  }
  return nullptr;
}

}  // namespace

bool starts_json(LineQueue& queue, const BatchOptions& options) {
  const Line& first = *queue.peek();
  const std::string_view text = trim(first.text);
  if (text.starts_with("//") || text.starts_with("/*")) return true;
  if (!text.starts_with('[') && !text.starts_with('{')) {
    // JSON Lines whose first has lost its start.
    const Line* second = first.cut ? nullptr : second_line(queue, false);
    return second != nullptr && second->text.starts_with("{\"") && is_whole_value(*second);
  }
  // "[4,3,4,6]" and "{1,2,3,4}" are also how people type a hand.
  if (text.find('"') == std::string_view::npos && text.find('[', 1) == std::string_view::npos &&
      likeness(text, options) == Likeness::strong && !text.ends_with(','))
    return false;
  const std::string_view inside = trim(text.substr(1));
  return first.cut || inside.empty() || inside.find_first_of("[{\"") == 0 || is_whole_value(first) ||
         (text.ends_with(',') && text.find_first_of("]}") == std::string_view::npos);
}

void read_json_rows(LineQueue& queue, const BatchOptions& options, const BatchListener& listener) {
  const Line& first = *queue.peek();
  if (is_whole_value(first))
    return read_lines(queue, second_line(queue, false) != nullptr, options, listener);
  // JSON Lines whose first is broken: the next is a whole value of the same kind, and does not continue it.
  const std::string_view text = trim(first.text);
  const Line* second =
      first.cut || text.ends_with('[') || text.ends_with('{') ? nullptr : second_line(queue, true);
  const bool opens = text.find_first_of("[{/") == 0;
  if (!opens || (second != nullptr && second->text.starts_with(text.front()) && is_whole_value(*second)))
    return read_lines(queue, true, options, listener);
  read_stream(queue, options, listener);
}

}  // namespace make24
