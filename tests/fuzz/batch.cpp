#include "cli/input/batch.hpp"

#include <sstream>

#include "fuzz.hpp"
#include "support/failure.hpp"

using namespace make24;

void fuzz(std::string_view input) {
  for (const bool with_answers : {false, true}) {
    BatchOptions options;
    options.with_answers = with_answers;
    options.any_card_count = input.size() % 4 == 0;
    std::istringstream file{std::string(input)};
    std::size_t last_line = 0;
    const auto on_row = [&](std::size_t line, const Result<BatchRow>& row) {
      require(line > 0 && line >= last_line && line <= input.size(),
              "rows come in order, with a line of the file");
      require(row || !row.error().message.empty(), "a bad row has a cause");
      last_line = line;
    };
    try {
      BatchReader(file, options).read({on_row, [](const std::string&) {}});
    } catch (const Failure&) {
      require(last_line == 0, "a file is refused before its first row or not at all");
    }
  }
}
