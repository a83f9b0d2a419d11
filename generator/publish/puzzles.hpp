// Reading a table for publishing. These throw Failure.
#pragma once

#include <functional>
#include <vector>

#include "make24/filter.hpp"
#include "make24/table.hpp"
#include "support/rows.hpp"

namespace make24 {

// A large table of layout 1 has no checksums to read its rows by, so this checks all of it first.
Table safe_to_publish(Table table);

// Visits the puzzles of the filter's target, matching or not, until `visit` returns false. Their levels are
// the filter's, which may be relative. They come by hand in numeric order, or from a pack by number.
void for_each_puzzle(const Table& table, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit);
// The same in the order of these hands.
void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit);

}  // namespace make24
