#pragma once

#include <string>

#include "publish/report.hpp"
#include "stats/statistics.hpp"

namespace make24 {

// The report's searchable list: each puzzle's solutions or, if they are too many, the targets that each hand
// reaches.
std::string hand_list(const Table& table, const Statistics& statistics, const Advice& advice);

}  // namespace make24
