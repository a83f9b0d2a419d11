#include "audit/diff.hpp"

#include <algorithm>
#include <optional>

#include "support/failure.hpp"
#include "support/rows.hpp"
#include "table/access.hpp"

namespace make24 {
namespace {

// A table that has run out sorts last.
bool comes_first(const Puzzle* a, const Puzzle* b) {
  if (a == nullptr || b == nullptr) return a != nullptr;
  return PuzzleKey{a->hand, a->target} < PuzzleKey{b->hand, b->target};
}

std::optional<Change> classify(const Puzzle& before, const Puzzle& after) {
  const bool moved = before.number && after.number && before.number != after.number;
  // A table of layout 1 may not know the fewest cards, and that is no change.
  PuzzleFacts known = before;
  if (!before.fewest_cards || !after.fewest_cards) known.fewest_cards = after.fewest_cards;
  if (known == static_cast<const PuzzleFacts&>(after) && before.solutions == after.solutions)
    return moved ? std::optional(Change::number) : std::nullopt;
  if (before.solvable != after.solvable)
    return after.solvable ? Change::became_solvable : Change::became_unsolvable;
  const bool same = std::is_permutation(before.solutions.begin(), before.solutions.end(),
                                        after.solutions.begin(), after.solutions.end());
  return same ? Change::figures : Change::solutions;
}

}  // namespace

std::vector<RuleText> read_versions(const Table& table) {
  std::vector<RuleText> versions;
  for (const char* key : {"layout", "canonical", "rating"}) versions.push_back({key, meta_value(table, key)});
  return versions;
}

void compare_puzzles(const Table& before, const Table& after,
                     const std::function<void(Change, const Puzzle* before, const Puzzle* after)>& visit) {
  Cursor old_rows(before, hands_in_numeric_order(before), std::nullopt, true);
  Cursor new_rows(after, hands_in_numeric_order(after), std::nullopt, true);
  const Puzzle* old_puzzle = or_throw(old_rows.next());
  const Puzzle* new_puzzle = or_throw(new_rows.next());
  while (old_puzzle != nullptr || new_puzzle != nullptr) {
    const bool went = comes_first(old_puzzle, new_puzzle);
    const bool came = comes_first(new_puzzle, old_puzzle);
    if (went) visit(Change::went, old_puzzle, nullptr);
    if (came) visit(Change::came, nullptr, new_puzzle);
    if (const std::optional<Change> change = went || came ? std::nullopt : classify(*old_puzzle, *new_puzzle))
      visit(*change, old_puzzle, new_puzzle);
    if (!came) old_puzzle = or_throw(old_rows.next());
    if (!went) new_puzzle = or_throw(new_rows.next());
  }
}

}  // namespace make24
