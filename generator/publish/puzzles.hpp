// Reading a table for publishing. These throw Failure.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "make24/table.hpp"

namespace make24 {

// 1 1 1 2 before 1 1 1 10, which the table's own order of text reverses.
std::vector<Hand> hands_in_numeric_order(const Table& table);

// Visits each hand's puzzles for one target or for all, until `visit` returns false.
void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, std::optional<int> target,
                     const std::function<bool(const Puzzle&)>& visit);

// How often a hand can hold this card.
inline int most_copies(const Rules& rules, const DeckCard& card) {
  return rules.draw == Draw::independent ? rules.cards : card.copies;
}

}  // namespace make24
