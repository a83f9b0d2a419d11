/* The C interface of make24.
 *
 * Errors     A call that can fail returns a status. Its last argument, unless NULL, receives NULL on success
 *            and otherwise an error with a message. A handle that it would have made is set to NULL.
 * Ownership  You own what you receive through a `**` argument: give it to the matching `_free`. A `const`
 *            pointer that a function returns lives as long as the handle that it came from. Handles may be
 *            freed in any order, and no argument is kept after a call.
 * NULL       A missing argument gives MAKE24_BAD_INPUT. An accessor given NULL or an index out of range
 *            returns NULL, 0, or MAKE24_UNKNOWN where it has that. Freeing NULL does nothing.
 * Text       UTF-8, ended by a zero byte; paths too. Exact values travel as text, such as "8" or "-1/3".
 * Threads    A dealer, a round, or options being set, belong to one thread at a time. All else may be shared.
 * Language   "en" or "zh", for a message that a player sees. NULL is "en".
 */
#ifndef MAKE24_MAKE24_H
#define MAKE24_MAKE24_H

/* NOLINTBEGIN(modernize-*): this header is C. */
#include <stddef.h>

#if defined(_WIN32) && defined(MAKE24_BUILDING_SHARED)
#define MAKE24_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MAKE24_API __attribute__((visibility("default")))
#else
#define MAKE24_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add statuses: treat any but MAKE24_OK as a failure. */
typedef int make24_status;
enum {
  MAKE24_OK = 0,
  MAKE24_BAD_INPUT = 1,        /* text or an argument that cannot be read */
  MAKE24_OUTSIDE_RULES = 2,    /* a hand or target that the table's rules exclude */
  MAKE24_UNREADABLE_TABLE = 3, /* missing, empty, foreign, truncated, damaged or of a newer format */
  MAKE24_EMPTY_POOL = 4,       /* no puzzle matches the dealing options */
  MAKE24_TOO_LARGE = 5,        /* past a stated limit, or a number that does not fit in 64 bits */
  MAKE24_OUT_OF_MEMORY = 100,  /* comes without an error handle */
  MAKE24_INTERNAL_ERROR = 101  /* likewise */
};

/* A table, and a hand that is dealt, have at most 6 cards. A game with no table takes up to 9. */
enum { MAKE24_MAX_CARDS = 6, MAKE24_MAX_LIVE_CARDS = 9, MAKE24_UNKNOWN = -1 };
/* Notations. */
enum { MAKE24_ASCII = 0, MAKE24_UNICODE = 1, MAKE24_LATEX = 2 };
/* Flags for make24_open. A table of up to 8 MiB is always checked in full. */
enum { MAKE24_VALIDATE_FULL = 1 };

typedef struct make24_error make24_error;
typedef struct make24_table make24_table;
typedef struct make24_puzzle make24_puzzle;
typedef struct make24_puzzles make24_puzzles;
typedef struct make24_nearest make24_nearest;
typedef struct make24_round make24_round;
typedef struct make24_verdict make24_verdict;
typedef struct make24_hint make24_hint;
typedef struct make24_step make24_step;
typedef struct make24_steps make24_steps;
typedef struct make24_deal_options make24_deal_options;
typedef struct make24_dealer make24_dealer;

/* Such as "1.2.0". */
MAKE24_API const char* make24_version(void);

/* Never NULL: without an error handle it gives a general message. */
MAKE24_API const char* make24_error_message(const make24_error* error);
MAKE24_API void make24_error_free(make24_error* error);

/* Games. A make24_table stands for a game, whether it is opened from a table or from rules alone. */

MAKE24_API make24_status make24_open(const char* path, int flags, make24_table** table, make24_error** error);
MAKE24_API make24_status make24_open_bytes(const void* bytes, size_t size, make24_table** table,
                                           make24_error** error);
