#include "make24/filter.hpp"

#include <algorithm>
#include <map>

#include "play/game/pool.hpp"
#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/rules/operators.hpp"
#include "table/rules/rule_table.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

bool within(std::optional<int> figure, std::optional<int> least, std::optional<int> most) {
  return (!least || (figure && *figure >= *least)) && (!most || (figure && *figure <= *most));
}

bool within(std::optional<int> figure, std::optional<CountRange> range) {
  return !range || within(figure, range->least, range->most);
}

// A figure that the filter asks about and that only `keep = all` records, or null.
const char* rated_figure(const PuzzleFilter& filter) {
  if (filter.level || filter.relative_levels) return "levels";
  if (filter.min_difficulty || filter.max_difficulty) return "difficulty";
  if (filter.needs_fractions) return "which puzzles need fractions";
  if (filter.needs_operators != 0) return "which operators a puzzle needs";
  return filter.min_solutions || filter.max_solutions ? "numbers of solutions" : nullptr;
}

Status ordered(std::optional<int> least, std::optional<int> most, const std::string& noun) {
  if (!least || !most || *least <= *most) return Done{};
  return bad_input("no puzzle has at least " + std::to_string(*least) + " " + noun + " and at most " +
                   std::to_string(*most));
}

// Cuts the solvable puzzles into thirds, as nearly as equal difficulties allow.
Result<std::array<int, 2>> thirds(const Game& game, std::optional<TargetRange> targets) {
  std::map<int, std::int64_t> counts;
  std::int64_t total = 0;
  const Status status = game.source().scan(targets, false, [&](const Puzzle& puzzle) {
    if (puzzle.difficulty) ++counts[*puzzle.difficulty];
    total += puzzle.difficulty ? 1 : 0;
    return true;
  });
  if (!status) return status.error();
  std::array<int, 2> starts{};
  std::int64_t easier = 0;
  for (const auto& [difficulty, count] : counts) {
    // The middle one of the puzzles with this difficulty decides for them all.
    const std::int64_t third = 3 * (2 * easier + count) / (2 * total);
    if (third < 1) starts[0] = difficulty + 1;
    if (third < 2) starts[1] = difficulty + 1;
    easier += count;
  }
  return starts;
}

// Under some rules, layout 1 does not store the fewest cards.
Status require_fewest_cards(const Game& game) {
  bool known = true;
  Status status = game.source().scan(std::nullopt, false, [&](const Puzzle& puzzle) {
    if (puzzle.solvable) known = puzzle.fewest_cards.has_value();
    return !puzzle.solvable;
  });
  if (!status || known) return status;
  return outside_rules("this table does not record the fewest cards: generate it again");
}

Status validate(const PuzzleFilter& filter, const Game& game) {
  if (const char* const figure = rated_figure(filter))
    if (Status status = dealing::require_figure(game, figure); !status) return status;
  if (filter.min_solutions.value_or(0) < 0 || filter.max_solutions.value_or(0) < 0)
    return bad_input("a number of solutions cannot be negative");
  Status status = ordered(filter.min_solutions, filter.max_solutions, "solutions");
  if (status) status = ordered(filter.min_difficulty, filter.max_difficulty, "points of difficulty");
  for (const std::optional<CountRange>& range : {filter.fewest_cards, filter.large_tiles})
    if (status && range) status = ordered(range->least, range->most, "cards");
  const std::optional<TargetRange> targets = dealing::range_of(filter);
  if (status && targets &&
      (targets->first < -kMaxTarget || targets->last > kMaxTarget || targets->first > targets->last))
    return bad_input("targets must ascend, from -1,000,000,000 to 1,000,000,000");
  if (!status || game.table() == nullptr) return status;
  if (targets && dealing::targets_of(filter, game).empty()) return admit_target(game.rules(), targets->first);
  return filter.fewest_cards ? require_fewest_cards(game) : status;
}

}  // namespace

bool PuzzleFilter::matches(const Hand& hand) const {
  const auto is_large = [](int card) { return card > kLargestSmallTile; };
  const auto is_within = [&](int card) { return within(card, min_card, max_card); };
  return std::all_of(hand.begin(), hand.end(), is_within) &&
         (!large_tiles ||
          within(static_cast<int>(std::count_if(hand.begin(), hand.end(), is_large)), large_tiles));
}

