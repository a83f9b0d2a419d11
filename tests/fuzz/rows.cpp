#include "batch/rows.hpp"

#include "fuzz.hpp"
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
  } catch (const Failure& failure) {
    said += failure.what();
  }
  return said;
}

}  // namespace

void fuzz(std::string_view input) {
  RowOptions options;
  options.content = static_cast<Content>(input.size() % 3);
  options.any_card_count = input.size() % 4 == 0 || options.content == Content::values;
  if (input.size() % 7 == 0) options.hand_column = input.size() % 2 == 0 ? "2" : "a,b";
  if (input.size() % 11 == 0 && options.content == Content::answers) options.answer_column = "2-3";
  require(transcript(input, options, input.size()) == transcript(input, options, 3),
          "a slow pipe reads as a file does");
}
