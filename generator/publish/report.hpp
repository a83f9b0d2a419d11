// Statistics as pages that need no other file. These throw Failure.
#pragma once

#include <optional>
#include <string>

#include "make24/table.hpp"
#include "stats/comparison.hpp"

namespace make24 {

// The starts of the commands that a page advises, with the flags that name its table.
struct Advice {
  std::string solve;
  std::string report;
};

// For a target that the table has, or across all.
std::string report_page(const Table& table, std::optional<int> target, const Advice& advice);
// The report's chart of solvability by target, as an SVG file; by card if the table has only one target.
std::string report_picture(const Table& table, std::optional<int> target);

std::string comparison_page(const Comparison& comparison);

}  // namespace make24
