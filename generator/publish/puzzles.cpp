#include "publish/puzzles.hpp"

#include <algorithm>

#include "support/failure.hpp"
#include "table/access.hpp"

namespace make24 {

Table safe_to_publish(Table table) {
  if (!layout_of(table).has_hashes_of_parts) or_throw(check_table(table, Depth::rows));
  return table;
}

void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const std::function<bool(const Puzzle&)>& visit) {
  or_throw(Cursor(table, hands, filter.target, true).for_each([&](const Puzzle& stored) {
    if (!filter.relative_levels) return visit(stored);
    Puzzle puzzle = stored;
    puzzle.level = filter.level_of(stored);
    return visit(puzzle);
  }));
}

}  // namespace make24
