#include "play/game/pool.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_values.hpp"

namespace make24::dealing {
namespace {

constexpr std::uint64_t kMaxTickets = 2'000'000'000;
constexpr std::uint64_t kMaxLiveTickets = 100'000'000;
// After this many misses in a row, one pass over the table is likely to be cheaper than more lookups.
constexpr int kMissesBeforeScan = 2000;
// Where there can be no such pass, the dealer gives up after this many searches.
constexpr int kMostSearches = 5000;

Error too_rare(const PuzzleFilter& filter) {
  return {ErrorCode::empty_pool,
          "no puzzle that was tried " + traits_of(filter) + ": if there is one, it takes a table to find it"};
}

bool can_be_drawn(const Stock& stock, const Hand& hand, int target) {
  return !stock.rules.target_card || deals(stock.game.rules(), hand, target) > 0;
}

class ListedPool {
 public:
  ListedPool(const Stock& stock, PuzzleFilter filter, Random random)
      : stock_(stock),
        filter_(std::move(filter)),
        random_(random),
        bag_(stock.weights, stock.tickets_per_hand()) {}

  Result<Puzzle> operator()(std::uint64_t /*day*/) {
    const auto stands = [&](Ticket ticket) {
      return stock_.draws_target(stock_.hands[ticket.hand], stock_.target_of(ticket), random_);
    };
    for (int misses = 1; const auto ticket = bag_.draw(random_, stands); ++misses) {
      auto found = stock_.matching_puzzle(stock_.hands[ticket->hand], stock_.target_of(*ticket), filter_);
      if (!found) return found.error();
      if (std::optional<Puzzle>& puzzle = *found) return *std::move(puzzle);
      bag_.discard(*ticket);
      if (misses == kMostSearches) return too_rare(filter_);
      if (misses != kMissesBeforeScan) continue;
      const Result<std::vector<bool>> matching = stock_.matching_tickets(filter_);
      if (!matching) return matching.error();
      const std::size_t per_hand = stock_.tickets_per_hand();
      for (std::size_t index = 0; index < matching->size(); ++index)
        if (!(*matching)[index]) bag_.discard({index / per_hand, index % per_hand});
    }
    return empty_pool(stock_.game, filter_);
  }

 private:
  const Stock& stock_;
  PuzzleFilter filter_;
  Random random_;
  TicketBag bag_;
};

// Draws cards, for rules with too many hands to list.
class DrawnPool {
 public:
  DrawnPool(const Stock& stock, PuzzleFilter filter, Random random)
      : stock_(stock), filter_(std::move(filter)), random_(random) {
    for (const DeckCard& card : stock.rules.deck)
      cards_.insert(cards_.end(),
                    stock.weighting == Weighting::deck ? static_cast<std::size_t>(card.copies) : 1,
                    card.value);
  }

  Result<Puzzle> operator()(std::uint64_t day) {
    constexpr int kMostDraws = 2'000'000;
    for (int draws = 0, searches = 0; draws < kMostDraws && searches < kMostSearches; ++draws) {
      const Hand hand = draw_hand();
      const int target = stock_.targets[static_cast<std::size_t>(random_.below(stock_.targets.size()))];
      if (!filter_.matches(hand) || deals(stock_.game.rules(), hand, target) <= 0 ||
          !stock_.draws_target(hand, target, random_) || dealt_.contains({hand, target}))
        continue;
      ++searches;
      auto found = stock_.matching_puzzle(hand, target, filter_);
      if (!found) return found.error();
      std::optional<Puzzle>& puzzle = *found;
      if (!puzzle) continue;
      dealt_.emplace(hand, target);
      return *std::move(puzzle);
    }
    if (dealt_.empty()) return too_rare(filter_);
    dealt_.clear();
    return (*this)(day);
  }

