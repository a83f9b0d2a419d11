#include "batch/rows.hpp"

#include <algorithm>
#include <utility>

#include "batch/records.hpp"
#include "support/failure.hpp"

namespace make24::input {
namespace {

// `question` is the row's puzzle in a form.
Result<Entry> read_entry(const Row& row, const RowOptions& options, const std::string* question = nullptr) {
  const Columns& columns = row.columns;
  for (std::size_t column = columns.width; column < row.cells.size(); ++column) {
    if (!row.cells[column].text.empty())
      return bad_input("the row has more than " + std::to_string(columns.width) +
                       " cells; a cell that holds the delimiter needs quotes");
  }
  const std::string cards =
      question != nullptr ? *question : options.hand.value_or(text_at(row.cells, columns.hand));
  if (cards.empty()) return bad_input("the hand is missing");
  if (options.content != Content::values && !fits_columns(row.cells, columns.hand, options))
    return bad_input(quote(cards) + " is not one card in each column");
  return read_puzzle(cards, options, text_at(row.cells, columns.target));
}

}  // namespace

bool Columns::reads(std::size_t column) const {
  return std::ranges::count(hand, column) + std::ranges::count(target, column) +
             std::ranges::count(answers, column) >
         0;
}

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
  Row row{record.line, Entry(), names_, record.cells, columns, separator};
  if (record.error || columns.answers.empty()) {
    row.entry = record.error ? *record.error : read_entry(row, options);
    return tell(row);
  }
  for (std::size_t index = 0; index < columns.answers.size(); ++index) {
    const std::size_t column = row.answer_column = columns.answers[index];
    row.answer = text_at(row.cells, column);
    row.entry = read_entry(row, options, columns.is_form() ? &columns.questions[index] : nullptr);
    row.entry&& column < row.cells.size() && !row.cells[column].is_plain() ? tell_list(row) : tell(row);
  }
}

void RowMaker::tell_list(Row row) {
  // Our own JSON lists the solutions of each puzzle, or under `keep = none` only says that it is solvable.
  std::span<const Cell> items = row.cells[row.answer_column].parts;
  const bool is_key = row.cells[row.answer_column].key == "solutions";
  const auto says_solvable = [](const Cell& cell) { return cell.key == "solvable" && cell.text == "true"; };
  if (is_key && std::ranges::none_of(row.cells, says_solvable)) row.answer = "no solution";
  if (items.empty()) tell(row);
  if (is_key && items.size() > 1 && !options.answer_column) {
    note("checking only the first of each row's 'solutions'; --answer-column solutions checks all");
    items = items.first(1);
  }
  const Result<Entry> entry = row.entry;
  for (const Cell& item : items) {
    const Cell* answer = &item;
    while (answer->parts.size() == 1) answer = answer->parts.data();
    row.answer = answer->text;
    ++row.item;
    row.entry = answer->is_plain() ? entry : bad_input("an element of the answers is not one text");
    tell(row);
  }
}

void RowMaker::tell(const Row& row) {
  if (options.assumes_target && !doubted_target_ && row.entry && !row.entry->target) {
    std::vector<Indexes> numbers;
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      if (!row.columns.reads(column) && whole_number(row.cells[column].text)) numbers.push_back({column});
    doubted_target_ = !numbers.empty();
    if (doubted_target_)
      note("not reading the numbers " + places(numbers, names_) +
           "; if they are targets, give --target-column");
  }
  had_good_row_ = had_good_row_ || row.entry;
  listener_.row(row);
}

void RowMaker::note(const std::string& remark) {
  if (noted_.size() > kMostColumns) noted_.clear();
  if (noted_.insert(remark).second) listener_.note(remark);
}

bool RowMaker::find_line() {
  for (; text.peek() != nullptr && is_skipped(*text.peek()); text.skip())
    if (is_comment(*text.peek())) ++comments;
  return text.peek() != nullptr;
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
