// Tries each delimiter on the first lines, and reads the file with the one that finds the most hands.
#include <algorithm>

#include "base/text.hpp"
#include "cli/input/columns.hpp"
#include "cli/input/delimited.hpp"
#include "cli/input/formats.hpp"
#include "cli/input/headers.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

// One way to read the file.
struct Layout {
  char delimiter = kWholeLine;
  Cells header;
  bool known_header = false;
  std::size_t header_line = 0;
  std::vector<std::size_t> title_lines;
  ColumnChoice choice;
};

std::string text_of(const Cells& cells) {
  std::string text;
  for (const std::string& cell : cells)
    if (!cell.empty()) text.append(text.empty() ? "" : " ").append(cell);
  return text;
}

std::size_t filled(const Cells& cells) {
  return cells.size() - static_cast<std::size_t>(std::count(cells.begin(), cells.end(), ""));
}

bool is_all_words(const Cells& cells) {
  return std::all_of(cells.begin(), cells.end(), [](const std::string& cell) {
    return cell.empty() || std::any_of(cell.begin(), cell.end(), [](char c) {
             return is_alpha(c) || c == '#' || c == '%' || (c & 0x80) != 0;
           });
  });
}

bool names_columns(const BatchOptions& options) {
  return options.hand_column || options.answer_column || options.target_column;
}

// The first lines, cut at one delimiter.
class Sample {
 public:
  Sample(LineQueue& queue, std::size_t lines, char delimiter, const BatchOptions& options)
      : options_(options) {
    layout_.delimiter = delimiter;
    for (std::size_t ahead = 0; ahead < lines;) {
      Record record = split_record(queue, ahead, delimiter);
      ahead += record.lines;
      if (!record.cells || record.cells->empty()) continue;
      lines_.push_back(record.line);
      rows_.push_back(*std::move(record.cells));
    }
  }

  // Empty if the delimiter does not divide most rows.
  std::optional<Layout> layout() {
    const std::size_t first_hand = first_row_with(Likeness::weak);
    const std::optional<std::size_t> header = find_header(first_hand);
    if (header) {
      layout_.header = rows_[*header];
      layout_.header_line = lines_[*header];
    }
    const std::size_t start = header ? *header + 1 : first_hand < rows_.size() ? first_hand : 0;
    const std::span<const Cells> data = std::span(rows_).subspan(start);
    const std::size_t width = usual_width(data);
    for (std::size_t row = 0; row < header.value_or(start); ++row) {
      const bool shaped_as_data =
          !header && width > 1 && rows_[row].size() == width && filled(rows_[row]) > 1;
      const bool above_header = layout_.known_header && filled(layout_.header) > 1;
      if (above_header || (!shaped_as_data && !is_mostly_cards(text_of(rows_[row]), options_.rules)))
        layout_.title_lines.push_back(lines_[row]);
    }
    if (layout_.delimiter == kWholeLine) {
      layout_.choice.hands = static_cast<std::size_t>(std::count_if(
          data.begin(), data.end(), [&](const Cells& row) { return likeness_of(row) >= Likeness::weak; }));
      layout_.choice.firm = layout_.choice.hands > 0;
      const auto is_bare = [&](const Cells& row) {
        return likeness(row.front(), options_) >= Likeness::weak;
      };
      if (options_.with_answers && header && !data.empty() && std::all_of(data.begin(), data.end(), is_bare))
        layout_.choice.columns =
            Error{ErrorCode::bad_input, "there is a column of hands, but none of answers"};
      return std::move(layout_);
    }
    const auto divided =
        std::count_if(data.begin(), data.end(), [](const Cells& row) { return row.size() > 1; });
    if (2 * divided <= std::ssize(data) && layout_.header.size() < 2 && !names_columns(options_))
      return std::nullopt;
    layout_.choice = choose_columns(layout_.header, data, options_);
    return std::move(layout_);
  }

 private:
  Likeness likeness_of(const Cells& row) const {
    if (layout_.delimiter == kWholeLine && options_.with_answers) {
      const Result<BatchRow> read = read_line(row.front(), options_);
      return read ? likeness(to_string(read->hand), options_) : Likeness::none;
    }
    Likeness best = Likeness::none;
    int cards = 0;
    for (const std::string& cell : row) {
      const Likeness like = likeness(cell, options_);
      best = std::max(best, like);
      if (like == Likeness::card) ++cards;
    }
    return cards >= options_.rules.cards ? Likeness::strong : best;
  }

  std::size_t first_row_with(Likeness least) const {
    std::size_t row = 0;
    while (row < rows_.size() && likeness_of(rows_[row]) < least) ++row;
    return row;
  }

