#include "play/game/pool.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/rules/deck.hpp"

namespace make24::dealing {
namespace {

constexpr std::uint64_t kMaxTickets = 2'000'000'000;
constexpr std::uint64_t kMaxLiveTickets = 100'000'000;
// After this many misses in a row, one pass over the table is likely to be cheaper than more lookups.
constexpr int kMissesBeforeScan = 2000;
// Where there can be no such pass, the dealer gives up after this many searches.
constexpr int kMostSearches = 5000;

Error empty_pool(const Stock& stock, const PuzzleFilter& filter) {
  return {ErrorCode::empty_pool,
          (stock.game.table() != nullptr ? "no puzzle in the table " : "no puzzle of these rules ") +
              traits_of(filter)};
}

Error too_rare(const PuzzleFilter& filter) {
  return {ErrorCode::empty_pool,
          "no puzzle that was tried " + traits_of(filter) + ": if there is one, it takes a table to find it"};
}

bool can_be_drawn(const Stock& stock, const Hand& hand, int target) {
  return !stock.rules.target_card || deals(stock.game.rules(), hand, target) > 0;
}

class ListedPool final : public Pool {
 public:
  ListedPool(const Stock& stock, PuzzleFilter filter, Random random)
      : stock_(stock),
        filter_(std::move(filter)),
        random_(random),
        urn_(stock.weights, stock.targets.size()) {}

  Result<Puzzle> next() override {
    const auto stands = [&](Ticket ticket) {
      return stock_.draws_target(stock_.hands[ticket.hand], stock_.targets[ticket.target], random_);
    };
    for (int misses = 1; const auto ticket = urn_.draw(random_, stands); ++misses) {
      auto puzzle = stock_.game.lookup(stock_.hands[ticket->hand], stock_.targets[ticket->target]);
      if (!puzzle || matches(*puzzle)) return puzzle;
      urn_.discard(*ticket);
      if (misses == kMostSearches) return too_rare(filter_);
      if (misses != kMissesBeforeScan) continue;
      const Status status = discard_misses();
      if (!status && (stock_.game.table() != nullptr || status.error().code != ErrorCode::too_large))
        return status.error();
    }
    return empty_pool(stock_, filter_);
  }

 private:
  bool matches(const Puzzle& puzzle) const {
    return filter_.matches(puzzle) && can_be_drawn(stock_, puzzle.hand, puzzle.target);
  }

  Status discard_misses() {
    Ticket ticket{0, 0};
    return stock_.game.source().scan(filter_.target, false, [&](const Puzzle& puzzle) {
      if (puzzle.hand != stock_.hands[ticket.hand]) return true;
      if (!matches(puzzle)) urn_.discard(ticket);
      if (++ticket.target == stock_.targets.size()) ticket = {ticket.hand + 1, 0};
      return ticket.hand < stock_.hands.size();
    });
  }

  const Stock& stock_;
  PuzzleFilter filter_;
  Random random_;
  Urn urn_;
};

// Draws cards, for rules with too many hands to list.
class DrawnPool final : public Pool {
 public:
  DrawnPool(const Stock& stock, PuzzleFilter filter, Random random)
      : stock_(stock), filter_(std::move(filter)), random_(random) {
    for (const DeckCard& card : stock.rules.deck)
      cards_.insert(cards_.end(),
                    stock.weighting == Weighting::deck ? static_cast<std::size_t>(card.copies) : 1,
                    card.value);
  }

  Result<Puzzle> next() override {
    constexpr int kMostDraws = 2'000'000;
    for (int draws = 0, searches = 0; draws < kMostDraws && searches < kMostSearches; ++draws) {
      const Hand hand = draw_hand();
      const int target = stock_.targets[static_cast<std::size_t>(random_.below(stock_.targets.size()))];
      if (!filter_.matches(hand) || deals(stock_.game.rules(), hand, target) <= 0 ||
          !stock_.draws_target(hand, target, random_) || dealt_.contains({hand, target}))
        continue;
      ++searches;
      auto puzzle = stock_.game.lookup(hand, target);
      if (puzzle && !filter_.matches(*puzzle)) continue;
      dealt_.emplace(hand, target);
      return puzzle;
    }
    if (dealt_.empty()) return too_rare(filter_);
    dealt_.clear();
    return next();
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

}  // namespace

Result<Stock> Stock::of(const Game& game, const PuzzleFilter& filter, Weighting weighting) {
  Stock stock{game, game.rules(), weighting, {}, {}, {}};
  if (filter.target) stock.rules.targets = {{*filter.target, *filter.target}};
  stock.targets = TargetList(stock.rules);
  std::int64_t cards_left = 0;
  std::erase_if(stock.rules.deck,
                [&](const DeckCard& card) { return card.value > filter.max_card.value_or(kMaxCardValue); });
  for (const DeckCard& card : stock.rules.deck) cards_left += copies_in_hand(stock.rules, card);
  if (cards_left < stock.rules.cards) return empty_pool(stock, filter);

  const bool live = game.table() == nullptr;
  auto hands = game.source().hands();
  if (!hands && !live) return hands.error();
  if (!hands) return stock;
  std::erase_if(*hands, [&](const Hand& hand) { return !filter.matches(hand); });
  if (hands->empty()) return empty_pool(stock, filter);
  const std::uint64_t tickets = std::uint64_t{hands->size()} * stock.targets.size();
  if (live && tickets > kMaxLiveTickets) return stock;
  if (tickets > kMaxTickets)
    return too_large("cannot deal from more than 2,000,000,000 puzzles: choose a target");

  std::uint64_t room = std::numeric_limits<std::uint64_t>::max();
  for (const Hand& hand : *hands) {
    if (!admit(game.rules(), hand))
      return Error{ErrorCode::unreadable_table,
                   "the table is damaged: its deck cannot deal " + to_string(hand)};
    const auto weight =
        static_cast<std::uint64_t>(weighting == Weighting::deck ? deals(game.rules(), hand) : 1);
    if (weight > room) return too_large("the deck has too many deals to weight them");
    room -= weight;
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

std::unique_ptr<Pool> Pool::of(const Stock& stock, const PuzzleFilter& filter, Random random) {
  if (stock.hands.empty()) return std::make_unique<DrawnPool>(stock, filter, random);
  return std::make_unique<ListedPool>(stock, filter, random);
}

}  // namespace make24::dealing
