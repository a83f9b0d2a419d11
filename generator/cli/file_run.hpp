// --file, for the commands that take many hands at once.
#pragma once

#include <functional>
#include <vector>

#include "cli/command.hpp"
#include "cli/input/batch.hpp"

namespace make24::cli {

std::vector<Flag> batch_flags(bool with_answers);
// Whether --file is given. Throws Failure if words come with it, or its flags without it.
bool is_batch(const Arguments& arguments);

// Prints the result for a row, and says whether it is a yes. An error makes it a bad row.
using RowAnswer = std::function<Result<bool>(std::size_t line, const BatchRow& row, int target)>;

// Answers every row, and reports the bad ones.
ExitStatus run_batch(const Arguments& arguments, BatchOptions options, const RowAnswer& answer);

// "1 2 3 4", or "1 2 3 4 -> 10" where the rules leave a choice of targets.
std::string name_puzzle(const Hand& hand, int target, const Rules& rules);

}  // namespace make24::cli
