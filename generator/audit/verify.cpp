#include "audit/verify.hpp"

#include <algorithm>
#include <utility>

#include "audit/claims.hpp"
#include "audit/sums.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostListed = 20;

std::int64_t default_sample(const Rules& rules) {
  return rules.cards == 6 ? 1000 : rules.cards == 5 ? 20'000 : 1'000'000;
}

// Chooses `wanted` of the items as they pass, by a fixed sequence. `left` is the table's own word, so it must
// not excuse any item when all were asked for.
struct Sample {
  bool takes_next() {
    const bool takes = wanted > 0 && (wanted >= left || std::cmp_less(mix(left) % left, wanted));
    wanted -= takes ? 1 : 0;
    --left;
    return takes;
  }

  std::int64_t wanted;
  std::int64_t left;
};

void add_problems(const std::vector<std::string>& problems, Verification& result) {
  result.problem_count += std::ssize(problems);
  for (const std::string& problem : problems)
    if (result.problems.size() < kMostListed) result.problems.push_back(problem);
}

// Reads the table once, a few blocks for each thread at a time.
void examine(const Table& table, std::int64_t most_searched, const SolveOptions& options,
             Verification& result) {
  const Rules& rules = table.rules();
  const Totals claimed = read_totals(table);
  Sample sample{most_searched, claimed.puzzles - (rules.keep == Keep::none ? 0 : claimed.solvable)};
  const std::vector<Hand> hands = or_throw(table.hands());
  add_problems(check_hands(table, hands), result);

  SumChecker sums(table);
  std::vector<Claims> blocks;
  Cursor cursor(table, hands, std::nullopt, true,
                [&](const Statement& row) { blocks.back().steps.emplace_back(row); });
  // One hand at least, where that is not too many, since a search gives all of its targets at once.
  const std::int64_t block_size = std::clamp<std::int64_t>(rules.target_count(), 256, 4096);
  for (bool more = true; more; blocks.clear()) {
    while (more && std::ssize(blocks) < 8L * options.threads) {
      Claims& block = blocks.emplace_back();
      std::int64_t space = block_size;
      or_throw(cursor.for_each([&](const Puzzle& puzzle) {
        sums.add(puzzle);
        result.unproven += puzzle.solutions.empty() ? 1 : 0;
        if (!puzzle.solutions.empty()) block.solved.push_back(puzzle);
        if (puzzle.solutions.empty() && sample.takes_next()) block.sampled.push_back(puzzle);
        return --space > 0;
      }));
      more = space == 0;
    }
    run_in_order(
        blocks.size(), options.threads, blocks.size(),
        [&](std::size_t, std::size_t block) { blocks[block].check(table); },
        [&](std::size_t block) {
          result.searched += blocks[block].searched;
          add_problems(blocks[block].problems, result);
        });
    if (options.progress)
      options.progress(static_cast<double>(sums.totals().puzzles) / static_cast<double>(claimed.puzzles));
  }
  result.totals = sums.totals();
  // The digest comes after the puzzles, since only they can say where the damage is.
  add_problems(sums.check_row_count(), result);
  or_throw(check_table(table, Depth::structure));
  add_problems(sums.check_sums(), result);
}

}  // namespace

Verification verify(const Table& table, std::optional<std::int64_t> sample, const SolveOptions& options) {
  Verification result;
  try {
    examine(table, sample.value_or(default_sample(table.rules())), options, result);
  } catch (const Failure& damage) {
    // Nothing past rows that cannot be read can be checked.
    ++result.problem_count;
    result.problems.emplace_back(damage.what());
  }
  return result;
}

}  // namespace make24
