#pragma once

#include <string>

#include "publish/report.hpp"
#include "stats/statistics.hpp"

namespace make24 {

// The report's searchable list: each hand's solutions for one target, or how many of several it reaches.
std::string hand_list(const Table& table, const Statistics& statistics, const Advice& advice);

}  // namespace make24
