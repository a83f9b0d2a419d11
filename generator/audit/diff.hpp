// What differs between two tables.
#pragma once

#include <functional>
#include <vector>

#include "make24/table.hpp"

namespace make24 {

// A puzzle has at most one. `solutions`: the set of stored texts differs. `figures`: only their order, the
// difficulty, or what the puzzle needs. `number`: only its place in a pack.
enum class Change { became_solvable, became_unsolvable, came, went, solutions, figures, number };
inline constexpr std::size_t kChangeKinds = 7;

// Of the layout, the canonical form and the rating.
std::vector<RuleText> read_versions(const Table& table);
// Visits each puzzle that differs, by hand in numeric order and then by target. One that came has no
// `before`, and one that went no `after`.
void compare_puzzles(const Table& before, const Table& after,
                     const std::function<void(Change, const Puzzle* before, const Puzzle* after)>& visit);

}  // namespace make24
