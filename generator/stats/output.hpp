// The output of `make24 stats`.
#pragma once

#include <nlohmann/json.hpp>
#include <ostream>

#include "stats/statistics.hpp"

namespace make24 {

// Its keys are the names of the views' columns.
nlohmann::ordered_json json_of(const Statistics& statistics);
// Tables with bars. Unless `in_full`, several targets get percentages only, two tables abreast in 80 columns.
void print_statistics(const Statistics& statistics, const Rules& rules, bool in_full, std::ostream& out);

}  // namespace make24
