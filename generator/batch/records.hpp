// Every format is cut into records, and one RowMaker turns records into rows.
#pragma once

#include <set>

#include "batch/columns.hpp"

namespace make24::input {

inline constexpr std::size_t kRowsSampled = 64;

class RowMaker {
 public:
  RowMaker(TextReader& reader, const RowOptions& wanted, const RowListener& listener)
      : text(reader), options(wanted), listener_(listener) {}

  // Records with the same names share their columns, and are held until those are chosen.
  void add(const Names& names, Record record);
  void refuse(std::size_t line, Error error) { add(names_, {line, {}, std::move(error)}); }
  // Each remark is made once.
  void note(const std::string& remark);
  // Moves on to a line that has something to read. False at the end.
  bool find_line();
  void finish() { release(true); }

  TextReader& text;
  const RowOptions& options;
  std::size_t comments = 0;
  char separator = ',';

 private:
  void release(bool may_refuse_file);
  void emit(const Record& record, const Columns& columns);
  void tell_list(Row row);
  void tell(const Row& row);

  const RowListener& listener_;
  Names names_;
  std::optional<Columns> columns_;
  std::vector<Record> held_;
  std::set<std::string> noted_;
  bool had_good_row_ = false;
  bool doubted_target_ = false;
};

void read_text_records(RowMaker& rows);
// False, having taken nothing, if the next line does not start JSON.
bool read_json_records(RowMaker& rows);
void read_json_lines(RowMaker& rows);

// A cell for each value, or an error and its line. The cells point into the text, which starts on `line`.
Record parse_json(std::string_view text, std::size_t line);
// The elements of a long list are parsed again, one at a time, so that they are never all held.
void for_each_element(Cell& list, const std::function<void(Cell&)>& visit);

}  // namespace make24::input
