// Lines and delimited tables. The header, or else the first line that holds a hand, tells which it is.
#include <algorithm>
#include <tuple>
#include <utility>

#include "batch/records.hpp"
#include "support/csv.hpp"
#include "support/failure.hpp"

namespace make24::input {
namespace {

constexpr char kWholeLine = '\n';
constexpr std::size_t kLinesSearched = 10'000;

// A record of the text, cut at one delimiter.
struct Cut : Record {
  char delimiter = kWholeLine;
  std::size_t ahead = 0;  // of the reader, in lines
  std::size_t lines = 1;

  std::ptrdiff_t filled() const {
    return std::ranges::count_if(cells, [](const Cell& cell) { return !cell.text.empty(); });
  }
};

// Takes a cell off `rest`. A quoted one may go on in the lines below.
std::optional<std::string> take_cell(TextReader& text, std::string_view& rest, Cut& cut) {
  const auto skip_spaces = [&] {
    while (cut.delimiter != ' ' && rest.starts_with(' ')) rest.remove_prefix(1);
  };
  skip_spaces();
  const std::string_view start = rest;
  const std::size_t lines_before = cut.lines;
  std::string cell;
  while (rest.starts_with('"')) {  // a doubled quote closes the cell and opens it again
    if (rest.data() != start.data()) cell += '"';
    for (rest.remove_prefix(1); rest.find('"') == kNone; ++cut.lines) {
      cell.append(rest) += '\n';
      const std::string* next = text.peek(cut.ahead + cut.lines);
      if (next == nullptr || cell.size() + next->size() > kLongestRow) return std::nullopt;
      rest = *next;
    }
    cell += rest.substr(0, rest.find('"'));
    rest.remove_prefix(rest.find('"') + 1);
  }
  skip_spaces();
  if (rest.empty() || rest.front() == cut.delimiter) return cell;
  if (cut.lines > lines_before) return std::nullopt;
  // It has no quotes, or text goes on after them, so that they belong to it.
  rest = start.substr(std::min(start.find(cut.delimiter), start.size()));
  return std::string(start.substr(0, start.size() - rest.size()));
}

// A quote that is never closed costs one line. That is why no library does this: given such a line and 1,000
// good ones, libcsv yields one row, or none when strict; fast-cpp-csv-parser has no line breaks in cells.
Cut cut_record(TextReader& text, std::size_t ahead, char delimiter) {
  std::string_view rest = *text.peek(ahead);
  Cut cut{{text.line() + ahead, {}}, delimiter, ahead};
  cut.cells.reserve(4);
  if (rest.size() > kLongestRow) cut.error = row_too_long();
  for (; !cut.error; rest.remove_prefix(1)) {
    const std::optional<std::string> cell = take_cell(text, rest, cut);
    if (!cell || (cut.cells.size() == kMostColumns && !cell->empty())) {
      cut.error = cell ? too_many_cells() : bad_input("a cell opens a quote (\") and does not close it");
      cut.lines = 1;
    } else if (cut.cells.size() < kMostColumns) {
      cut.cells.push_back({std::string(trim(unguarded(*cell)))});
    }
    if (rest.empty()) break;
  }
  return cut;
}

std::string_view without_remark(std::string_view line) { return line.substr(0, line.find(" # ")); }

struct Layout {
  Cut first_row;  // what lies above it may be a title
  std::optional<Cut> header{};
  bool is_json = false;
};

class LayoutFinder {
 public:
  LayoutFinder(TextReader& text, const RowOptions& options) : text_(text), options_(options) {}