/* The classic table. A static build has it in make24::builtin. */
MAKE24_API make24_status make24_open_builtin(make24_table** table, make24_error** error);
/* A game with no table, which searches when it is asked, and takes any 2 to 9 cards and any target. `preset`
 * is a name such as "countdown", or NULL for "classic". `changes` is NULL, or lines as in a rule file. */
MAKE24_API make24_status make24_open_rules(const char* preset, const char* changes, make24_table** table,
                                           make24_error** error);
MAKE24_API void make24_table_free(make24_table* table);

/* The presets' names, a line for each. Give the text to make24_text_free. */
MAKE24_API make24_status make24_list_presets(char** text, make24_error** error);

/* NULL for a game with no table. */
MAKE24_API const char* make24_table_digest(const make24_table* table);
/* How many puzzles a pack holds; 0 for any other game. */
MAKE24_API int make24_table_pack_size(const make24_table* table);
MAKE24_API size_t make24_table_rule_count(const make24_table* table);
MAKE24_API const char* make24_table_rule_key(const make24_table* table, size_t index);
MAKE24_API const char* make24_table_rule_value(const make24_table* table, size_t index);
/* The target of a check, a hint or a round when none is named: the only one, else a failure. */
MAKE24_API make24_status make24_only_target(const make24_table* table, int* target, make24_error** error);
/* That of a lookup: the only one, else 24 if it is one of them and targets are not dealt as cards. */
MAKE24_API make24_status make24_default_target(const make24_table* table, int* target, make24_error** error);

/* Reads cards as people type them, into ascending order unless `order = fixed`. MAKE24_MAX_LIVE_CARDS is
 * always enough `capacity`; with less, more cards are refused. Whether the rules allow the hand is
 * for the call that uses it to say. */
MAKE24_API make24_status make24_parse_hand(const make24_table* table, const char* text, int* cards,
                                           size_t capacity, size_t* count, make24_error** error);

/* Puzzles */

/* The order of the cards matters only under `order = fixed`. An unsolvable puzzle is a success. A game with
 * no table gives one solution with the fewest cards. */
MAKE24_API make24_status make24_lookup(const make24_table* table, const int* cards, size_t count, int target,
                                       make24_puzzle** puzzle, make24_error** error);
/* The same, but where the table keeps no solution, it searches for one. */
MAKE24_API make24_status make24_solve(const make24_table* table, const int* cards, size_t count, int target,
                                      make24_puzzle** puzzle, make24_error** error);
/* A pack's puzzle by its number, from 1. */
MAKE24_API make24_status make24_lookup_number(const make24_table* table, int number, make24_puzzle** puzzle,
                                              make24_error** error);
MAKE24_API void make24_puzzle_free(make24_puzzle* puzzle);

