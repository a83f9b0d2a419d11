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
 * Threads    A dealer, or options being set, belong to one thread at a time. All else may be shared.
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

enum { MAKE24_MAX_CARDS = 6, MAKE24_UNKNOWN = -1 };
/* Notations. */
enum { MAKE24_ASCII = 0, MAKE24_UNICODE = 1, MAKE24_LATEX = 2 };
/* Flags for make24_open. A table of up to 8 MiB is always checked in full. */
enum { MAKE24_VALIDATE_FULL = 1 };

typedef struct make24_error make24_error;
typedef struct make24_table make24_table;
typedef struct make24_puzzle make24_puzzle;
typedef struct make24_verdict make24_verdict;
typedef struct make24_hint make24_hint;
typedef struct make24_step make24_step;
typedef struct make24_steps make24_steps;
typedef struct make24_deal_options make24_deal_options;
typedef struct make24_dealer make24_dealer;

/* Such as "1.0.0". */
MAKE24_API const char* make24_version(void);

/* Never NULL: without an error handle it gives a general message. */
MAKE24_API const char* make24_error_message(const make24_error* error);
MAKE24_API void make24_error_free(make24_error* error);

/* Tables */

MAKE24_API make24_status make24_open(const char* path, int flags, make24_table** table, make24_error** error);
MAKE24_API make24_status make24_open_bytes(const void* bytes, size_t size, make24_table** table,
                                           make24_error** error);
/* The classic table. A static build has it in make24::builtin. */
MAKE24_API make24_status make24_open_builtin(make24_table** table, make24_error** error);
MAKE24_API void make24_table_free(make24_table* table);

MAKE24_API const char* make24_table_digest(const make24_table* table);
MAKE24_API size_t make24_table_rule_count(const make24_table* table);
MAKE24_API const char* make24_table_rule_key(const make24_table* table, size_t index);
MAKE24_API const char* make24_table_rule_value(const make24_table* table, size_t index);
/* The only target, else 24 if that is one of them, else a failure. */
MAKE24_API make24_status make24_default_target(const make24_table* table, int* target, make24_error** error);

/* Reads cards as people type them, into ascending order. MAKE24_MAX_CARDS is always enough `capacity`.
 * Whether the rules allow the hand is for the call that uses it to say. */
MAKE24_API make24_status make24_parse_hand(const make24_table* table, const char* text, int* cards,
                                           size_t capacity, size_t* count, make24_error** error);

/* Puzzles */

/* The cards may be in any order. An unsolvable puzzle is a success. */
MAKE24_API make24_status make24_lookup(const make24_table* table, const int* cards, size_t count, int target,
                                       make24_puzzle** puzzle, make24_error** error);
MAKE24_API void make24_puzzle_free(make24_puzzle* puzzle);

MAKE24_API size_t make24_puzzle_card_count(const make24_puzzle* puzzle);
/* Ascending. */
MAKE24_API const int* make24_puzzle_cards(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_target(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_solvable(const make24_puzzle* puzzle);
/* The number of ways to draw the hand from the deck. */
MAKE24_API const char* make24_puzzle_deals(const make24_puzzle* puzzle);
/* The solutions that the table keeps, easiest first: rank 1 is at index 0. */
MAKE24_API size_t make24_puzzle_stored_count(const make24_puzzle* puzzle);
MAKE24_API const char* make24_puzzle_solution(const make24_puzzle* puzzle, size_t index);
/* These are MAKE24_UNKNOWN or NULL where the `keep` rule leaves them unknown. An unsolvable puzzle has a
 * count of 0 and no other figure. */
MAKE24_API int make24_puzzle_solution_count(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_needs_fractions(const make24_puzzle* puzzle);
MAKE24_API int make24_puzzle_difficulty(const make24_puzzle* puzzle);
/* "easy", "medium" or "hard". */
MAKE24_API const char* make24_puzzle_level(const make24_puzzle* puzzle);
/* The signs that it cannot be solved without, such as "-/". */
MAKE24_API const char* make24_puzzle_needed_operators(const make24_puzzle* puzzle);

/* Checking */

/* A wrong answer is a success, with a verdict that says what is wrong. */
MAKE24_API make24_status make24_check(const make24_table* table, const int* cards, size_t count, int target,
                                      const char* answer, make24_verdict** verdict, make24_error** error);
MAKE24_API void make24_verdict_free(make24_verdict* verdict);

MAKE24_API int make24_verdict_correct(const make24_verdict* verdict);
/* "correct", "too_long", "syntax", "forbidden_operator", "wrong_cards", "division_by_zero",
 * "forbidden_step", "wrong_value" or "has_solution". */
MAKE24_API const char* make24_verdict_reason(const make24_verdict* verdict);
MAKE24_API const char* make24_verdict_message(const make24_verdict* verdict);
/* Which stored solution a right answer is, from 1, or MAKE24_UNKNOWN. */
MAKE24_API int make24_verdict_rank(const make24_verdict* verdict);
/* What the answer is worth, or NULL. */
MAKE24_API const char* make24_verdict_value(const make24_verdict* verdict);
/* The character where the text stops making sense, from 1, or MAKE24_UNKNOWN. */
MAKE24_API int make24_verdict_position(const make24_verdict* verdict);

/* Hints and steps */

/* `values` are those that remain, such as "8 1/3". */
MAKE24_API make24_status make24_find_hint(const make24_table* table, const char* values, int target,
                                          int notation, make24_hint** hint, make24_error** error);
MAKE24_API void make24_hint_free(make24_hint* hint);

MAKE24_API int make24_hint_solvable(const make24_hint* hint);
/* NULL when unsolvable, and when the target is already there. */
MAKE24_API const make24_step* make24_hint_step(const make24_hint* hint);
/* Of the step's operands among the values, from 0, or MAKE24_UNKNOWN without a step. */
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
/* "8", "/", "1/3" and "24", always in ASCII. */
MAKE24_API const char* make24_step_left(const make24_step* step);
MAKE24_API const char* make24_step_operator(const make24_step* step);
MAKE24_API const char* make24_step_right(const make24_step* step);
MAKE24_API const char* make24_step_result(const make24_step* step);

/* The solution in another notation. */
MAKE24_API make24_status make24_reprint(const char* solution, int notation, char** text,
                                        make24_error** error);
MAKE24_API void make24_text_free(char* text);

/* Dealing */

MAKE24_API make24_status make24_deal_options_new(make24_deal_options** options, make24_error** error);
MAKE24_API void make24_deal_options_free(make24_deal_options* options);
/* seed              any text; the same seed gives the same deals, and the default is ""
 * target, min-solutions, max-solutions    a whole number
 * level             easy, medium or hard
 * solvable, needs-fractions               yes or no
 * unsolvable-share  0 (the default) to 1, as 0.25, 1/4 or 25%; or natural, for as they fall
 * weighting         uniform (the default) or deck */
MAKE24_API make24_status make24_deal_options_set(make24_deal_options* options, const char* key,
                                                 const char* value, make24_error** error);

/* `options` may be NULL. */
MAKE24_API make24_status make24_dealer_new(const make24_table* table, const make24_deal_options* options,
                                           make24_dealer** dealer, make24_error** error);
MAKE24_API void make24_dealer_free(make24_dealer* dealer);
MAKE24_API make24_status make24_deal(make24_dealer* dealer, make24_puzzle** puzzle, make24_error** error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif
