// A table in other formats. README.md describes each one.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <vector>

#include "make24/deal.hpp"
#include "make24/table.hpp"
#include "support/csv.hpp"

namespace make24 {

// A large table of layout 1 has no checksums to read its rows by, so this checks all of it. Throws Failure.
void check_before_publishing(const Table& table);

// Visits the puzzles of the filter's target, matching or not, until `visit` returns false. Their levels are
// the filter's, which may be relative. They come in the order of `hands` or, if that is empty, of a pack's
// numbers.
void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit);

// Each writes the puzzles that match the filter as it reads them, and returns their number. It stops early
// when the stream fails, and throws Failure for any other trouble.
std::int64_t export_csv(const Table& table, const PuzzleFilter& filter, CsvStyle style, std::ostream& out);
std::int64_t export_json(const Table& table, const PuzzleFilter& filter, std::ostream& out);
std::int64_t export_json_lines(const Table& table, const PuzzleFilter& filter, std::ostream& out);
std::int64_t export_c_header(const Table& table, const PuzzleFilter& filter, std::ostream& out);

}  // namespace make24
