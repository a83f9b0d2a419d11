/* A game written against the C header of release 1.0. It must build and pass unchanged. */
#include <stdio.h>
#include <string.h>

#include "make24/make24.h"

static int holds(int promise, const char* what) {
  if (!promise) printf("broken: %s\n", what);
  return promise;
}

static int same(const char* text, const char* expected) {
  return text != NULL && strcmp(text, expected) == 0;
}

static int plays(const make24_table* table) {
  int cards[MAKE24_MAX_CARDS];
  size_t count = 0;
  make24_puzzle* puzzle = NULL;
  make24_verdict* verdict = NULL;
  make24_hint* hint = NULL;
  const int kept =
      holds(make24_parse_hand(table, "8 3 8 3", cards, MAKE24_MAX_CARDS, &count, NULL) == MAKE24_OK,
            "hands") &&
      holds(make24_lookup(table, cards, 3, 24, &puzzle, NULL) == MAKE24_OUTSIDE_RULES, "a refusal") &&
      holds(make24_lookup(table, cards, count, 24, &puzzle, NULL) == MAKE24_OK, "lookup") &&
      holds(same(make24_puzzle_solution(puzzle, 0), "8/(3-8/3)"), "the solution") &&
      holds(same(make24_puzzle_needed_operators(puzzle), "-/") && make24_puzzle_cards(puzzle)[1] == 3,
            "figures") &&
      holds(make24_check(table, cards, count, 24, "3+3+8+8", &verdict, NULL) == MAKE24_OK, "check") &&
      holds(same(make24_verdict_reason(verdict), "wrong_value"), "the verdict") &&
      holds(make24_find_hint(table, "8 1/3", 24, MAKE24_ASCII, &hint, NULL) == MAKE24_OK, "hint") &&
      holds(same(make24_step_equation(make24_hint_step(hint)), "8/(1/3) = 24"), "the step");
  make24_hint_free(hint);
  make24_verdict_free(verdict);
  make24_puzzle_free(puzzle);
  return kept;
}

static int deals(const make24_table* table) {
  static const int published[] = {3, 4, 5, 10};
  make24_deal_options* options = NULL;
  make24_dealer* dealer = NULL;
  make24_puzzle* puzzle = NULL;
  const int kept = make24_deal_options_new(&options, NULL) == MAKE24_OK &&
                   make24_deal_options_set(options, "seed", "2030-01-01", NULL) == MAKE24_OK &&
                   make24_dealer_new(table, options, &dealer, NULL) == MAKE24_OK &&
                   make24_deal(dealer, &puzzle, NULL) == MAKE24_OK &&
                   memcmp(make24_puzzle_cards(puzzle), published, sizeof published) == 0;
  make24_puzzle_free(puzzle);
  make24_dealer_free(dealer);
  make24_deal_options_free(options);
  return holds(kept, "the daily puzzle");
}

int main(void) {
  make24_table* table = NULL;
  const int kept = make24_open_builtin(&table, NULL) == MAKE24_OK &&
                   holds(same(make24_table_rule_key(table, 3), "target"), "the order of the rules") &&
                   plays(table) && deals(table);
  make24_table_free(table);
  return kept ? 0 : 1;
}
