#include "play/game/pool.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <set>
#include <utility>

#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_values.hpp"
#include "table/rules/target_list.hpp"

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

// What a pool draws from.
struct Stock {
  Game game;
  PuzzleFilter filter;
  Weighting weighting;
  Rules rules = game.rules();  // with only the filter's targets and cards
  TargetList targets{};
  bool live = game.table() == nullptr;
  bool pack = !live && game.table()->is_pack();
  // The game's rows that the filter allows; none where rules alone have too many to list.
  std::vector<PuzzleKey> rows{};
  std::vector<std::uint64_t> weights{};
  std::vector<int> cards{};  // without rows: each value once, or under the deck's weighting each copy

  Status fill();

  std::size_t tickets_per_row() const { return pack ? 1 : targets.size(); }
  PuzzleKey key_of(std::size_t ticket) const {
    return pack ? rows[ticket]
                : PuzzleKey{rows[ticket / targets.size()].hand, targets[ticket % targets.size()]};
  }

  // Whether a puzzle that has come up stands. Under `target-card` and the deck's weighting, a target is as
  // likely as the copies of it that the hand leaves.
  bool stands(const PuzzleKey& key, Random& random) const {
    if (!rules.target_card || weighting != Weighting::deck) return true;
    const auto left = static_cast<std::uint64_t>(target_draws(game.rules(), key.hand, key.target));
    // A puzzle that cannot be drawn stands, so that it is discarded.
    return left == 0 || random.below(static_cast<std::uint64_t>(most_copies(game.rules()))) < left;
  }

  Result<Puzzle> lookup(const PuzzleKey& key) const {
    return game.source().lookup(key.hand, key.target, filter.solvable != false);
  }

  bool matches(const Puzzle& puzzle) const {
    return filter.matches(puzzle) &&
           (!rules.target_card || deals(game.rules(), puzzle.hand, puzzle.target) > 0);
  }

  // The same question for every ticket, in one pass. Empty where rules alone have too many.
  Result<std::vector<bool>> matching_tickets() const {
    std::vector<bool> matching;
    if (rows.empty()) return matching;
    const Status status =
        game.source().scan(range_of(filter), live && filter.fewest_cards, [&](const Puzzle& puzzle) {
          if (puzzle.hand == rows[matching.size() / tickets_per_row()].hand)
            matching.push_back(matches(puzzle));
          return matching.size() < rows.size() * tickets_per_row();
        });
    if (status) return matching;
    if (live && status.error().code == ErrorCode::too_large) return std::vector<bool>();
    return status.error();
  }
};

using SharedStock = std::shared_ptr<const Stock>;

Status Stock::fill() {
  rules.targets = targets_of(filter, game);
  targets = TargetList(rules);
  std::erase_if(rules.deck, [&](const DeckCard& card) {
    return card.value < filter.min_card.value_or(-kMaxCardValue) ||
           card.value > filter.max_card.value_or(kMaxCardValue);
  });
  std::int64_t cards_left = 0;
  for (const DeckCard& card : rules.deck) cards_left += copies_in_hand(rules, card);
  if (cards_left < rules.cards) return empty_pool(game, filter);

  const Status listed = assign(rows, game.source().rows());
  if (!listed && !live) return listed.error();
  std::erase_if(rows, [&](const PuzzleKey& row) {
    return !filter.matches(row.hand) || (pack && !rules.has_target(row.target));
  });
  if (listed && rows.empty()) return empty_pool(game, filter);
  const std::uint64_t tickets = std::uint64_t{rows.size()} * tickets_per_row();
  if (!listed || (live && tickets > kMaxLiveTickets)) {
    rows.clear();
    for (const DeckCard& card : rules.deck)
      cards.insert(cards.end(), weighting == Weighting::deck ? static_cast<std::size_t>(card.copies) : 1,
                   card.value);
  } else if (tickets > kMaxTickets) {
    return too_large("cannot deal from more than 2,000,000,000 puzzles: choose a target");
  }

  std::uint64_t unspent = std::numeric_limits<std::uint64_t>::max();
  for (const PuzzleKey& row : rows) {
    if (!admit(game.rules(), row.hand))
      return Error{ErrorCode::unreadable_table,
                   "the table is damaged: its deck cannot deal " + to_string(row.hand)};
    weights.push_back(
        static_cast<std::uint64_t>(weighting == Weighting::deck ? deals(game.rules(), row.hand) : 1));
    if (weights.back() > unspent) return too_large("the deck has too many deals to weight them");
    unspent -= weights.back();
  }
  return Done{};
}

struct ListedPool {
  SharedStock stock;
  Random random;
  TicketBag bag{stock->weights, stock->tickets_per_row()};

