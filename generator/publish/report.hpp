// Statistics as pages that need no other file. These throw Failure.
#pragma once

#include <optional>
#include <ostream>

#include "make24/table.hpp"
#include "stats/comparison.hpp"

namespace make24 {

// For a target that the table has, or across all.
void write_report(const Table& table, std::optional<int> target, std::ostream& out);
// The report's chart of solvability by target, as an SVG file; by card if the table has only one target.
void write_report_picture(const Table& table, std::optional<int> target, std::ostream& out);

void write_comparison(const Comparison& comparison, std::ostream& out);

}  // namespace make24
