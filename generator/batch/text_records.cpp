// Lines and delimited tables. The header, or else the first line that holds a hand, tells which it is.
#include <algorithm>
#include <array>

#include "batch/records.hpp"
#include "support/escape.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::input {
namespace {

constexpr char kWholeLine = '\n';

// A record of the text, cut at one delimiter.
struct Cut : Record {
  char delimiter = kWholeLine;
  std::size_t offset = 0;
  std::size_t bytes = 0;

  std::ptrdiff_t filled() const {
    return std::count_if(cells.begin(), cells.end(), [](const Cell& cell) { return !cell.text.empty(); });
  }
};

// Takes a cell off `rest`, which ends in '\n'. A quoted one may go on in the lines below.
std::optional<std::string> take_cell(TextReader& text, std::string_view& rest, Cut& cut) {
  const auto skip_spaces = [&] {
    rest.remove_prefix(cut.delimiter == ' ' ? 0 : rest.find_first_not_of(' '));
  };
  skip_spaces();
  const std::string_view start = rest;
  const std::size_t bytes_before = cut.bytes;
  std::string cell;
  while (rest.starts_with('"')) {  // a doubled quote closes the cell and opens it again
    if (rest.data() != start.data() || cut.bytes > bytes_before) cell += '"';
    for (rest.remove_prefix(1); rest.find('"') == std::string_view::npos; cut.bytes += rest.size()) {
      cell += rest;
      rest = text.peek(cut.offset + cut.bytes);
      if (rest.empty() || cut.bytes + rest.size() > kLongestRow) return std::nullopt;
    }
    cell += rest.substr(0, rest.find('"'));
    rest.remove_prefix(rest.find('"') + 1);
  }
  skip_spaces();
  if (rest.front() == cut.delimiter || rest.front() == '\n') return cell;
  if (cut.bytes > bytes_before) return std::nullopt;
  // It has no quotes, or text goes on after them, so that they belong to it.
  rest = start.substr(std::min(start.find(cut.delimiter), start.size() - 1));
  return std::string(start.substr(0, start.size() - rest.size()));
}

// A quote that is never closed costs one line. That is why no library does this: given such a line and 1,000
// good ones, libcsv yields one row, or none when strict; fast-cpp-csv-parser has no line breaks in cells.
Cut cut_record(TextReader& text, std::size_t offset, char delimiter) {
  std::string_view rest = text.peek(offset);
  Cut cut{{}, delimiter, offset, rest.size()};
  cut.cells.reserve(8);
  if (!rest.ends_with('\n')) cut.error = row_too_long();
  for (; !cut.error && !rest.empty(); rest.remove_prefix(1)) {
    const std::optional<std::string> cell = take_cell(text, rest, cut);
    if (!cell || (cut.cells.size() == kMostColumns && !cell->empty())) {
      cut.error = cell ? too_many_cells() : bad_input("a cell opens a quote (\") and does not close it");
      cut.bytes = text.peek(offset).size();
      break;
    }
    if (cut.cells.size() < kMostColumns) cut.cells.push_back({std::string(trim(unguard_csv_text(*cell)))});
  }
  return cut;
}

// The offset of the next line that has something to read.
std::size_t next_line(TextReader& text, std::size_t offset) {
  for (std::string_view line; offset <= kLongestRow && !(line = text.peek(offset)).empty();
       offset += line.size())
    if (!is_blank(line) && !is_comment(line)) break;
  return offset;
}

// Of the best cell, or of a run of cells with a card in each.
Likeness row_likeness(const Cut& cut, const RowOptions& options) {
  Likeness best = Likeness::none;
  int cards = 0;
  for (const Cell& cell : cut.cells) {
    best = std::max(best, likeness(cell.text, options));
    cards = is_card(cell.text, options) ? cards + 1 : 0;
    if (cards == (options.any_card_count ? kMinCards : options.rules.cards))
      best = std::max(best, Likeness::bare);
  }
  return best == Likeness::sure || cut.filled() > 1 ? best : Likeness::none;
}

// A form's header has hands with no answer beside them, and no hand below them.
bool heads_form(TextReader& text, const Cut& row, const RowOptions& options) {
  const auto holds_answer = [&](const Cell& cell) { return is_answer(cell, options); };
  if (options.content != Content::answers || options.hand_column ||
      std::any_of(row.cells.begin(), row.cells.end(), holds_answer))
    return false;
  const Cut below = cut_record(text, next_line(text, row.offset + row.bytes), row.delimiter);
  const Likeness best = row_likeness(row, options);
  for (std::size_t column = 0; column < row.cells.size() && !below.error && !below.cells.empty(); ++column) {
    if (likeness(row.cells[column].text, options) != best) continue;
    if (likeness(text_at(below.cells, column), options) == Likeness::none ||
        holds_answer(below.cells[column]))
      return true;
  }
  return false;
}

struct TextLayout {
  Cut first_row;  // with a hand; what lies above it may be a title
  std::optional<Cut> header{};
  bool is_json = false;
};

Names names_in(const std::optional<Cut>& header) {
  Names names;
  for (const Cell& cell : header ? header->cells : Cells()) names.push_back(cell.text);
  return names;
}

// The ways to cut a line into several cells, those with a sure hand first.
std::vector<Cut> cuts_of(TextReader& text, std::size_t offset, std::string_view delimiters,
                         const RowOptions& options) {
  std::vector<Cut> cuts;
  for (const char delimiter : delimiters)
    if (Cut cut = cut_record(text, offset, delimiter); !cut.error && cut.cells.size() > 1)
      cuts.push_back(std::move(cut));
  std::stable_sort(cuts.begin(), cuts.end(), [&](const Cut& a, const Cut& b) {
    return row_likeness(a, options) > row_likeness(b, options);
  });
  return cuts;
}

TextLayout find_layout(TextReader& text, std::string_view delimiters, const RowOptions& options) {
  const bool has_flags = options.hand_column || options.answer_column || options.target_column;
  std::optional<Cut> header;
  std::optional<TextLayout> doubtful;  // bare numbers, which may be a title's
  std::vector<Cut> above;
  for (std::size_t seen = 0, offset = 0;
       seen < kRowsSampled && text.peek(offset = next_line(text, offset)).ends_with('\n'); ++seen) {
    const std::string line(trim(text.peek(offset)));
    if (!header && line.starts_with("{\"")) return {{}, {}, true};
    const Cut whole{{0, {{line}}}, kWholeLine, offset, text.peek(offset).size()};
    std::vector<Cut> cuts = cuts_of(text, offset, delimiters, options);
    offset += cuts.empty() ? whole.bytes : cuts[0].bytes;
    // A title may name a column too, so the fullest such line above the rows is the header.
    for (const Cut& cut : cuts)
      if (cut.filled() > (header ? header->filled() : 1) && is_known_header(cut.cells, options)) header = cut;
    if (!header && is_known_header(whole.cells, options)) header = whole;
    if (header && header->offset == whole.offset) continue;
    if (header && header->delimiter != kWholeLine) {
      if (row_likeness(cut_record(text, whole.offset, header->delimiter), options) >= Likeness::bare) break;
      continue;
    }

    const bool is_line = line_likeness(line.substr(0, line.find(" # ")), options) >= Likeness::bare;
    const Likeness like = cuts.empty() ? Likeness::none : row_likeness(cuts[0], options);
    if (like >= Likeness::bare) {
      TextLayout table{cuts[0]};
      for (const Cut& words : above)
        if (words.delimiter == cuts[0].delimiter && words.filled() > 1 &&
            std::ssize(words.cells) >= cuts[0].filled() && is_all_words(words.cells, options))
          table.header = words;
      // With no header, "1,2,3,4" is a line, and so is "1,2,3,4: 1*2*3*4".
      const bool has_colon = line.substr(split_line(line, options).cells[0].text.size()).starts_with(':');
      if (like == Likeness::bare && is_line && !cuts[0].cells[0].text.empty() &&
          (options.content == Content::answers ? has_colon : !has_flags && !table.header))
        return {whole, header};
      if (heads_form(text, cuts[0], options)) table.header = cuts[0];
      if (!doubtful || doubtful->first_row.delimiter != cuts[0].delimiter) doubtful = table;
      if (like == Likeness::sure ||
          choose_columns(names_in(table.header), std::array{Record{0, cuts[0].cells}}, options).columns)
        return *doubtful;
    } else if (is_line && (cuts.empty() || cuts[0].filled() > 1)) {  // "2025,," is a spreadsheet's title
      return {whole, header};
    }
    above = std::move(cuts);
  }
  if (header && (header->delimiter != kWholeLine || !doubtful)) return {{{}, header->delimiter}, header};
  // With no hand in sight every line is a row, and is reported.
  return doubtful.value_or(TextLayout{{{}, has_flags && !above.empty() ? above[0].delimiter : kWholeLine}});
}

// A line above the first hand is a faulty row if it has that row's shape or several cards, and else a title.
bool is_title(std::string line, const Cut& cut, const TextLayout& layout, const RowOptions& options) {
  if (layout.header && layout.header->filled() > 1 && is_known_header(layout.header->cells, options))
    return true;
  if (!layout.header && layout.first_row.cells.size() == cut.cells.size() && cut.delimiter != kWholeLine &&
      cut.filled() > 1)
    return false;
  std::replace_if(
      line.begin(), line.end(),
      [](char c) { return std::string_view("\t\n,;|:\"").find(c) != std::string_view::npos; }, ' ');
  std::vector<std::string_view> words = split(line, ' ');
  std::erase(words, "");
  const auto cards = std::count_if(words.begin(), words.end(), [&](std::string_view word) {
    return is_card(word, options) || likeness(word, options) != Likeness::none;
  });
  return cards < std::ssize(words) && (cards < 2 || (cards == 2 && words.size() > 4));
}

}  // namespace

