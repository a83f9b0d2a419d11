#include "batch/rows.hpp"

#include "batch/columns.hpp"
#include "fuzz.hpp"
#include "support/csv.hpp"
#include "support/failure.hpp"

using namespace make24;
using namespace make24::input;

namespace {

// All that the reader says when the bytes come `step` at a time.
std::string transcript(std::string_view input, const RowOptions& options, std::size_t step) {
  std::string said;
  const auto on_row = [&](const Row& row) {
    require(row.line > 0 && row.line <= input.size(), "a row has a line of the file");
    require(row.entry || !row.entry.error().message.empty(), "a bad row has a cause");
    said += std::to_string(row.line) + (row.entry ? to_string(row.entry->hand) : row.entry.error().message);
    said += row.answer;
    if (row.columns.is_form()) said += pupil_of(row);
  };
  std::string_view rest = input;
  const auto source = [&] {
    const std::string_view bytes = rest.substr(0, step);
    rest.remove_prefix(bytes.size());
    return std::string(bytes);
  };
  try {
    TextReader text(source, std::nullopt);
    read_rows(text, options, {on_row, [&](const std::string& remark) { said += remark; }});
  } catch (const Failure&) {
    return "refused";  // a pipe may give some rows before its bad bytes come
  }
  return said;
}

}  // namespace

void fuzz(std::string_view input) {
  const std::string cell = csv_text(input);
  require(cell.starts_with('"') || unguarded(cell) == input, "a guarded cell reads back");
  RowOptions options;
  options.content = static_cast<Content>(input.size() % 3);
  if (input.size() % 13 == 0) options.hand = "4 4 4 4";
  if (input.size() % 5 == 0 && !options.hand) options.target_in_hand = static_cast<End>(input.size() % 2);
  if (input.size() % 7 == 0 && !options.hand) options.hand_column = input.size() % 2 == 0 ? "2" : "a,b";
  if (input.size() % 11 == 0 && options.content == Content::answers) options.answer_column = "2-3";
  require(transcript(input, options, input.size()) == transcript(input, options, 3),
          "a slow pipe reads as a file does");
}
