// The JSON that more than one command prints.
#pragma once

#include "publish/puzzle_json.hpp"
#include "solver/solve.hpp"

namespace make24::cli {

using make24::json_of;
Json json_of(const Totals& totals);
Json json_of(const Rules& rules);

// One line on standard output.
void print_json(const Json& object);

}  // namespace make24::cli
