// The C interface: searches and verdicts.
#include "bindings/c/handles.hpp"

using namespace make24;
using namespace make24::c;

struct make24_verdict {
  Verdict verdict;
  std::string value = verdict.value ? to_string(*verdict.value) : "";
  std::string distance = verdict.distance ? to_string(*verdict.distance) : "";
  std::string cards = spaced(verdict.cards);
};

make24_status make24_solve(const make24_table* table, const int* cards, size_t count, int target,
                           make24_puzzle** puzzle, make24_error** error) {
  return produce_for(table, cards, count, puzzle, error, [&](const Game& game, const Hand& hand) {
    return described(game.solve(hand, target), game.rules());
  });
}

make24_status make24_find_nearest(const make24_table* table, const int* cards, size_t count, int target,
                                  make24_nearest** nearest, make24_error** error) {
  return produce_for(table, cards, count, nearest, error,
                     [&](const Game& game, const Hand& hand) { return game.nearest(hand, target); });
}

void make24_nearest_free(make24_nearest* nearest) { delete nearest; }

const char* make24_nearest_value(const make24_nearest* nearest) {
  return nearest != nullptr ? text_or_null(nearest->value) : nullptr;
}

const char* make24_nearest_distance(const make24_nearest* nearest) {
  return nearest != nullptr ? text_or_null(nearest->distance) : nullptr;
}

const char* make24_nearest_solution(const make24_nearest* nearest) {
  return nearest != nullptr && nearest->found ? nearest->found->solution.c_str() : nullptr;
}

make24_status make24_reachable_targets(const make24_table* table, const int* cards, size_t count, int first,
                                       int last, char** text, make24_error** error) {
  return produce_for(table, cards, count, text, error,
                     [&](const Game& game, const Hand& hand) -> Result<std::string> {
                       const auto targets = game.reachable_targets(hand, first, last);
                       if (!targets) return targets.error();
                       return spaced(*targets);
                     });
}

make24_status make24_check(const make24_table* table, const int* cards, size_t count, int target,
                           const char* answer, make24_verdict** verdict, make24_error** error) {
  return make24_check_in(table, cards, count, target, answer, nullptr, verdict, error);
}

make24_status make24_check_in(const make24_table* table, const int* cards, size_t count, int target,
                              const char* answer, const char* language, make24_verdict** verdict,
                              make24_error** error) {
  return produce_for(table, cards, count, verdict, error,
                     [&](const Game& game, const Hand& hand) -> Result<Verdict> {
                       if (answer == nullptr) return missing("answer");
                       const auto tongue = language_of(language);
                       if (!tongue) return tongue.error();
                       return check(game, hand, target, answer, *tongue);
                     });
}

make24_status make24_check_puzzle(const make24_table* table, const make24_puzzle* puzzle, const char* answer,
                                  const char* language, make24_verdict** verdict, make24_error** error) {
  if (puzzle == nullptr)
    return produce(verdict, error, []() -> Result<Verdict> { return missing("puzzle"); });
  const Hand& hand = puzzle->puzzle.hand;
  return make24_check_in(table, hand.begin(), hand.size(), puzzle->puzzle.target, answer, language, verdict,
                         error);
}

void make24_verdict_free(make24_verdict* verdict) { delete verdict; }

int make24_verdict_correct(const make24_verdict* verdict) {
  return verdict != nullptr && verdict->verdict.correct ? 1 : 0;
}

// The names of reasons and details are string literals, so they end in a zero byte.
const char* make24_verdict_reason(const make24_verdict* verdict) {
  return verdict != nullptr ? to_string(verdict->verdict.reason).data() : nullptr;
}

const char* make24_verdict_detail(const make24_verdict* verdict) {
  return verdict != nullptr && verdict->verdict.detail ? to_string(*verdict->verdict.detail).data() : nullptr;
}

const char* make24_verdict_cards(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->cards.c_str() : nullptr;
}

const char* make24_verdict_distance(const make24_verdict* verdict) {
  return verdict != nullptr ? text_or_null(verdict->distance) : nullptr;
}

const char* make24_verdict_message(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.message.c_str() : nullptr;
}

int make24_verdict_rank(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.rank.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}

const char* make24_verdict_solution_key(const make24_verdict* verdict) {
  return verdict != nullptr ? text_or_null(verdict->verdict.solution_key) : nullptr;
}

const char* make24_verdict_value(const make24_verdict* verdict) {
  return verdict != nullptr ? text_or_null(verdict->value) : nullptr;
}

int make24_verdict_position(const make24_verdict* verdict) {
  return verdict != nullptr ? verdict->verdict.position.value_or(MAKE24_UNKNOWN) : MAKE24_UNKNOWN;
}