bool PuzzleFilter::matches(const PuzzleFacts& facts) const {
  const bool wants_unsolvable = solvable == false || min_solutions == 0 || max_solutions == 0;
  return (!solvable || *solvable == facts.solvable) &&
         (!level || std::count(level->any_of.begin(), level->any_of.end(), level_of(facts)) > 0) &&
         (!needs_fractions || needs_fractions == facts.needs_fractions) &&
         (facts.needed_operators.value_or(0) & needs_operators) == needs_operators &&
         (!max_solutions || facts.solvable || wants_unsolvable) &&
         within(facts.solution_count, min_solutions, max_solutions) &&
         within(facts.difficulty, min_difficulty, max_difficulty) && within(facts.fewest_cards, fewest_cards);
}

bool PuzzleFilter::matches(const Puzzle& puzzle) const {
  return (!target || *target == puzzle.target) &&
         (!targets || within(puzzle.target, targets->first, targets->last)) &&
         matches(static_cast<const PuzzleFacts&>(puzzle)) && matches(puzzle.hand);
}

std::optional<Level> PuzzleFilter::level_of(const PuzzleFacts& facts) const {
  if (!level_starts || !facts.difficulty) return facts.level;
  const auto [medium, hard] = *level_starts;
  return *facts.difficulty >= hard ? Level::hard : *facts.difficulty >= medium ? Level::medium : Level::easy;
}

std::optional<TargetRange> dealing::range_of(const PuzzleFilter& filter) {
  return filter.target ? TargetRange{*filter.target, *filter.target} : filter.targets;
}

std::vector<TargetRange> dealing::targets_of(const PuzzleFilter& filter, const Game& game) {
  const std::optional<TargetRange> wanted = range_of(filter);
  if (!wanted) return game.rules().targets;
  if (game.table() == nullptr) return {*wanted};
  std::vector<TargetRange> targets;
  for (const TargetRange& range : game.rules().targets)
    if (range.first <= wanted->last && range.last >= wanted->first)
      targets.push_back({std::max(range.first, wanted->first), std::min(range.last, wanted->last)});
  return targets;
}

Status dealing::require_figure(const Game& game, const std::string& figure) {
  const std::string advice =
      ": generate one with keep = all or, for a game too large for that, a pack (make24 generate --puzzles)";
  if (game.table() == nullptr) return outside_rules("only a table records " + figure + advice);
  if (game.rules().keep == Keep::all) return Done{};
  return outside_rules("this table does not record " + figure + cite(game.rules(), "keep") + advice);
}

Result<PuzzleFilter> fit(PuzzleFilter filter, const Game& game) {
  if (const Status status = validate(filter, game); !status) return status.error();
  if (filter.relative_levels && !filter.level_starts) {
    const auto starts = thirds(game, dealing::range_of(filter));
    if (!starts) return starts.error();
    filter.level_starts = *starts;
  }
  return filter;
}

std::string dealing::traits_of(const PuzzleFilter& filter) {
  std::string text;
  const auto add = [&](std::string_view trait, std::string_view detail = {}) {
    text.append(text.empty() ? "" : " and ").append(trait).append(detail);
  };
  const auto add_number = [&](std::string_view trait, std::optional<int> number) {
    if (number) add(trait, std::to_string(*number));
  };
  if (filter.solvable) add(*filter.solvable ? "is solvable" : "is unsolvable");
  if (const auto range = range_of(filter)) add("has the target ", range_text(range->first, range->last));
  if (filter.level) {
    std::string levels;
    for (const Level level : filter.level->any_of)
      levels.append(levels.empty() ? "" : " or ").append(to_string(level));
    add("is ", levels);
  }
  add_number("has a difficulty of at least ", filter.min_difficulty);
  add_number("has a difficulty of at most ", filter.max_difficulty);
  add_number("has a solution count of at least ", filter.min_solutions);
  add_number("has a solution count of at most ", filter.max_solutions);
  if (filter.needs_fractions) add(*filter.needs_fractions ? "needs fractions" : "needs no fractions");
  for (const OperatorRow& row : kOperatorTable)
    if ((filter.needs_operators & bit(row.op)) != 0) add("needs ", row.name);
  if (const auto& range = filter.fewest_cards)
    add("has a fewest-cards count of ", range_text(range->least, range->most));
  add_number("has no card below ", filter.min_card);
  add_number("has no card above ", filter.max_card);
  if (const auto& range = filter.large_tiles)
    add("has a large-tile count of ", range_text(range->least, range->most));
  return text;
}

Error dealing::empty_pool(const Game& game, const PuzzleFilter& filter) {
  std::string text =
      (game.table() != nullptr ? "no puzzle in the table " : "no puzzle of these rules ") + traits_of(filter);
  if (filter.level && !filter.relative_levels)
    text += "; relative levels (--relative-levels) are the thirds of the table's own puzzles";
  return {ErrorCode::empty_pool, text};
}

}  // namespace make24
