// The two families of batch file. Each starts at the queue's first line, which is neither blank nor a
// comment.
#pragma once

#include "cli/input/line_queue.hpp"

namespace make24 {

// A hand a line, or CSV and its relatives.
void read_text_rows(LineQueue& queue, const BatchOptions& options, const BatchListener& listener);

bool starts_json(LineQueue& queue, const BatchOptions& options);
// JSON Lines, or JSON laid out in any way.
void read_json_rows(LineQueue& queue, const BatchOptions& options, const BatchListener& listener);

}  // namespace make24