 private:
  // It may hold more copies of a card than the deck has.
  Hand draw_hand() {
    const Rules& rules = stock_.rules;
    const auto count = static_cast<std::size_t>(rules.cards);
    // Each unordered hand is as likely as any other when `count` different places are chosen among
    // `count - 1` more than there are values, and the gaps between them are closed.
    const bool close_gaps = stock_.weighting == Weighting::uniform && rules.order == Order::any;
    const bool different = close_gaps || (stock_.weighting == Weighting::deck && rules.draw == Draw::deck);
    std::vector<std::size_t> places;
    while (places.size() < count) {
      const auto place =
          static_cast<std::size_t>(random_.below(cards_.size() + (close_gaps ? count - 1 : 0)));
      if (!different || std::find(places.begin(), places.end(), place) == places.end())
        places.push_back(place);
    }
    if (close_gaps) std::sort(places.begin(), places.end());
    std::vector<int> cards;
    cards.reserve(count);
    for (const std::size_t place : places) cards.push_back(cards_[place - (close_gaps ? cards.size() : 0)]);
    return *arrange(rules, cards);
  }

  const Stock& stock_;
  PuzzleFilter filter_;
  Random random_;
  std::vector<int> cards_;  // each value once, or under the deck's weighting once for each copy
  std::set<std::pair<Hand, int>> dealt_;
};

std::function<Result<Puzzle>(std::uint64_t)> seeded(const Stock& stock, const PuzzleFilter& filter,
                                                    Random random) {
  if (stock.hands.empty()) return DrawnPool(stock, filter, random);
  return ListedPool(stock, filter, random);
}

// Goes round one shuffle of the puzzles that match, a puzzle a day.
class DailyPool {
 public:
  DailyPool(const Stock& stock, PuzzleFilter filter, Random random, std::vector<bool> matching)
      : stock_(stock), filter_(std::move(filter)), random_(random), matching_(std::move(matching)) {
    for (std::size_t index = 0; index < matching_.size(); ++index) {
      if (index % stock.tickets_per_hand() == 0) before_.push_back(count_);
      if (matching_[index]) ++count_;
    }
  }

  Result<Puzzle> operator()(std::uint64_t day) {
    // With too many to list, each day starts a sequence of its own.
    if (matching_.empty()) return seeded(stock_, filter_, random_.fork(day))(day);
    if (count_ == 0) return empty_pool(stock_.game, filter_);
    const std::uint64_t place = random_.shuffled(day % count_, count_);
    const auto hand = static_cast<std::size_t>(std::upper_bound(before_.begin(), before_.end(), place) -
                                               before_.begin() - 1);
    std::uint64_t seen = before_[hand];
    for (std::size_t target = 0;; ++target)
      if (matching_[hand * stock_.tickets_per_hand() + target] && seen++ == place)
        return stock_.game.lookup(stock_.hands[hand], stock_.target_of({hand, target}));
  }