  // The fullest row with a known name above the hands; failing that, the last row of words.
  std::optional<std::size_t> find_header(std::size_t first_hand) {
    std::optional<std::size_t> header;
    // A title may hold a number that reads as a hand, and so may the header: "c1,c2,c3,c4".
    const std::size_t end = std::min(first_row_with(Likeness::strong) + 1, rows_.size());
    for (std::size_t row = 0; row < end; ++row) {
      if (has_known_name(rows_[row], options_) && (row < first_hand || is_all_words(rows_[row])) &&
          std::none_of(
              rows_[row].begin(), rows_[row].end(),
              [&](const std::string& cell) { return likeness(cell, options_) == Likeness::strong; }) &&
          (!header || filled(rows_[row]) > filled(rows_[*header])))
        header = row;
    }
    layout_.known_header = header.has_value();
    if ((header && filled(rows_[*header]) > 1) || first_hand == rows_.size()) return header;
    for (std::size_t row = header ? *header + 1 : 0; row < first_hand; ++row) {
      const auto is_row = [&](const std::string& cell) {
        return cell.find(' ') != std::string::npos && is_mostly_cards(cell, options_.rules);
      };
      const Cells& cells = rows_[row];
      if (filled(cells) < 2 || !is_all_words(cells) || std::any_of(cells.begin(), cells.end(), is_row) ||
          is_mostly_cards(text_of(cells), options_.rules) || cells.size() < rows_[first_hand].size())
        continue;
      header = row;
      layout_.known_header = false;
    }
    return header;
  }

  const BatchOptions& options_;
  std::vector<Cells> rows_;
  std::vector<std::size_t> lines_;
  Layout layout_;
};

Layout best_layout(LineQueue& queue, std::size_t lines, std::string_view delimiters,
                   const BatchOptions& options) {
  std::optional<Layout> table;
  const auto merit = [](const Layout& layout) {
    return std::tuple(layout.choice.hands, layout.known_header, layout.header.size());
  };
  for (const char delimiter : delimiters) {
    std::optional<Layout> layout = Sample(queue, lines, delimiter, options).layout();
    if (layout && (!table || merit(*layout) > merit(*table))) table = std::move(layout);
  }
  if (table && names_columns(options)) return *std::move(table);
  Layout plain = Sample(queue, lines, kWholeLine, options).layout().value_or(Layout());
  if (!table) return plain;
  const std::size_t hands = table->choice.hands;
  if (table->known_header && table->header.size() > 1 && (hands > 0 || plain.choice.hands == 0))
    return *std::move(table);
  // "1,2,3,4" reads the same either way, and as a line it leaves the next one free to be "1 2 3 4".
  const bool only_cards = table->choice.card_per_column && table->header.size() < 2 && !options.with_answers;
  return hands > plain.choice.hands || (hands == plain.choice.hands && hands > 0 && !only_cards)
             ? *std::move(table)
             : std::move(plain);
}

// Excel reads and writes a first line such as "sep=;".
std::string take_delimiters(LineQueue& queue) {
  std::string first = lower(queue.peek()->text);
  std::erase(first, '"');
  if (!first.starts_with("sep=") || first.size() < 5 || !is_blank(first.substr(5))) return "\t;|,";
  queue.pop();
  return first.substr(4, 1);
}

Layout find_layout(LineQueue& queue, const BatchOptions& options) {
  const std::string delimiters = take_delimiters(queue);
  std::size_t lines = 0;
  std::size_t bytes = 0;
  for (; lines < kLinesSampled && bytes <= kLongestRow; bytes += queue.peek(lines++)->text.size()) {
    // Whoever feeds a pipe may be waiting for an answer before the next line.
    if (lines > 0 && !queue.ready(lines)) {
      Layout layout = best_layout(queue, lines, delimiters, options);
      if (layout.choice.firm) return layout;
    }
    if (queue.peek(lines) == nullptr) break;
  }
  return best_layout(queue, lines, delimiters, options);
}

}  // namespace

void read_text_rows(LineQueue& queue, const BatchOptions& options, const BatchListener& listener) {
  const Layout layout = find_layout(queue, options);
  const RowColumns columns = or_throw(layout.choice.columns);
  if (!layout.choice.assumption.empty()) listener.note(layout.choice.assumption);
  while (queue.peek() != nullptr) {
    const Record record = split_record(queue, 0, layout.delimiter);
    queue.pop(record.lines);
    if (!record.cells) {
      listener.row(record.line, record.cells.error());
      continue;
    }
    const Cells& cells = *record.cells;
    const bool title = std::binary_search(layout.title_lines.begin(), layout.title_lines.end(), record.line);
    if (title || (record.line == layout.header_line && !layout.known_header)) {
      listener.note("taking " + quote(text_of(cells)) + " as " + (title ? "a title" : "the header"));
    } else if (!cells.empty() && cells != layout.header) {  // files joined end to end repeat the header
      listener.row(record.line, layout.delimiter == kWholeLine ? read_line(cells.front(), options)
                                                               : read_cells(cells, columns, options.rules));
    }
  }
}

}  // namespace make24
