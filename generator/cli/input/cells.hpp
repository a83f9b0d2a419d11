// What a cell, or a line with no columns, says.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/input/batch.hpp"

namespace make24 {

using Cells = std::vector<std::string>;

// "1 2 3 4", perhaps with a target: "1 2 3 4 -> 24".
Result<BatchRow> read_puzzle(std::string_view text, const Rules& rules);
// The same, followed by an answer if the options ask for one.
Result<BatchRow> read_line(std::string_view text, const BatchOptions& options);
Result<int> read_target(std::string_view text);
// As UTF-8. Text in another encoding is an error, so that it is not marked as a wrong answer.
Result<std::string> read_answer(std::string_view text);

// How much a cell looks like a hand. A `weak` one might as well be an id, a date or a sum: "1234", "1-2-3-4".
enum class Likeness { none, card, weak, strong };

Likeness likeness(std::string_view cell, const BatchOptions& options);
// Whether the text is mostly cards, and so a row, right or wrong, rather than a title.
bool is_mostly_cards(std::string_view text, const Rules& rules);

Error too_many_columns();

}  // namespace make24
