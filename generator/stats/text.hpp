#pragma once

#include <ostream>

#include "stats/statistics.hpp"

namespace make24 {

// Aligned tables with bars.
void print_statistics(const Statistics& statistics, const Rules& rules, std::ostream& out);

}  // namespace make24