  Layout find(std::string_view delimiters) {
    std::optional<Layout> doubtful;  // bare numbers among words, which may be a title's
    for (std::size_t seen = 0, ahead = 0; seen < kRowsSampled && find_line(ahead); ++seen) {
      const std::string_view line = trim(*text_.peek(ahead));
      if (!header_ && line.starts_with("{\"")) return {{}, {}, true};
      const Cut whole{{text_.line() + ahead, {{std::string(line)}}}, kWholeLine, ahead};
      const Cut cut = best_cut(ahead, delimiters).value_or(whole);
      const std::optional<Cut> words = header_above(cut);
      ahead += cut.lines;
      above_ = cut;
      // A title may name a column too, so the fullest such line above the rows is the header.
      if (cut.filled() > (header_ ? header_->filled() : 0) && is_known_header(cut.cells, options_)) {
        header_ = cut;
      } else if (heads_form(cut)) {
        return {cut, cut};
      } else if (header_ && header_->filled() > 1) {
        if (row_likeness(cut_record(text_, cut.ahead, header_->delimiter)) != Likeness::none) break;
      } else if (is_line(line, cut, words.has_value())) {
        return {whole, header_};
      } else if (const Likeness like = row_likeness(cut);
                 like != Likeness::none || (words && has_answer(cut))) {
        if (!doubtful || doubtful->first_row.delimiter != cut.delimiter) doubtful = {cut, words};
        if (like == Likeness::sure || has_answer(cut) || std::ranges::none_of(line, is_alpha)) break;
      }
    }
    if (header_ && (header_->filled() > 1 || !doubtful)) return {*header_, header_};
    // With no hand in sight every line is a row, and is reported.
    return doubtful.value_or(Layout{{{}, has_flags() ? above_.delimiter : kWholeLine}});
  }

 private:
  bool has_flags() const { return options_.hand_column || options_.answer_column || options_.target_column; }
  bool has_answer(const Cut& cut) const {
    return std::ranges::any_of(cut.cells, [&](const Cell& cell) { return is_answer(cell, options_); });
  }

  bool find_line(std::size_t& ahead) const {
    for (; ahead < kLinesSearched && text_.peek(ahead) != nullptr; ++ahead)
      if (!is_skipped(*text_.peek(ahead))) return true;
    return false;
  }

  // Of the best cell, or of a run of cells with a card in each.
  Likeness row_likeness(const Cut& cut) const {
    if (options_.hand) return cut.filled() > 1 && has_answer(cut) ? Likeness::bare : Likeness::none;
    Likeness best = Likeness::none;
    int cards = 0;
    for (const Cell& cell : cut.cells) {
      cards = is_card(cell.text, options_) ? cards + 1 : 0;
      best = std::max({best, likeness(cell.text, options_),
                       cards == options_.rules.cards ? Likeness::bare : Likeness::none});
    }
    return cut.delimiter != kWholeLine && (best == Likeness::sure || cut.filled() > 1) ? best
                                                                                       : Likeness::none;
  }

  // Of the ways to cut a line into several cells: one that names columns, else one that gives a hand.
  std::optional<Cut> best_cut(std::size_t ahead, std::string_view delimiters) const {
    std::optional<Cut> best;
    const auto merit = [&](const Cut& cut) {
      const auto asks = [&](const Cell& cell) { return question_in(cell.text, options_).is_clear; };
      return std::tuple(is_known_header(cut.cells, options_) ? cut.filled() : 0, row_likeness(cut),
                        std::ranges::count_if(cut.cells, asks));
    };
    for (const char delimiter : delimiters) {
      Cut cut = cut_record(text_, ahead, delimiter);
      if (!cut.error && cut.cells.size() > 1 && (!best || merit(cut) > merit(*best))) best = std::move(cut);
    }
    return best;
  }

  // Words that name nothing known are a header if they stand right above a row.
  std::optional<Cut> header_above(const Cut& row) const {
    if (row.delimiter == kWholeLine || above_.cells.empty()) return std::nullopt;
    const Cut words = cut_record(text_, above_.ahead, row.delimiter);
    const bool fits = words.filled() > 1 && std::ssize(words.cells) >= row.filled();
    return fits && is_all_words(words.cells, options_) ? std::optional(words) : std::nullopt;
  }

  // A form's header has questions with no answer beside them, and no hand below them.
  bool heads_form(const Cut& cut) const {
    std::size_t next = cut.ahead + cut.lines;
    if (options_.content != Content::answers || options_.hand_column || cut.filled() < 2) return false;
    Indexes questions;
    for (std::size_t column = 0; column < cut.cells.size(); ++column) {
      const Cell& cell = cut.cells[column];
      if (is_answer(cell, options_) && has_any(cell.text, kDigits)) return false;
      if (!question_in(cell.text, options_).puzzle.empty()) questions.push_back(column);
    }
    if (questions.empty() || !find_line(next)) return false;
    Cells below = cut_record(text_, next, cut.delimiter).cells;
    below.resize(std::max(below.size(), cut.cells.size()));
    bool asks = false;
    for (const std::size_t column : questions) {
      const bool is_answered = is_answer(below[column], options_);
      if (!is_answered && likeness(below[column].text, options_) != Likeness::none) return false;
      const Likeness asked = likeness(question_in(cut.cells[column].text, options_).puzzle, options_);
      asks = asks || is_answered || (asked == Likeness::sure && !is_known_header(below, options_));
    }
    return asks;
  }

