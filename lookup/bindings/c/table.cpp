// The C interface: errors, tables and puzzles.
#include <algorithm>
#include <cstring>

#include "bindings/c/handles.hpp"
#include "table/base/errors.hpp"
#include "table/rules/operators.hpp"
#include "table/rules/rule_values.hpp"

namespace make24::c {

make24_status report(const Status& status, make24_error** error) {
  if (status) return MAKE24_OK;
  if (error != nullptr) *error = new make24_error{status.error().message};
  return static_cast<make24_status>(status.error().code);
}

Error missing(const char* argument) { return bad_input(std::string(argument) + " is NULL"); }

void hand_over(char*& copy, const std::string& text) {
  copy = new char[text.size() + 1];
  std::memcpy(copy, text.c_str(), text.size() + 1);
}

Result<make24_puzzle> described(Result<Puzzle> puzzle, const Rules& rules) {
  if (!puzzle) return puzzle.error();
  std::string ways = std::to_string(deals(rules, puzzle->hand, puzzle->target));
  std::string signs;
  for (const OperatorRow& row : kOperatorTable)
    if ((puzzle->needed_operators.value_or(0) & bit(row.op)) != 0) signs += to_string(row.op);
  return make24_puzzle{*std::move(puzzle), std::move(ways), std::move(signs)};
}

Result<Language> language_of(const char* name) {
  return name != nullptr ? parse_language(name) : Language::en;
}

namespace {

make24_status choose_target(Result<int> (*choose)(const Rules&), const make24_table* table, int* target,
                            make24_error** error) {
  return guard(error, [&]() -> Status {
    if (table == nullptr) return missing("table");
    if (target == nullptr) return missing("target");
    return assign(*target, choose(table->game.rules()));
  });
}

// Null for a game over rules alone.
const Table* table_of(const make24_table* table) { return table != nullptr ? table->game.table() : nullptr; }

}  // namespace
}  // namespace make24::c

using namespace make24;
using namespace make24::c;

const char* make24_version() { return MAKE24_VERSION; }

const char* make24_error_message(const make24_error* error) {
  return error != nullptr ? error->message.c_str() : "no details are known: memory may have run out";
}

void make24_error_free(make24_error* error) { delete error; }

// NOLINTNEXTLINE(readability-non-const-parameter): the caller gives up the text.
void make24_text_free(char* text) { delete[] text; }

void make24_table_free(make24_table* table) { delete table; }

const char* make24_table_digest(const make24_table* table) {
  return table_of(table) != nullptr ? table_of(table)->digest().c_str() : nullptr;
}

int make24_table_pack_size(const make24_table* table) {
  return table_of(table) != nullptr ? table_of(table)->pack_size() : 0;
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

make24_status make24_only_target(const make24_table* table, int* target, make24_error** error) {
  return choose_target(only_target, table, target, error);
}

make24_status make24_default_target(const make24_table* table, int* target, make24_error** error) {
  return choose_target(default_target, table, target, error);
}

make24_status make24_parse_hand(const make24_table* table, const char* text, int* cards, size_t capacity,
                                size_t* count, make24_error** error) {
  return guard(error, [&]() -> Status {
    if (count == nullptr) return missing("count");
    *count = 0;
    if (table == nullptr) return missing("table");
    if (text == nullptr) return missing("text");
    if (cards == nullptr) return missing("cards");
    const auto hand = parse_hand(text, table->game.rules());
    if (!hand) return hand.error();
    if (hand->size() > capacity) {
      return Error{
          hand->size() > kMaxCards ? ErrorCode::bad_input : ErrorCode::too_large,
          std::to_string(hand->size()) + " cards given, but there is room for " + std::to_string(capacity)};
    }
    std::copy(hand->begin(), hand->end(), cards);
    *count = hand->size();
    return Done{};
  });
}

make24_status make24_lookup(const make24_table* table, const int* cards, size_t count, int target,
                            make24_puzzle** puzzle, make24_error** error) {
  return produce_for(table, cards, count, puzzle, error, [&](const Game& game, const Hand& hand) {
    return described(game.lookup(hand, target), game.rules());
  });
}

make24_status make24_lookup_number(const make24_table* table, int number, make24_puzzle** puzzle,
                                   make24_error** error) {
  return produce(puzzle, error, [&]() -> Result<make24_puzzle> {
    if (table == nullptr) return missing("table");
    return described(table->game.lookup_number(number), table->game.rules());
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

int make24_puzzle_number(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.number.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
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

int make24_puzzle_fewest_cards(const make24_puzzle* puzzle) {
  return puzzle != nullptr ? puzzle->puzzle.fewest_cards.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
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
