// The C interface: errors, tables and puzzles.
#include <algorithm>

#include "c/handles.hpp"

struct make24_puzzle {
  make24::Puzzle puzzle;
  std::string deals;
  std::string needed_operators;
};

namespace make24::c {

Error missing(const char* argument) { return {ErrorCode::bad_input, std::string(argument) + " is NULL"}; }

Result<make24_table*> handle_of(const Result<Table>& table) {
  if (!table) return table.error();
  return new make24_table{*table, describe(table->rules())};
}

Result<make24_puzzle*> handle_of(Result<Puzzle> puzzle, const Rules& rules) {
  if (!puzzle) return puzzle.error();
  std::string ways = std::to_string(deals(rules, puzzle->hand));
  std::string signs;
  for (const Operator op : kOperators)
    if ((puzzle->needed_operators.value_or(0) & bit(op)) != 0) signs += symbol(op);
  return new make24_puzzle{std::move(*puzzle), std::move(ways), std::move(signs)};
}

Result<Hand> hand_of(const int* cards, size_t count) {
  if (cards == nullptr && count > 0) return missing("cards");
  return Hand::of({cards, count});
}

}  // namespace make24::c

using namespace make24;
using namespace make24::c;

const char* make24_version() { return MAKE24_VERSION; }

const char* make24_error_message(const make24_error* error) {
  return error != nullptr ? error->message.c_str() : "no details are known: memory may have run out";
}

void make24_error_free(make24_error* error) { delete error; }

make24_status make24_open(const char* path, int flags, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<make24_table*> {
    if (path == nullptr) return missing("path");
    if ((flags & ~MAKE24_VALIDATE_FULL) != 0)
      return Error{ErrorCode::bad_input, "unknown flags: " + std::to_string(flags)};
    return handle_of(Table::open(path, flags != 0 ? Validation::full : Validation::automatic));
  });
}

make24_status make24_open_bytes(const void* bytes, size_t size, make24_table** table, make24_error** error) {
  return produce(table, error, [&]() -> Result<make24_table*> {
    if (bytes == nullptr && size > 0) return missing("bytes");
    return handle_of(Table::from_bytes({static_cast<const unsigned char*>(bytes), size}));
  });
}

void make24_table_free(make24_table* table) { delete table; }

const char* make24_table_digest(const make24_table* table) {
  return table != nullptr ? table->table.digest().c_str() : nullptr;
}

size_t make24_table_rule_count(const make24_table* table) {
  return table != nullptr ? table->rules.size() : 0;
}

const char* make24_table_rule_key(const make24_table* table, size_t index) {
  return index < make24_table_rule_count(table) ? table->rules[index].key.c_str() : nullptr;
}

const char* make24_table_rule_value(const make24_table* table, size_t index) {
  return index < make24_table_rule_count(table) ? table->rules[index].value.c_str() : nullptr;
}

make24_status make24_default_target(const make24_table* table, int* target, make24_error** error) {
  return guard(error, [&]() -> Status {
    if (table == nullptr) return missing("table");
    if (target == nullptr) return missing("target");
    const auto found = default_target(table->table.rules());
    if (!found) return found.error();
    *target = *found;
    return Done{};
  });
}

make24_status make24_parse_hand(const make24_table* table, const char* text, int* cards, size_t capacity,
                                size_t* count, make24_error** error) {
  return guard(error, [&]() -> Status {
    if (count == nullptr) return missing("count");
    *count = 0;
    if (table == nullptr) return missing("table");
    if (text == nullptr) return missing("text");
    if (cards == nullptr) return missing("cards");
    const auto hand = parse_hand(text, table->table.rules());
    if (!hand) return hand.error();
    if (hand->size() > capacity)
      return Error{ErrorCode::too_large, "there is no room for " + std::to_string(hand->size()) + " cards"};
    std::copy(hand->begin(), hand->end(), cards);
    *count = hand->size();
    return Done{};
  });
}

make24_status make24_lookup(const make24_table* table, const int* cards, size_t count, int target,
                            make24_puzzle** puzzle, make24_error** error) {
  return produce(puzzle, error, [&]() -> Result<make24_puzzle*> {
    if (table == nullptr) return missing("table");
    const auto hand = hand_of(cards, count);
    if (!hand) return hand.error();
    return handle_of(table->table.lookup(*hand, target), table->table.rules());
  });
}

void make24_puzzle_free(make24_puzzle* puzzle) { delete puzzle; }

size_t make24_puzzle_card_count(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.hand.size() : 0;
}

const int* make24_puzzle_cards(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.hand.begin() : nullptr;
}

int make24_puzzle_target(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.target : 0;
}

int make24_puzzle_solvable(const make24_puzzle* puzzle) {
  return puzzle != nullptr && puzzle->puzzle.solvable ? 1 : 0;
}

const char* make24_puzzle_deals(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->deals.c_str() : nullptr;
}

size_t make24_puzzle_stored_count(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.solutions.size() : 0;
}

const char* make24_puzzle_solution(const make24_puzzle* puzzle, size_t index) {
  return index < make24_puzzle_stored_count(puzzle) ? puzzle->puzzle.solutions[index].c_str() : nullptr;
}

int make24_puzzle_solution_count(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.solution_count.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}

int make24_puzzle_needs_fractions(const make24_puzzle* puzzle) {
  if (puzzle == nullptr || !puzzle->puzzle.needs_fractions) return MAKE24_UNKNOWN;
  return *puzzle->puzzle.needs_fractions ? 1 : 0;
}

int make24_puzzle_difficulty(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.difficulty.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}

// The names of levels are string literals, so they end in a zero byte.
const char* make24_puzzle_level(const make24_puzzle* puzzle) {
  return puzzle != nullptr && puzzle->puzzle.level ? to_string(*puzzle->puzzle.level).data() : nullptr;
}

const char* make24_puzzle_needed_operators(const make24_puzzle* puzzle) {
  return puzzle != nullptr && puzzle->puzzle.needed_operators ? puzzle->needed_operators.c_str() : nullptr;
}