  // With no header, "1,2,3,4" is a line, and so is "1,2,3,4: 1*2*3*4". "2025,," is a spreadsheet's title.
  bool is_line(std::string_view line, const Cut& cut, bool has_header) const {
    if (line_likeness(without_remark(line), options_) == Likeness::none) return false;
    const Likeness like = row_likeness(cut);
    if (like == Likeness::none) return cut.cells.size() == 1 || cut.filled() > 1;
    if (has_flags() || has_header || cut.cells[0].text.empty()) return false;
    if (options_.content != Content::answers) return like == Likeness::bare;
    const std::string puzzle = split_line(line, options_).cells[0].text;
    const std::string_view rest = line.substr(line.find(puzzle) + puzzle.size());
    return rest.starts_with(like == Likeness::bare ? ":" : ": ");
  }

  TextReader& text_;
  const RowOptions& options_;
  std::optional<Cut> header_;
  Cut above_;
};

// A line above the first row is a faulty row if it has that row's shape or several cards, and else a title.
bool is_title(std::string line, const Cut& cut, const Layout& layout, const RowOptions& options) {
  if (layout.header && layout.header->filled() > 1) return true;
  if (cut.delimiter != kWholeLine && cut.cells.size() == layout.first_row.cells.size() && cut.filled() > 1)
    return false;
  for (const char mark : std::string_view("\t,;|:\"")) std::ranges::replace(line, mark, ' ');
  std::vector<std::string_view> words = split(line, ' ');
  std::erase(words, "");
  const auto cards = std::ranges::count_if(words, [&](std::string_view word) {
    return is_card(word, options) || likeness(word, options) != Likeness::none;
  });
  return cards < std::ssize(words) && (cards < 2 || (cards == 2 && words.size() > 4));
}

}  // namespace

void read_text_records(RowMaker& rows) {
  TextReader& text = rows.text;
  const RowOptions& options = rows.options;
  // Excel reads and writes a first line such as "sep=;".
  std::string first = lower(text.peek()->substr(0, kMostColumns));
  std::erase(first, '"');
  const bool names_delimiter = first.starts_with("sep=") && first.size() > 4 && is_skipped(first.substr(5));
  if (names_delimiter) text.skip();
  const Layout layout = LayoutFinder(text, options).find(names_delimiter ? first.substr(4, 1) : "\t;|,");
  if (layout.is_json) return read_json_lines(rows);

  const char delimiter = layout.first_row.delimiter;
  const Cut header = layout.header.value_or(Cut());
  Names names;
  for (const Cell& cell : delimiter == kWholeLine ? split_line("", options).cells : header.cells)
    names.push_back(delimiter == kWholeLine ? cell.key : cell.text);
  if (delimiter != kWholeLine) rows.separator = delimiter;
  if (delimiter == kWholeLine && layout.header && !options.hand) {
    names[0] = header.cells[0].text;
    if (names.size() > 1 && split_line(layout.first_row.cells[0].text, options).cells[1].text.empty())
      throw Failure("there is a column of hands, but none of answers");
  }
  while (rows.find_line()) {
    const std::string& line = *text.peek();
    Cut cut = delimiter != kWholeLine || line.size() > kLongestRow
                  ? cut_record(text, 0, delimiter)
                  : Cut{split_line(without_remark(line), options)};
    cut.line = text.line();
    // Files joined end to end repeat the header.
    const auto differs = std::ranges::mismatch(header.cells, cut.cells, {}, &Cell::text, &Cell::text).in1;
    if (layout.header && (differs == header.cells.end() || cut.line == header.line)) {
      if (!is_known_header(header.cells, options))
        rows.note("taking " + quote(trim(line)) + " as the header");
    } else if (cut.line < (layout.header ? header : layout.first_row).line &&
               is_title(line, cut, layout, options)) {
      rows.note("taking line " + std::to_string(cut.line) + ", " + quote(trim(line)) + ", as a title");
    } else {
      rows.add(names, std::move(static_cast<Record&>(cut)));
    }
    text.skip(cut.lines);
  }
}

}  // namespace make24::input
