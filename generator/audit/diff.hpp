// What differs between two tables.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "make24/table.hpp"

namespace make24 {

struct RuleChange {
  std::string key;
  std::string before;
  std::string after;
};

// A puzzle has at most one. `solutions`: the set of stored texts differs. `figures`: only their order, the
// difficulty, or what the puzzle needs. `number`: only its place in a pack.
enum class Change { became_solvable, became_unsolvable, came, went, solutions, figures, number };
inline constexpr std::size_t kChangeKinds = 7;

// Of the layout, the canonical form and the rating.
std::vector<RuleText> read_versions(const Table& table);
// Between two lists of rules, or of versions.
std::vector<RuleChange> changed_values(const std::vector<RuleText>& before,
                                       const std::vector<RuleText>& after);
// Visits each puzzle that differs, by hand in numeric order and then by target. One that came has no
// `before`, and one that went no `after`.
void compare_puzzles(const Table& before, const Table& after,
                     const std::function<void(Change, const Puzzle* before, const Puzzle* after)>& visit);

}  // namespace make24