void read_text_records(RowMaker& rows) {
  TextReader& text = rows.text;
  // Excel reads and writes a first line such as "sep=;".
  std::string first = lower(text.peek().substr(0, kMostColumns));
  std::erase(first, '"');
  const bool names_delimiter = first.starts_with("sep=") && first.size() > 5 && is_blank(first.substr(5));
  if (names_delimiter) text.skip_line();
  const TextLayout layout = find_layout(text, names_delimiter ? first.substr(4, 1) : "\t;|,", rows.options);
  if (layout.is_json) return read_json_lines(rows);

  const char delimiter = layout.first_row.delimiter;
  const Cells header = layout.header ? layout.header->cells : Cells();
  Names names = names_in(layout.header);
  if (delimiter == kWholeLine && names.empty()) names = {"hand"};
  if (delimiter == kWholeLine && rows.options.content == Content::answers) {
    names.emplace_back("answer");
    if (layout.header && !layout.first_row.cells.empty() &&
        split_line(layout.first_row.cells[0].text, rows.options).cells[1].text.empty())
      throw Failure("there is a column of hands, but none of answers");
  }
  const std::size_t start = text.line((layout.header ? *layout.header : layout.first_row).offset);
  while (rows.find_line()) {
    Cut cut{{}, delimiter};
    const std::string_view line = text.peek();
    if (delimiter != kWholeLine || !line.ends_with('\n')) {
      cut = cut_record(text, 0, delimiter);
    } else {
      cut = {split_line(line.substr(0, line.find(" # ")), rows.options), delimiter, 0, line.size()};
    }
    cut.line = text.line();
    const auto same_text = [](const Cell& a, const Cell& b) { return a.text == b.text; };
    // Files joined end to end repeat the header.
    if (!header.empty() && cut.cells.size() >= header.size() &&
        std::equal(header.begin(), header.end(), cut.cells.begin(), same_text)) {
      if (!is_known_header(header, rows.options))
        rows.note("taking " + quote(trim(text.peek())) + " as the header");
    } else if (cut.line < start && is_title(std::string(text.peek()), cut, layout, rows.options)) {
      rows.note("taking line " + std::to_string(cut.line) + ", " + quote(trim(text.peek())) + ", as a title");
    } else {
      rows.add(names, std::move(static_cast<Record&>(cut)));
    }
    text.skip(cut.bytes - 1);
    text.skip_line();
  }
}

}  // namespace make24::input