 private:
  const Stock& stock_;
  PuzzleFilter filter_;
  Random random_;
  std::vector<bool> matching_;
  std::vector<std::uint64_t> before_;  // for each hand, the puzzles of earlier hands that match
  std::uint64_t count_ = 0;
};

// The hands that the filter allows. For a pack it also fills in their targets.
Result<std::vector<Hand>> allowed_hands(Stock& stock, const PuzzleFilter& filter) {
  const Table* table = stock.game.table();
  if (table == nullptr || !table->is_pack()) {
    Result<std::vector<Hand>> hands = stock.game.source().hands();
    if (hands) std::erase_if(*hands, [&](const Hand& hand) { return !filter.matches(hand); });
    return hands;
  }
  const Result<std::vector<PuzzleKey>> keys = table->pack_keys();
  if (!keys) return keys.error();
  std::vector<Hand> hands;
  for (const auto& [hand, target] : *keys) {
    if (!filter.matches(hand) || !stock.rules.has_target(target)) continue;
    hands.push_back(hand);
    stock.own_targets.push_back(target);
  }
  return hands;
}

}  // namespace

Result<Stock> Stock::of(const Game& game, const PuzzleFilter& filter, Weighting weighting) {
  Stock stock{game, game.rules(), weighting, {}, {}, {}};
  stock.rules.targets = targets_of(filter, game);
  stock.targets = TargetList(stock.rules);
  std::int64_t cards_left = 0;
  std::erase_if(stock.rules.deck, [&](const DeckCard& card) {
    return card.value < filter.min_card.value_or(-kMaxCardValue) ||
           card.value > filter.max_card.value_or(kMaxCardValue);
  });
  for (const DeckCard& card : stock.rules.deck) cards_left += copies_in_hand(stock.rules, card);
  if (cards_left < stock.rules.cards) return empty_pool(game, filter);

  const bool live = game.table() == nullptr;
  auto hands = allowed_hands(stock, filter);
  if (!hands && !live) return hands.error();
  if (!hands) return stock;
  if (hands->empty()) return empty_pool(game, filter);
  const std::uint64_t tickets = std::uint64_t{hands->size()} * stock.tickets_per_hand();
  if (live && tickets > kMaxLiveTickets) return stock;
  if (tickets > kMaxTickets)
    return too_large("cannot deal from more than 2,000,000,000 puzzles: choose a target");

  std::uint64_t unspent = std::numeric_limits<std::uint64_t>::max();
  for (const Hand& hand : *hands) {
    if (!admit(game.rules(), hand))
      return Error{ErrorCode::unreadable_table,
                   "the table is damaged: its deck cannot deal " + to_string(hand)};
    const auto weight =
        static_cast<std::uint64_t>(weighting == Weighting::deck ? deals(game.rules(), hand) : 1);
    if (weight > unspent) return too_large("the deck has too many deals to weight them");
    unspent -= weight;
    stock.weights.push_back(weight);
  }
  stock.hands = *std::move(hands);
  return stock;
}

bool Stock::draws_target(const Hand& hand, int target, Random& random) const {
  if (!rules.target_card || weighting != Weighting::deck) return true;
  const Rules& whole = game.rules();
  const auto left = static_cast<std::uint64_t>(target_draws(whole, hand, target));
  // A puzzle that cannot be drawn stands, so that it is discarded.
  return left == 0 || random.below(static_cast<std::uint64_t>(most_copies(whole))) < left;
}

Result<std::optional<Puzzle>> Stock::matching_puzzle(const Hand& hand, int target,
                                                     const PuzzleFilter& filter) const {
  if (game.table() == nullptr && filter.solvable == false) {
    const Result<bool> solvable = game.source().is_solvable(hand, target);
    if (solvable && *solvable) return std::optional<Puzzle>();
  }
  Result<Puzzle> puzzle = game.lookup(hand, target);
  if (!puzzle) return puzzle.error();
  if (!filter.matches(*puzzle) || !can_be_drawn(*this, hand, target)) return std::optional<Puzzle>();
  return std::optional(*std::move(puzzle));
}

Result<std::vector<bool>> Stock::matching_tickets(const PuzzleFilter& filter) const {
  std::vector<bool> matching;
  if (hands.empty()) return matching;
  const bool live = game.table() == nullptr;
  const Status status =
      game.source().scan(range_of(filter), live && filter.fewest_cards, [&](const Puzzle& puzzle) {
        if (puzzle.hand == hands[matching.size() / tickets_per_hand()])
          matching.push_back(filter.matches(puzzle) && can_be_drawn(*this, puzzle.hand, puzzle.target));
        return matching.size() < hands.size() * tickets_per_hand();
      });
  if (status) return matching;
  if (live && status.error().code == ErrorCode::too_large) return std::vector<bool>();
  return status.error();
}

Status Pool::open(const Stock& stock, const PuzzleFilter& filter, Random random,
                  std::optional<std::uint64_t> day) {
  if (!day) {
    draw_ = seeded(stock, filter, random);
    return assign(first_, draw_(0));
  }
  Result<std::vector<bool>> matching = stock.matching_tickets(filter);
  if (!matching) return matching.error();
  draw_ = DailyPool(stock, filter, random, *std::move(matching));
  const Result<Puzzle> puzzle = draw_(*day);
  return puzzle ? Status(Done{}) : puzzle.error();
}

Result<Puzzle> Pool::next(std::uint64_t day) {
  if (auto drawn = std::exchange(first_, std::nullopt)) return std::move(*drawn);
  return draw_(day);
}

}  // namespace make24::dealing
