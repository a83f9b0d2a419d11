// Statistics as pages that need no other file. These throw Failure.
#pragma once

#include <optional>
#include <string>

#include "make24/table.hpp"
#include "stats/comparison.hpp"

namespace make24 {

// For a target that the table has, or across all. `table_options` name the table in the commands that the
// page advises: " --db mine.db".
std::string report_page(const Table& table, std::optional<int> target, const std::string& table_options);
// The report's chart of solvability by target, as an SVG file; by card if the table has only one target.
std::string report_picture(const Table& table, std::optional<int> target);

std::string comparison_page(const Comparison& comparison);

}  // namespace make24
