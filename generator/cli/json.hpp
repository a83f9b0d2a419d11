// The JSON that more than one command prints.
#pragma once

#include "make24/fraction.hpp"
#include "publish/puzzle_json.hpp"
#include "solver/solve.hpp"

namespace make24::cli {

using make24::json_of;
Json json_of(const Totals& totals);
Json json_of(const Rules& rules);
// Exact if it is whole.
Json json_number(const Fraction& value);

// One line on standard output.
void print_json(const Json& object);

}  // namespace make24::cli
