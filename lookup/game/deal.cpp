// lookup/README.md specifies the sequence of deals. Any change to it here breaks every daily puzzle.
#include "make24/deal.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "game/urn.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kShareScale = 1'000'000;
constexpr std::uint64_t kMaxTickets = 2'000'000'000;
// After this many misses in a row, one pass over the table is likely to be cheaper than more lookups.
constexpr int kMissesBeforeScan = 2000;

// What the pools of one dealer draw from.
struct Stock {
  Table table;
  std::vector<Hand> hands;
  std::vector<TargetRange> targets;
  std::size_t target_count = 0;
  std::vector<std::uint64_t> weights;

  int target_at(std::size_t index) const {
    auto offset = static_cast<int>(index);
    auto range = targets.begin();
    for (; offset > range->last - range->first; ++range) offset -= range->last - range->first + 1;
    return range->first + offset;
  }
};

Result<Stock> stock_of(const Table& table, const DealOptions& options) {
  const Rules& rules = table.rules();
  const std::optional<int> target = options.filter.target;
  auto hands = table.hands();
  if (!hands) return hands.error();
  const auto target_count = static_cast<std::uint64_t>(target ? 1 : rules.target_count());
  if (hands->size() * target_count > kMaxTickets)
    return Error{ErrorCode::too_large, "cannot deal from more than 2,000,000,000 puzzles: choose a target"};

  std::vector<std::uint64_t> weights;
  std::uint64_t room = std::numeric_limits<std::uint64_t>::max();
  for (const Hand& hand : *hands) {
    if (!admit(rules, hand))
      return Error{ErrorCode::unreadable_table,
                   "the table is damaged: its deck cannot deal " + to_string(hand)};
    const auto weight =
        static_cast<std::uint64_t>(options.weighting == Weighting::deck ? deals(rules, hand) : 1);
    if (weight > room) return Error{ErrorCode::too_large, "the deck has too many deals to weight them"};
    room -= weight;
    weights.push_back(weight);
  }
  return Stock{table, std::move(*hands),
               target ? std::vector<TargetRange>{{*target, *target}} : rules.targets,
               static_cast<std::size_t>(target_count), std::move(weights)};
}

Error empty_pool(const PuzzleFilter& filter) {
  std::string message = "no puzzle in the table";
  const char* joint = " ";
  const auto add = [&](std::string_view trait, const std::string& detail = {}) {
    message.append(std::exchange(joint, " and ")).append(trait).append(detail);
  };
  if (filter.solvable) add(*filter.solvable ? "is solvable" : "is unsolvable");
  if (filter.target) add("has the target ", std::to_string(*filter.target));
  if (filter.level) add("is ", std::string(to_string(*filter.level)));
  if (filter.min_solutions) add("has a solution count of at least ", std::to_string(*filter.min_solutions));
  if (filter.max_solutions) add("has a solution count of at most ", std::to_string(*filter.max_solutions));
  if (filter.needs_fractions) add(*filter.needs_fractions ? "needs fractions" : "needs no fractions");
  return {ErrorCode::empty_pool, message};
}

// The puzzles that match one filter. It finds them as it draws, so a large table need not be read first.
class Pool {
 public:
  Pool(const Stock& stock, const PuzzleFilter& filter, Random random)
      : stock_(stock), filter_(filter), random_(random), urn_(stock.weights, stock.target_count) {}

  // Draws the first puzzle early, so that an empty pool is known before the game starts.
  Status prepare() {
    auto puzzle = next();
    if (!puzzle) return puzzle.error();
    drawn_ = std::move(*puzzle);
    return Done{};
  }

  Result<Puzzle> next() {
    if (auto drawn = std::exchange(drawn_, std::nullopt)) return std::move(*drawn);
    for (int misses = 1; const auto ticket = urn_.draw(random_); ++misses) {
      auto puzzle = stock_.table.lookup(stock_.hands[ticket->hand], stock_.target_at(ticket->target));
      if (!puzzle || filter_.matches(*puzzle)) return puzzle;
      urn_.discard(*ticket);
      if (misses != kMissesBeforeScan) continue;
      if (const Status status = discard_misses(); !status) return status.error();
    }
    return empty_pool(filter_);
  }

 private:
  Status discard_misses() {
    Ticket ticket{0, 0};
    return stock_.table.scan(filter_.target, false, [&](const Puzzle& puzzle) {
      if (!filter_.matches(puzzle)) urn_.discard(ticket);
      if (++ticket.target == stock_.target_count) ticket = {ticket.hand + 1, 0};
      return ticket.hand < stock_.hands.size();
    });
  }

  const Stock& stock_;
  PuzzleFilter filter_;
  Random random_;
  Urn urn_;
  std::optional<Puzzle> drawn_;
};

}  // namespace

struct Dealer::State {
  Stock stock;
  std::uint64_t share;  // of unsolvable puzzles, in millionths
  Random coin;
  std::optional<Pool> main{};        // absent when the share is whole
  std::optional<Pool> unsolvable{};  // absent when it is 0
};

Dealer::Dealer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Dealer::Dealer(Dealer&& other) noexcept = default;
Dealer& Dealer::operator=(Dealer&& other) noexcept = default;
Dealer::~Dealer() = default;

Result<Dealer> Dealer::create(const Table& table, const DealOptions& options) {
  PuzzleFilter filter = options.filter;
  if (const Status status = validate(filter, table.rules()); !status) return status.error();
  const double chance = options.unsolvable_share.value_or(0);
  if (std::isnan(chance) || chance < 0 || chance > 1)
    return Error{ErrorCode::bad_input, "the share of unsolvable puzzles must be from 0 to 1"};
  const auto share = static_cast<std::uint64_t>(std::llround(chance * kShareScale));
  if (share > 0 && filter.solvable)
    return Error{ErrorCode::bad_input,
                 "ask for a share of unsolvable puzzles or for one kind alone, not both"};
  if (options.unsolvable_share && !filter.solvable) filter.solvable = true;
  PuzzleFilter unsolvable;
  unsolvable.target = filter.target;
  unsolvable.solvable = false;

  auto stock = stock_of(table, options);
  if (!stock) return stock.error();
  Random seeds = Random::from_text(table.digest() + options.seed);
  const Random main_random(seeds.next());
  const Random unsolvable_random(seeds.next());
  auto state = std::make_unique<State>(State{std::move(*stock), share, Random(seeds.next())});
  Status status = Done{};
  if (share < kShareScale) status = state->main.emplace(state->stock, filter, main_random).prepare();
  if (status && share > 0)
    status = state->unsolvable.emplace(state->stock, unsolvable, unsolvable_random).prepare();
  if (!status) return status.error();
  return Dealer(std::move(state));
}

Result<Puzzle> Dealer::next() {
  State& state = *state_;
  return state.coin.below(kShareScale) < state.share ? state.unsolvable->next() : state.main->next();
}

}  // namespace make24
