// A table in other formats. README.md describes each one.
#pragma once

#include <cstdint>
#include <ostream>

#include "make24/deal.hpp"
#include "make24/table.hpp"
#include "support/csv.hpp"

namespace make24 {

// Each writes the puzzles that match the filter as it reads them, and returns their number. It stops early
// when the stream fails, and throws Failure for any other trouble.
std::int64_t export_csv(const Table& table, const PuzzleFilter& filter, CsvStyle style, std::ostream& out);
std::int64_t export_json(const Table& table, const PuzzleFilter& filter, std::ostream& out);
std::int64_t export_json_lines(const Table& table, const PuzzleFilter& filter, std::ostream& out);

// Of puzzles, and of solutions. Every hand of a whole table has a place in the header for each exported
// target, whether it matches the filter or not.
inline constexpr std::int64_t kMostHeaderRows = 1'000'000;
std::int64_t export_c_header(const Table& table, const PuzzleFilter& filter, std::ostream& out);

}  // namespace make24
