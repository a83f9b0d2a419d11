// The specification in data/ gives the sequence of deals. Any change to it here breaks every daily puzzle.
#include "make24/deal.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "play/game/pool.hpp"
#include "play/game/source.hpp"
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

Error too_many_at_once() { return too_large("cannot give more than 1,000,000 puzzles at once"); }

// Keeps one stretch of the puzzles that it is given, counted in the order that `sort` asks for.
class Page {
 public:
  Page(Sort sort, std::size_t skip, std::size_t count) : sort_(sort), skip_(skip), count_(count) {}

  // Whether no puzzle that is still to come can belong to it.
  bool is_complete() const { return sort_ == Sort::none && kept_.size() == count_; }

  void add(Puzzle puzzle) {
    if (sort_ == Sort::none && skip_ > 0) {
      --skip_;
      return;
    }
    const int key = sort_ == Sort::none ? 0 : puzzle.difficulty.value_or(std::numeric_limits<int>::max());
    kept_.emplace(key, std::move(puzzle));
    if (kept_.size() > skip_ + count_) kept_.erase(std::prev(kept_.end()));
  }

  std::vector<Puzzle> puzzles() && {
    std::vector<Puzzle> puzzles;
    std::size_t place = 0;
    for (auto& entry : kept_)
      if (place++ >= skip_) puzzles.push_back(std::move(entry.second));
    return puzzles;
  }

 private:
  Sort sort_;
  std::size_t skip_;
  std::size_t count_;
  std::multimap<int, Puzzle> kept_;  // equal keys stay in the order that they came
};

}  // namespace

struct Dealer::State {
  dealing::Stock stock;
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
    Result<Puzzle> puzzle = (from_second ? second : main).next(day);
    if (puzzle && from_second && puzzle->solvable) puzzle = main.next(day);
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

  auto stock = dealing::Stock::of(game, *filter, options.weighting);
  if (!stock) return stock.error();
  Random seeds = Random::from_text(game.source().deal_prefix() + options.seed);
  const Random main_random(seeds.next());
  const Random second_random(seeds.next());
  auto state = std::make_unique<State>(
      State{*std::move(stock), *filter, options.sort, options.seed, day, share, Random(seeds.next())});
  Status status = uses_main ? state->main.open(state->stock, *filter, main_random, day) : Done{};
  if (status && share > 0) status = state->second.open(state->stock, second, second_random, day);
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
  for (const DealtCard& card : fall(state_->stock.game.rules(), puzzle->hand, state_->seed))
    values.push_back(card.value);
  puzzle->fallen = *Hand::in_order(values);
  return puzzle;
}

Result<std::vector<Puzzle>> Dealer::take(std::size_t count) {
  if (count > kMaxListed) return too_many_at_once();
  Page page(state_->sort, 0, count);
  for (std::size_t dealt = 0; dealt < count; ++dealt) {
    Result<Puzzle> puzzle = next();
    if (!puzzle) return puzzle.error();
    page.add(*std::move(puzzle));
  }
  return std::move(page).puzzles();
}

std::size_t Dealer::position() const { return state_->position; }

Result<std::vector<Puzzle>> list_puzzles(const Game& game, const DealOptions& options, std::size_t count) {
  if (count > kMaxListed) return too_many_at_once();
  const Result<PuzzleFilter> filter = fitted_filter(options, game);
  if (!filter) return filter.error();
  Page page(options.sort, options.skip, count);
  const Status status = game.source().scan(dealing::range_of(*filter), true, [&](Puzzle puzzle) {
    puzzle.level = filter->level_of(puzzle);
    if (filter->matches(puzzle)) page.add(std::move(puzzle));
    return !page.is_complete();
  });
  if (!status) return status.error();
  return std::move(page).puzzles();
}

}  // namespace make24
