// The C interface: dealing and listing.
#include "bindings/c/handles.hpp"

using namespace make24;
using namespace make24::c;

struct make24_deal_options {
  DealOptions options;
};

struct make24_dealer {
  Game game;
  std::string seed;
  Dealer dealer;
};

struct make24_puzzles {
  std::vector<make24_puzzle> puzzles;
};

namespace {

DealOptions options_of(const make24_deal_options* options) {
  return options != nullptr ? options->options : DealOptions{};
}

Result<make24_puzzle> dealt_by(const make24_dealer& dealer, Result<Puzzle> puzzle) {
  Result<make24_puzzle> dealt = described(std::move(puzzle), dealer.game.rules());
  if (dealt) dealt->fall = fall(dealer.game.rules(), dealt->puzzle.hand, dealer.seed);
  return dealt;
}

template <typename Describe>
Result<make24_puzzles> list_of(Result<std::vector<Puzzle>> puzzles, const Describe& describe_one) {
  if (!puzzles) return puzzles.error();
  make24_puzzles list;
  for (Puzzle& puzzle : *puzzles) list.puzzles.push_back(*describe_one(std::move(puzzle)));
  return list;
}

const DealtCard* fallen(const make24_puzzle* puzzle, size_t index) {
  return puzzle != nullptr && index < puzzle->fall.size() ? &puzzle->fall[index] : nullptr;
}

}  // namespace

make24_status make24_deal_options_new(make24_deal_options** options, make24_error** error) {
  return produce(options, error, []() -> Result<DealOptions> { return DealOptions{}; });
}

void make24_deal_options_free(make24_deal_options* options) { delete options; }

make24_status make24_deal_options_set(make24_deal_options* options, const char* key, const char* value,
                                      make24_error** error) {
  return guard(error, [&]() -> Status {
    if (options == nullptr) return missing("options");
    if (key == nullptr) return missing("key");
    if (value == nullptr) return missing("value");
    return set_option(options->options, key, value);
  });
}

make24_status make24_dealer_new(const make24_table* table, const make24_deal_options* options,
                                make24_dealer** dealer, make24_error** error) {
  return produce(dealer, error, [&]() -> Result<make24_dealer> {
    if (table == nullptr) return missing("table");
    const DealOptions chosen = options_of(options);
    auto made = Dealer::create(table->game, chosen);
    if (!made) return made.error();
    return make24_dealer{table->game, chosen.seed, *std::move(made)};
  });
}

void make24_dealer_free(make24_dealer* dealer) { delete dealer; }

make24_status make24_deal(make24_dealer* dealer, make24_puzzle** puzzle, make24_error** error) {
  return produce(puzzle, error, [&]() -> Result<make24_puzzle> {
    if (dealer == nullptr) return missing("dealer");
    return dealt_by(*dealer, dealer->dealer.next());
  });
}

make24_status make24_deal_many(make24_dealer* dealer, size_t count, make24_puzzles** puzzles,
                               make24_error** error) {
  return produce(puzzles, error, [&]() -> Result<make24_puzzles> {
    if (dealer == nullptr) return missing("dealer");
    return list_of(dealer->dealer.take(count),
                   [&](Puzzle puzzle) { return dealt_by(*dealer, std::move(puzzle)); });
  });
}

size_t make24_dealer_position(const make24_dealer* dealer) {
  return dealer != nullptr ? dealer->dealer.position() : 0;
}

const int* make24_puzzle_fall(const make24_puzzle* puzzle) {
  return fallen(puzzle, 0) != nullptr ? puzzle->puzzle.fallen.begin() : nullptr;
}

const char* make24_puzzle_fall_rank(const make24_puzzle* puzzle, size_t index) {
  const DealtCard* const card = fallen(puzzle, index);
  return card != nullptr ? text_or_null(card->rank) : nullptr;
}

// The names of suits are string literals, so they end in a zero byte.
const char* make24_puzzle_fall_suit(const make24_puzzle* puzzle, size_t index) {
  const DealtCard* const card = fallen(puzzle, index);
  return card != nullptr && card->suit ? to_string(*card->suit).data() : nullptr;
}

make24_status make24_list_puzzles(const make24_table* table, const make24_deal_options* options, size_t count,
                                  make24_puzzles** puzzles, make24_error** error) {
  return produce(puzzles, error, [&]() -> Result<make24_puzzles> {
    if (table == nullptr) return missing("table");
    return list_of(list_puzzles(table->game, options_of(options), count),
                   [&](Puzzle puzzle) { return described(std::move(puzzle), table->game.rules()); });
  });
}

void make24_puzzles_free(make24_puzzles* puzzles) { delete puzzles; }

size_t make24_puzzles_count(const make24_puzzles* puzzles) {
  return puzzles != nullptr ? puzzles->puzzles.size() : 0;
}

const make24_puzzle* make24_puzzles_at(const make24_puzzles* puzzles, size_t index) {
  return index < make24_puzzles_count(puzzles) ? &puzzles->puzzles[index] : nullptr;
}