  Result<Puzzle> operator()(std::uint64_t /*day*/) {
    const auto stands = [&](std::size_t ticket) { return stock->stands(stock->key_of(ticket), random); };
    for (int misses = 1; const auto ticket = bag.draw(random, stands); ++misses) {
      Result<Puzzle> puzzle = stock->lookup(stock->key_of(*ticket));
      if (!puzzle || stock->matches(*puzzle)) return puzzle;
      bag.discard(*ticket);
      if (misses == kMostSearches) return too_rare(stock->filter);
      if (misses != kMissesBeforeScan) continue;
      const Result<std::vector<bool>> matching = stock->matching_tickets();
      if (!matching) return matching.error();
      for (std::size_t other = 0; other < matching->size(); ++other)
        if (!(*matching)[other]) bag.discard(other);
    }
    return empty_pool(stock->game, stock->filter);
  }
};

// Draws cards, for rules with too many hands to list.
struct DrawnPool {
  SharedStock stock;
  Random random;
  std::set<PuzzleKey> dealt{};

  Result<Puzzle> operator()(std::uint64_t day) {
    constexpr int kMostDraws = 2'000'000;
    for (int draws = 0, searches = 0; draws < kMostDraws && searches < kMostSearches; ++draws) {
      const Hand hand = draw_hand();
      const PuzzleKey key{hand,
                          stock->targets[static_cast<std::size_t>(random.below(stock->targets.size()))]};
      if (!stock->filter.matches(hand) || deals(stock->game.rules(), hand, key.target) <= 0 ||
          !stock->stands(key, random) || dealt.contains(key))
        continue;
      ++searches;
      Result<Puzzle> puzzle = stock->lookup(key);
      if (puzzle && !stock->matches(*puzzle)) continue;
      if (puzzle) dealt.insert(key);
      return puzzle;
    }
    if (dealt.empty()) return too_rare(stock->filter);
    dealt.clear();
    return (*this)(day);
  }

  // It may hold more copies of a card than the deck has.
  Hand draw_hand() {
    const Rules& rules = stock->rules;
    const auto count = static_cast<std::size_t>(rules.cards);
    // Each unordered hand is as likely as any other when `count` different places are chosen among
    // `count - 1` more than there are values, and the gaps between them are closed.
    const bool close_gaps = stock->weighting == Weighting::uniform && rules.order == Order::any;
    const bool different = close_gaps || (stock->weighting == Weighting::deck && rules.draw == Draw::deck);
    std::vector<std::size_t> places;
    while (places.size() < count) {
      const auto place =
          static_cast<std::size_t>(random.below(stock->cards.size() + (close_gaps ? count - 1 : 0)));
      if (!different || std::find(places.begin(), places.end(), place) == places.end())
        places.push_back(place);
    }
    if (close_gaps) std::sort(places.begin(), places.end());
    std::vector<int> cards;
    cards.reserve(count);
    for (const std::size_t place : places)
      cards.push_back(stock->cards[place - (close_gaps ? cards.size() : 0)]);
    return *arrange(rules, cards);
  }
};

Pool seeded_pool(const SharedStock& stock, Random random) {
  return stock->rows.empty() ? Pool(DrawnPool{stock, random}) : Pool(ListedPool{stock, random});
}

// Goes round one shuffle of the puzzles that match, a puzzle a day.
Result<Pool> daily_pool(const SharedStock& stock, Random random) {
  std::vector<bool> matching;
  if (const Status status = assign(matching, stock->matching_tickets()); !status) return status.error();
  // With too many to list, each day starts a sequence of its own.
  if (matching.empty())
    return Pool([=](std::uint64_t day) { return seeded_pool(stock, random.fork(day))(day); });

  std::vector<std::uint64_t> before;  // for each row, the tickets of earlier rows that match
  std::uint64_t count = 0;
  for (std::size_t ticket = 0; ticket < matching.size(); ++ticket) {
    if (ticket % stock->tickets_per_row() == 0) before.push_back(count);
    if (matching[ticket]) ++count;
  }
  if (count == 0) return empty_pool(stock->game, stock->filter);
  return Pool([=](std::uint64_t day) {
    const std::uint64_t place = random.shuffled(day % count, count);
    const auto row =
        static_cast<std::size_t>(std::upper_bound(before.begin(), before.end(), place) - before.begin() - 1);
    std::uint64_t seen = before[row];
    for (std::size_t ticket = row * stock->tickets_per_row();; ++ticket)
      if (matching[ticket] && seen++ == place) return stock->lookup(stock->key_of(ticket));
  });
}

}  // namespace

Result<Pool> open_pool(const Game& game, const PuzzleFilter& filter, Weighting weighting, Random random,
                       std::optional<std::uint64_t> day) {
  const auto stock = std::make_shared<Stock>(Stock{game, filter, weighting});
  if (const Status status = stock->fill(); !status) return status.error();
  Result<Pool> pool = day ? daily_pool(stock, random) : seeded_pool(stock, random);
  if (!pool) return pool;
  std::optional<Puzzle> first;
  if (const Status status = assign(first, (*pool)(day.value_or(0))); !status) return status.error();
  if (day) return pool;
  return Pool([first, rest = *std::move(pool)](std::uint64_t next) mutable -> Result<Puzzle> {
    if (auto drawn = std::exchange(first, std::nullopt)) return *std::move(drawn);
    return rest(next);
  });
}

}  // namespace make24::dealing
