// The output of `make24 stats`.
#pragma once

#include <ostream>

#include "stats/statistics.hpp"

namespace make24 {

// Tables with bars, one below the other, with every count.
void print_statistics(const Statistics& statistics, const Rules& rules, std::ostream& out);
// Percentages only, two tables abreast in 80 columns.
void print_summary(const Statistics& statistics, const Rules& rules, std::ostream& out);

}  // namespace make24
