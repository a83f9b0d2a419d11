#include "batch/rows.hpp"

#include <algorithm>

#include "batch/records.hpp"
#include "play/reading/parse.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::input {
namespace {

Result<Entry> read_entry(const Row& row, const RowOptions& options) {
  const Columns& columns = row.columns;
  for (std::size_t column = columns.width; column < row.cells.size(); ++column) {
    if (!row.cells[column].text.empty())
      return bad_input("the row has more than " + std::to_string(columns.width) +
                       " cells; a cell that holds the delimiter needs quotes");
  }
  const std::string cards =
      columns.is_form() ? row.names[row.answer_column] : text_at(row.cells, columns.hand);
  if (cards.empty()) return bad_input("the hand is missing");
  if (options.content != Content::values && !fits_columns(row.cells, columns.hand, options))
    return bad_input(quote(cards) + " is not one card in each column");
  const std::string_view target = columns.target ? text_at(row.cells, *columns.target) : "";
  return read_puzzle(cards, options, target);
}

}  // namespace

void RowMaker::add(const Names& names, Record record) {
  if (names != names_) {
    release(false);
    names_ = names;
    columns_.reset();
  }
  if (columns_) return emit(record, *columns_);
  if (record.error && held_.empty()) return emit(record, {});
  held_.push_back(std::move(record));
  if (held_.size() == kRowsSampled ||
      (held_.size() == 1 && choose_columns(names_, held_, options).is_settled))
    release(true);
}

void RowMaker::release(bool may_refuse_file) {
  if (held_.empty()) return;
  const ColumnChoice choice = choose_columns(names_, held_, options);
  if (!choice.columns && may_refuse_file && !had_good_row_) throw Failure(choice.columns.error().message);
  if (!choice.assumption.empty()) note(choice.assumption);
  if (choice.columns) columns_ = *choice.columns;
  for (Record& record : std::exchange(held_, {})) {
    if (!choice.columns && !record.error) record.error = choice.columns.error();
    emit(record, columns_.value_or(Columns()));
  }
}

void RowMaker::emit(const Record& record, const Columns& columns) {
  Row row{record.line, Entry(), names_, record.cells, columns};
  if (record.error || columns.answers.empty()) {
    row.entry = record.error ? *record.error : read_entry(row, options);
    return tell(row);
  }
  for (const std::size_t column : columns.answers) {
    row.answer_column = column;
    row.answer = text_at(row.cells, column);
    row.entry = read_entry(row, options);
    if (!row.entry || column >= row.cells.size() || row.cells[column].is_plain()) {
      tell(row);
      continue;
    }
    // Our own JSON lists the solutions of each puzzle, or under `keep = none` only says that it is solvable.
    std::span<const Cell> items = row.cells[column].parts;
    const bool is_key = row.cells[column].key == "solutions";
    const auto says_solvable = [](const Cell& cell) { return cell.key == "solvable" && cell.text == "true"; };
    if (is_key && std::none_of(row.cells.begin(), row.cells.end(), says_solvable)) row.answer = "no solution";
    if (items.empty()) tell(row);
    if (is_key && items.size() > 1 && !options.answer_column) {
      note("checking only the first of each row's 'solutions'; --answer-column solutions checks all");
      items = items.first(1);
    }
    Row element = row;
    for (const Cell& item : items) {
      const Cell* answer = &item;
      while (answer->parts.size() == 1) answer = answer->parts.data();
      element.answer = answer->text;
      ++element.item;
      element.entry = answer->is_plain() ? row.entry : bad_input("an element of the answers is not one text");
      tell(element);
    }
  }
}

void RowMaker::tell(Row& row) {
  // An answer garbled by a wrong encoding is not the player's fault.
  if (!text.doubt().empty() && row.entry && !is_ascii(row.answer) &&
      parse_answer(row.answer, options.rules).kind == Answer::Kind::unreadable)
    row.entry = bad_input("the answer " + quote(row.answer) + " cannot be read: try --encoding");
  had_good_row_ = had_good_row_ || row.entry;
  listener_.row(row);
}

void RowMaker::note(const std::string& remark) {
  if (noted_.size() > kMostColumns) noted_.clear();
  if (noted_.insert(remark).second) listener_.note(remark);
}

bool RowMaker::find_line() {
  for (std::string_view line; !(line = text.peek()).empty(); text.skip_line()) {
    if (is_comment(line)) {
      ++comments;
    } else if (!is_blank(line)) {
      return true;
    }
  }
  return false;
}

std::size_t read_rows(TextReader& text, const RowOptions& options, const RowListener& listener) {
  RowMaker rows(text, options, listener);
  if (rows.find_line() && !read_json_records(rows)) read_text_records(rows);
  rows.finish();
  return rows.comments;
}

std::string name_puzzle(const std::string& cards, int target, const Rules& rules) {
  const bool obvious = rules.target_count() == 1 && rules.has_target(target);
  return cards + (obvious ? "" : " -> " + std::to_string(target));
}

std::string name_puzzle(const Hand& hand, int target, const Rules& rules) {
  return name_puzzle(to_string(hand), target, rules);
}

}  // namespace make24::input
