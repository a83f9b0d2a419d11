/* A game written against the C header of release 1.1. It must build and pass unchanged. */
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

static int deals(const make24_table* table) {
  static const int fallen[] = {4, 10, 5, 3};
  make24_deal_options* options = NULL;
  make24_dealer* dealer = NULL;
  make24_puzzles* dealt = NULL;
  make24_puzzles* listed = NULL;
  int kept = make24_deal_options_new(&options, NULL) == MAKE24_OK &&
             make24_deal_options_set(options, "seed", "2030-01-01", NULL) == MAKE24_OK &&
             make24_dealer_new(table, options, &dealer, NULL) == MAKE24_OK &&
             make24_deal_many(dealer, 3, &dealt, NULL) == MAKE24_OK &&
             make24_list_puzzles(table, NULL, 5, &listed, NULL) == MAKE24_OK;
  const make24_puzzle* first = make24_puzzles_at(dealt, 0);
  kept = holds(kept && make24_dealer_position(dealer) == 3 && make24_puzzles_count(listed) == 5, "dealing") &&
         holds(memcmp(make24_puzzle_fall(first), fallen, sizeof fallen) == 0, "the fall") &&
         holds(same(make24_puzzle_fall_rank(first, 1), "10") &&
                   same(make24_puzzle_fall_suit(first, 1), "hearts"),
               "a card") &&
         holds(same(make24_puzzle_deals(first), "256") && make24_puzzle_fewest_cards(first) == 4, "figures");
  make24_puzzles_free(listed);
  make24_puzzles_free(dealt);
  make24_dealer_free(dealer);
  make24_deal_options_free(options);
  return kept;
}

static int plays_a_round(const make24_table* table) {
  static const int cards[] = {8, 3, 8, 3};
  static const int found[] = {1};
  make24_round* round = NULL;
  make24_hint* hint = NULL;
  make24_hint* other = NULL;
  const int kept =
      holds(make24_round_new(table, cards, 4, 24, &round, NULL) == MAKE24_OK, "a round") &&
      holds(make24_round_slot_count(round) == 4 && same(make24_round_value(round, 0), "3"), "sorted slots") &&
      holds(make24_round_move(round, 2, "^", 0, NULL, MAKE24_ASCII, NULL, NULL) == MAKE24_OUTSIDE_RULES,
            "a forbidden move") &&
      holds(make24_round_move(round, 2, "+", 0, NULL, MAKE24_ASCII, NULL, NULL) == MAKE24_OK &&
                make24_round_undo(round) && make24_round_moves(round) == 0,
            "undo") &&
      holds(make24_round_move(round, 2, "/", 0, "en", MAKE24_ASCII, NULL, NULL) == MAKE24_OK &&
                make24_round_move(round, 1, "-", 0, "en", MAKE24_ASCII, NULL, NULL) == MAKE24_OK &&
                same(make24_round_expression(round, 0, MAKE24_ASCII), "3-8/3"),
            "moves") &&
      holds(make24_round_hint(round, NULL, 0, MAKE24_ASCII, &hint, NULL) == MAKE24_OK &&
                make24_hint_left_index(hint) == 3 && make24_hint_right_index(hint) == 0,
            "a hint") &&
      holds(make24_round_move(round, 3, "/", 0, NULL, MAKE24_ASCII, NULL, NULL) == MAKE24_OK &&
                same(make24_round_solution(round), "8/(3-8/3)"),
            "a win") &&
      holds(make24_find_new_hint(table, "3 3 8 8", 24, found, 1, MAKE24_ASCII, &other, NULL) == MAKE24_OK &&
                !make24_hint_solvable(other),
            "no other solution");
  make24_hint_free(other);
  make24_hint_free(hint);
  make24_round_free(round);
  return kept;
}

static int plays_by_rules(void) {
  int cards[MAKE24_MAX_CARDS];
  size_t count = 0;
  make24_table* game = NULL;
  make24_nearest* nearest = NULL;
  make24_puzzle* puzzle = NULL;
  make24_verdict* verdict = NULL;
  char* targets = NULL;
  const int kept =
      holds(make24_open_rules("countdown", "target = 1-999", &game, NULL) == MAKE24_OK &&
                make24_table_digest(game) == NULL,
            "rules alone") &&
      holds(make24_parse_hand(game, "50 25 10 7 3 1", cards, MAKE24_MAX_CARDS, &count, NULL) == MAKE24_OK,
            "six cards") &&
      holds(make24_find_nearest(game, cards, count, 831, &nearest, NULL) == MAKE24_OK &&
                same(make24_nearest_value(nearest), "830") && same(make24_nearest_distance(nearest), "1"),
            "the nearest miss") &&
      holds(make24_solve(game, cards, count, 75, &puzzle, NULL) == MAKE24_OK &&
                make24_puzzle_fewest_cards(puzzle) == 2,
            "solve") &&
      holds(make24_reachable_targets(game, cards, 2, 2, 9, &targets, NULL) == MAKE24_OK &&
                same(targets, "2 3 4"),
            "reachable targets") &&
      holds(make24_check_in(game, cards, count, 831, "50+9", "zh", &verdict, NULL) == MAKE24_OK &&
                same(make24_verdict_detail(verdict), "card_foreign") &&
                same(make24_verdict_cards(verdict), "9"),
            "a detail");
  make24_text_free(targets);
  make24_verdict_free(verdict);
  make24_puzzle_free(puzzle);
  make24_nearest_free(nearest);
  make24_table_free(game);
  return kept;
}

int main(void) {
  make24_table* table = NULL;
  const int kept = make24_open_builtin(&table, NULL) == MAKE24_OK && deals(table) && plays_a_round(table) &&
                   plays_by_rules();
  make24_table_free(table);
  return kept ? 0 : 1;
}
