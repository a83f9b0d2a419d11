// The specification in data/ gives the sequence of deals. Any change to it here breaks every daily puzzle.
#include "make24/deal.hpp"

#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <utility>

#include "play/game/pool.hpp"
#include "play/game/source.hpp"
#include "table/access.hpp"
#include "table/base/errors.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kShareScale = 1'000'000;

// The options' filter, fitted to the game, if the other options suit the game too.
Result<PuzzleFilter> fitted_filter(const DealOptions& options, const Game& game) {
  if (options.skip > kMaxSkipped) return too_large("cannot skip more than 100,000,000 puzzles");
  if (options.sort == Sort::difficulty)
    if (const Status status = dealing::require_figure(game, "difficulty"); !status) return status.error();
  return fit(options.filter, game);
}

// It is false once no puzzle that is still to come can be wanted.
using Offer = std::function<bool(Puzzle)>;

// One stretch of the puzzles that `give` offers, counted in the order that `sort` asks for.
Result<std::vector<Puzzle>> stretch(Sort sort, std::size_t skip, std::size_t count,
                                    const std::function<Status(const Offer&)>& give) {
  if (count > kMaxListed) return too_large("cannot give more than 1,000,000 puzzles at once");
  std::multimap<int, Puzzle> kept;  // equal keys stay in the order that they came
  const Status status = give([&](Puzzle puzzle) {
    if (sort == Sort::none && skip > 0) {
      --skip;
      return true;
    }
    const int key = sort == Sort::none ? 0 : puzzle.difficulty.value_or(std::numeric_limits<int>::max());
    kept.emplace(key, std::move(puzzle));
    if (kept.size() > skip + count) kept.erase(std::prev(kept.end()));
    return sort != Sort::none || kept.size() < count;
  });
  if (!status) return status.error();
  std::vector<Puzzle> puzzles;
  for (std::size_t place = 0; auto& entry : kept)
    if (place++ >= skip) puzzles.push_back(std::move(entry.second));
  return puzzles;
}

// The text before a deal's seed. It is the digest of 1.0's classic table, whatever the game, so that
// published deals stay as they are and generating a table again does not shuffle them.
std::string seed_prefix(const Table* table) {
  return table != nullptr && layout_of(*table).version == 1 ? table->digest() : "39dc1ab2a65c01e3";
}

}  // namespace

struct Dealer::State {
  Game game;
  PuzzleFilter filter;
  Sort sort;
  std::string seed;
  std::optional<std::uint64_t> first_day;
  std::uint64_t share;  // of the deals that start at the second pool, in millionths
  Random coin;
  dealing::Pool main{};
  // The unsolvable puzzles. For their natural share it has the solvable ones too, and each of those gives way
  // to one from the main pool.
  dealing::Pool second{};
  std::size_t position = 0;

  Result<Puzzle> draw() {
    const std::uint64_t day = first_day.value_or(0) + position;
    const bool from_second =
        (first_day ? coin.fork(day).below(kShareScale) : coin.below(kShareScale)) < share;
    Result<Puzzle> puzzle = (from_second ? second : main)(day);
    if (puzzle && from_second && puzzle->solvable) puzzle = main(day);
    if (puzzle) ++position;
    return puzzle;
  }
};

Dealer::Dealer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Dealer::Dealer(Dealer&& other) noexcept = default;
Dealer& Dealer::operator=(Dealer&& other) noexcept = default;
Dealer::~Dealer() = default;

Result<Dealer> Dealer::create(const Game& game, const DealOptions& options) {
  Result<PuzzleFilter> filter = fitted_filter(options, game);
  if (!filter) return filter.error();
  const double chance = options.unsolvable_share.value_or(0);
  if (std::isnan(chance) || chance < 0 || chance > 1)
    return bad_input("the share of unsolvable puzzles must be from 0 to 1");
  auto share = static_cast<std::uint64_t>(std::llround(chance * kShareScale));
  if (share > 0 && filter->solvable)
    return bad_input("ask for a share of unsolvable puzzles or for one kind alone, not both");
  std::optional<std::uint64_t> day;
  if (!options.day.empty())
    if (const Status status = assign(day, dealing::day_number(options.day)); !status) return status.error();

  PuzzleFilter second;
  second.target = filter->target;
  second.targets = filter->targets;
  second.min_card = filter->min_card;
  second.max_card = filter->max_card;
  second.large_tiles = filter->large_tiles;
  const bool uses_main = share < kShareScale;
  if (options.unsolvable_share) {
    filter->solvable = filter->solvable.value_or(true);
    second.solvable = false;
  } else if (!filter->solvable && !filter->matches(PuzzleFacts{false, 0, {}, {}, {}, {}})) {
    share = kShareScale;
  }

  Random seeds = Random::from_text(seed_prefix(game.table()) + options.seed);
  const Random main_random(seeds.next());
  const Random second_random(seeds.next());
  auto state = std::make_unique<State>(
      State{game, *filter, options.sort, options.seed, day, share, Random(seeds.next())});
  Status status = Done{};
  if (uses_main)
    status = assign(state->main, dealing::open_pool(game, *filter, options.weighting, main_random, day));
  if (status && share > 0)
    status = assign(state->second, dealing::open_pool(game, second, options.weighting, second_random, day));
  if (!status) return status.error();

  if (day) state->position = options.skip;
  while (state->position < options.skip)
    if (const Result<Puzzle> skipped = state->draw(); !skipped) return skipped.error();
  return Dealer(std::move(state));
}

Result<Puzzle> Dealer::next() {
  Result<Puzzle> puzzle = state_->draw();
  if (!puzzle) return puzzle;
  puzzle->level = state_->filter.level_of(*puzzle);
  std::vector<int> values;
  for (const DealtCard& card : fall(state_->game.rules(), puzzle->hand, state_->seed))
    values.push_back(card.value);
  puzzle->fallen = *Hand::in_order(values);
  return puzzle;
}

Result<std::vector<Puzzle>> Dealer::take(std::size_t count) {
  return stretch(state_->sort, 0, count, [&](const Offer& offer) -> Status {
    for (std::size_t dealt = 0; dealt < count; ++dealt) {
      Result<Puzzle> puzzle = next();
      if (!puzzle) return puzzle.error();
      offer(*std::move(puzzle));
    }
    return Done{};
  });
}

std::size_t Dealer::position() const { return state_->position; }

Result<std::vector<Puzzle>> list_puzzles(const Game& game, const DealOptions& options, std::size_t count) {
  const Result<PuzzleFilter> filter = fitted_filter(options, game);
  if (!filter) return filter.error();
  return stretch(options.sort, options.skip, count, [&](const Offer& offer) {
    return game.source().scan(dealing::range_of(*filter), true, [&](Puzzle puzzle) {
      puzzle.level = filter->level_of(puzzle);
      return !filter->matches(puzzle) || offer(std::move(puzzle));
    });
  });
}

}  // namespace make24