MAKE24_API size_t make24_puzzle_card_count(const make24_puzzle* puzzle);
/* Ascending, unless `order = fixed`. */
MAKE24_API const int* make24_puzzle_cards(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_target(const make24_puzzle* puzzle);
/* MAKE24_UNKNOWN unless the puzzle is a pack's. */
MAKE24_API int make24_puzzle_number(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_solvable(const make24_puzzle* puzzle);
/* The number of ways to draw the hand from the deck, with the target under `target-card = yes`. */
MAKE24_API const char* make24_puzzle_deals(const make24_puzzle* puzzle);
/* The solutions that the table keeps, easiest first: rank 1 is at index 0. */
MAKE24_API size_t make24_puzzle_stored_count(const make24_puzzle* puzzle);
MAKE24_API const char* make24_puzzle_solution(const make24_puzzle* puzzle, size_t index);
/* These are MAKE24_UNKNOWN or NULL where the `keep` rule leaves them unknown. An unsolvable puzzle has a
 * count of 0 and no other figure. */
MAKE24_API int make24_puzzle_solution_count(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_needs_fractions(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_fewest_cards(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_difficulty(const make24_puzzle* puzzle);
/* "easy", "medium" or "hard". */
MAKE24_API const char* make24_puzzle_level(const make24_puzzle* puzzle);
/* The signs that it cannot be solved without, such as "-/". */
MAKE24_API const char* make24_puzzle_needed_operators(const make24_puzzle* puzzle);
/* The cards of a dealt puzzle as they fall. NULL for a puzzle that no dealer gave. */
MAKE24_API const int* make24_puzzle_fall(const make24_puzzle* puzzle);
/* Of the card at that index of the fall: "A", "2" to "10", "J", "Q" or "K"; and "spades", "hearts",
 * "diamonds" or "clubs". Both are NULL unless the deck is one of playing cards. */
MAKE24_API const char* make24_puzzle_fall_rank(const make24_puzzle* puzzle, size_t index);
MAKE24_API const char* make24_puzzle_fall_suit(const make24_puzzle* puzzle, size_t index);

/* The whole number closest to the target that the cards can make, the lower of two. */
MAKE24_API make24_status make24_find_nearest(const make24_table* table, const int* cards, size_t count,
                                             int target, make24_nearest** nearest, make24_error** error);
MAKE24_API void make24_nearest_free(make24_nearest* nearest);
/* All three are NULL if the cards make no whole number. */
MAKE24_API const char* make24_nearest_value(const make24_nearest* nearest);
MAKE24_API const char* make24_nearest_distance(const make24_nearest* nearest);
MAKE24_API const char* make24_nearest_solution(const make24_nearest* nearest);

/* Every whole number from `first` to `last` that the cards can make, ascending, with a space between each
 * two. Give the text to make24_text_free. */
MAKE24_API make24_status make24_reachable_targets(const make24_table* table, const int* cards, size_t count,
                                                  int first, int last, char** text, make24_error** error);

/* Checking */

/* A wrong answer is a success, with a verdict that says what is wrong. */
MAKE24_API make24_status make24_check(const make24_table* table, const int* cards, size_t count, int target,
                                      const char* answer, make24_verdict** verdict, make24_error** error);
MAKE24_API make24_status make24_check_in(const make24_table* table, const int* cards, size_t count,
                                         int target, const char* answer, const char* language,
                                         make24_verdict** verdict, make24_error** error);
/* The same for a dealt puzzle, which brings its cards and its target. */
MAKE24_API make24_status make24_check_puzzle(const make24_table* table, const make24_puzzle* puzzle,
                                             const char* answer, const char* language,
                                             make24_verdict** verdict, make24_error** error);
MAKE24_API void make24_verdict_free(make24_verdict* verdict);

MAKE24_API int make24_verdict_correct(const make24_verdict* verdict);
/* "correct", "too_long", "syntax", "forbidden_operator", "wrong_cards", "division_by_zero",
 * "forbidden_step", "wrong_value", "has_solution" or "false_equation". */
MAKE24_API const char* make24_verdict_reason(const make24_verdict* verdict);
/* What exactly is wrong, such as "card_missing", "card_foreign" or "card_overused", or NULL. */
MAKE24_API const char* make24_verdict_detail(const make24_verdict* verdict);
/* The numbers that the detail concerns, with a space between each two. It may be empty. */
MAKE24_API const char* make24_verdict_cards(const make24_verdict* verdict);
MAKE24_API const char* make24_verdict_message(const make24_verdict* verdict);
/* Which stored solution a right answer is, from 1, or MAKE24_UNKNOWN. */
MAKE24_API int make24_verdict_rank(const make24_verdict* verdict);
/* Equal for two right answers to a puzzle just when they are the same solution, with a table or without. A
 * game saves this, not the rank. NULL for a wrong answer. */
MAKE24_API const char* make24_verdict_solution_key(const make24_verdict* verdict);
/* What the answer is worth, or NULL. */
MAKE24_API const char* make24_verdict_value(const make24_verdict* verdict);
/* How far that is from the target, or NULL if the answer breaks a rule. */
MAKE24_API const char* make24_verdict_distance(const make24_verdict* verdict);
/* The character where the text stops making sense, from 1, or MAKE24_UNKNOWN. */
MAKE24_API int make24_verdict_position(const make24_verdict* verdict);

/* Hints and steps */

/* `values` are those that remain, such as "8 1/3". */
MAKE24_API make24_status make24_find_hint(const make24_table* table, const char* values, int target,
                                          int notation, make24_hint** hint, make24_error** error);
/* The same, towards a solution whose rank is not among those `found`. The values must be a whole hand. */
MAKE24_API make24_status make24_find_new_hint(const make24_table* table, const char* values, int target,
                                              const int* found, size_t found_count, int notation,
                                              make24_hint** hint, make24_error** error);
MAKE24_API void make24_hint_free(make24_hint* hint);

MAKE24_API int make24_hint_solvable(const make24_hint* hint);
/* NULL when unsolvable, and when the target is already there. */
MAKE24_API const make24_step* make24_hint_step(const make24_hint* hint);
/* Of the step's operands among the values, from 0, or MAKE24_UNKNOWN without a step. A factorial or a root
 * has the same index twice. */
MAKE24_API int make24_hint_left_index(const make24_hint* hint);
MAKE24_API int make24_hint_right_index(const make24_hint* hint);

MAKE24_API make24_status make24_list_steps(const char* solution, int notation, make24_steps** steps,
                                           make24_error** error);
MAKE24_API void make24_steps_free(make24_steps* steps);

MAKE24_API size_t make24_steps_count(const make24_steps* steps);
MAKE24_API const make24_step* make24_steps_at(const make24_steps* steps, size_t index);

/* "8/(1/3)" and "8/(1/3) = 24", in the notation asked for. */
MAKE24_API const char* make24_step_text(const make24_step* step);
MAKE24_API const char* make24_step_equation(const make24_step* step);
/* "8", "/", "1/3" and "24", always in ASCII. The operators are "+", "-", "*", "/", "^", "||" (a join), and
 * with a NULL right operand "!" and "sqrt". */
MAKE24_API const char* make24_step_left(const make24_step* step);
MAKE24_API const char* make24_step_operator(const make24_step* step);
MAKE24_API const char* make24_step_right(const make24_step* step);
MAKE24_API const char* make24_step_result(const make24_step* step);

/* The solution in another notation. */
MAKE24_API make24_status make24_reprint(const char* solution, int notation, char** text,
                                        make24_error** error);
MAKE24_API void make24_text_free(char* text);

/* Rounds. Each card starts in a slot of its own, in the order of make24_puzzle_cards. Slots keep their
 * places. */

MAKE24_API make24_status make24_round_new(const make24_table* table, const int* cards, size_t count,
                                          int target, make24_round** round, make24_error** error);
/* The same with the slots in the order given, and for a dealt puzzle in the order that its cards fell. */
MAKE24_API make24_status make24_round_new_in_order(const make24_table* table, const int* cards, size_t count,
                                                   int target, make24_round** round, make24_error** error);
MAKE24_API make24_status make24_round_from_puzzle(const make24_table* table, const make24_puzzle* puzzle,
                                                  make24_round** round, make24_error** error);
MAKE24_API void make24_round_free(make24_round* round);

/* Works out `left sign right`, and leaves the result in the right slot. `sign` is spelt as by
 * make24_step_operator. For "!" and "sqrt", give one slot twice. A move that the rules forbid changes
 * nothing, and gives MAKE24_OUTSIDE_RULES with a message for the player. `steps`, unless NULL, receives the
 * one step. */
MAKE24_API make24_status make24_round_move(make24_round* round, size_t left, const char* sign, size_t right,
                                           const char* language, int notation, make24_steps** steps,
                                           make24_error** error);
/* Plays an ace as one of its readings. That is not a move. A hint's step gives the reading that it needs. */
MAKE24_API make24_status make24_round_play_as(make24_round* round, size_t slot, int reading,
                                              make24_error** error);
/* Takes back the last move. 0 if there is none. */
MAKE24_API int make24_round_undo(make24_round* round);

MAKE24_API size_t make24_round_moves(const make24_round* round);
MAKE24_API size_t make24_round_slot_count(const make24_round* round);
/* These are NULL for an empty slot, and live until the round changes. The readings are what the slot may be
 * played as, with a space between each two: its value, or several for an ace that no step has used yet. */
MAKE24_API const char* make24_round_value(const make24_round* round, size_t slot);
MAKE24_API const char* make24_round_readings(const make24_round* round, size_t slot);
MAKE24_API const char* make24_round_expression(const make24_round* round, size_t slot, int notation);
/* The winning expression in ASCII, which make24_check gives a rank. NULL until the round is won. */
MAKE24_API const char* make24_round_solution(const make24_round* round);
/* A step towards the easiest solution that is still open and whose rank is not among those `found`. Its
 * indexes are slots. The round is stuck when a hint with nothing found is not solvable. */
MAKE24_API make24_status make24_round_hint(const make24_round* round, const int* found, size_t found_count,
                                           int notation, make24_hint** hint, make24_error** error);
/* As make24_find_nearest, of what can still be reached without undoing. Its solution keeps the moves made. */
MAKE24_API make24_status make24_round_nearest(const make24_round* round, make24_nearest** nearest,
                                              make24_error** error);

/* Dealing and listing */

MAKE24_API make24_status make24_deal_options_new(make24_deal_options** options, make24_error** error);
MAKE24_API void make24_deal_options_free(make24_deal_options* options);
/* seed              any text; the same seed gives the same deals, and the default is ""
 * day               a date, as 2027-07-20: that day's puzzle comes first, and then the following days'
 * skip              how many puzzles to pass over first, such as a saved position
 * sort              none (the default) or difficulty, for make24_deal_many and make24_list_puzzles
 * unsolvable-share  0 (the default) to 1, as 0.25, 1/4 or 25%; or natural, for as they fall
 * weighting         uniform (the default) or deck
 * The rest are filters:
 * min-card, max-card, min-solutions, max-solutions, min-difficulty, max-difficulty    a whole number
 * target, fewest-cards, large-tiles            a number, or a range such as 4-6
 * level                                        easy, medium or hard, or several: easy,medium
 * solvable, needs-fractions, relative-levels   yes or no
 * needs-operators                              signs, such as / or -/ */
MAKE24_API make24_status make24_deal_options_set(make24_deal_options* options, const char* key,
                                                 const char* value, make24_error** error);

/* `options` may be NULL. */
MAKE24_API make24_status make24_dealer_new(const make24_table* table, const make24_deal_options* options,
                                           make24_dealer** dealer, make24_error** error);
MAKE24_API void make24_dealer_free(make24_dealer* dealer);
MAKE24_API make24_status make24_deal(make24_dealer* dealer, make24_puzzle** puzzle, make24_error** error);
/* The next `count` puzzles, up to 1,000,000, in the order that the option `sort` asks for. */
MAKE24_API make24_status make24_deal_many(make24_dealer* dealer, size_t count, make24_puzzles** puzzles,
                                          make24_error** error);
/* How many puzzles have been skipped or dealt. Give it as the option `skip` to go on from here. */
MAKE24_API size_t make24_dealer_position(const make24_dealer* dealer);

/* At most `count` of the puzzles that match the filters, up to 1,000,000, by hand and then target unless they
 * are sorted. Of the other options, only `skip` applies. `options` may be NULL. */
MAKE24_API make24_status make24_list_puzzles(const make24_table* table, const make24_deal_options* options,
                                             size_t count, make24_puzzles** puzzles, make24_error** error);
MAKE24_API void make24_puzzles_free(make24_puzzles* puzzles);

MAKE24_API size_t make24_puzzles_count(const make24_puzzles* puzzles);
MAKE24_API const make24_puzzle* make24_puzzles_at(const make24_puzzles* puzzles, size_t index);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
