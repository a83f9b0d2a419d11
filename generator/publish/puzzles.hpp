// Reading a table for publishing. These throw Failure.
#pragma once

#include <functional>
#include <vector>

#include "make24/filter.hpp"
#include "make24/table.hpp"

namespace make24 {

// A large table of layout 1 has no checksums to read its rows by, so this checks all of it first.
Table safe_to_publish(Table table);

// 1 1 1 2 before 1 1 1 10, which the table's own order of text reverses.
std::vector<Hand> hands_in_numeric_order(const Table& table);

// Visits each hand's puzzles of the filter's target, matching or not, until `visit` returns false. Their
// levels are the filter's, which may be relative.
void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit);

// How often a hand can hold this card.
inline int most_copies(const Rules& rules, const DeckCard& card) {
  return rules.draw == Draw::independent ? rules.cards : card.copies;
}

}  // namespace make24
