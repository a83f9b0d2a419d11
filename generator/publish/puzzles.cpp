#include "publish/puzzles.hpp"

#include <algorithm>

#include "support/failure.hpp"
#include "table/access.hpp"

namespace make24 {
namespace {

using Visit = std::function<bool(const Puzzle&)>;

Visit with_levels(const PuzzleFilter& filter, const Visit& visit) {
  if (!filter.relative_levels) return visit;
  return [&](Puzzle puzzle) {
    puzzle.level = filter.level_of(puzzle);
    return visit(puzzle);
  };
}

}  // namespace

Table safe_to_publish(Table table) {
  if (!layout_of(table).has_hashes_of_parts) or_throw(check_table(table, Depth::rows));
  return table;
}

void for_each_puzzle(const Table& table, const PuzzleFilter& filter, const Visit& visit) {
  if (!table.is_pack()) return for_each_puzzle(table, hands_in_numeric_order(table), filter, visit);
  or_throw(table.scan(filter.target, true, with_levels(filter, visit)));
}

void for_each_puzzle(const Table& table, const std::vector<Hand>& hands, const PuzzleFilter& filter,
                     const Visit& visit) {
  or_throw(Cursor(table, hands, filter.target, true).for_each(with_levels(filter, visit)));
}

}  // namespace make24
