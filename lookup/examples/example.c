/* Deals a puzzle, shows the steps of a solution and checks an answer: make24_example [TABLE] */
#include <make24/make24.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
/* It needs windows.h first. */
#include <shellapi.h>

/* Here argv is in a legacy code page, and the library takes UTF-8. */
static const char* table_path(char** argv) {
  static char path[3 * 32768];
  int count = 0;
  wchar_t** arguments = CommandLineToArgvW(GetCommandLineW(), &count);
  const int converted = arguments && count > 1 &&
                        WideCharToMultiByte(CP_UTF8, 0, arguments[1], -1, path, sizeof path, NULL, NULL);
  LocalFree(arguments);
  return converted ? path : argv[1];
}
#else
static const char* table_path(char** argv) { return argv[1]; }
#endif

static make24_status show(const make24_table* table, const make24_puzzle* puzzle, make24_error** error) {
  const int* cards = make24_puzzle_cards(puzzle);
  const size_t count = make24_puzzle_card_count(puzzle);
  const int target = make24_puzzle_target(puzzle);
  printf("Make %d from", target);
  for (size_t i = 0; i < count; ++i) printf(" %d", cards[i]);
  printf("\n");

  const char* solution = make24_puzzle_solution(puzzle, 0);
  if (!solution) return MAKE24_OK; /* the table keeps none */
  make24_steps* steps = NULL;
  make24_status status = make24_list_steps(solution, MAKE24_ASCII, &steps, error);
  if (status != MAKE24_OK) return status;
  for (size_t i = 0; i < make24_steps_count(steps); ++i)
    printf("  %s\n", make24_step_equation(make24_steps_at(steps, i)));
  make24_steps_free(steps);

  make24_verdict* verdict = NULL;
  status = make24_check_puzzle(table, puzzle, solution, NULL, &verdict, error);
  if (status == MAKE24_OK) printf("%s is %s\n", solution, make24_verdict_message(verdict));
  make24_verdict_free(verdict);
  return status;
}

int main(int argc, char** argv) {
  make24_error* error = NULL;
  make24_table* table = NULL;
  make24_deal_options* options = NULL;
  make24_dealer* dealer = NULL;
  make24_puzzle* puzzle = NULL;

  make24_status status =
      argc > 1 ? make24_open(table_path(argv), 0, &table, &error) : make24_open_builtin(&table, &error);
  if (status == MAKE24_OK) status = make24_deal_options_new(&options, &error);
  if (status == MAKE24_OK) status = make24_deal_options_set(options, "day", "2030-01-01", &error);
  if (status == MAKE24_OK) status = make24_dealer_new(table, options, &dealer, &error);
  if (status == MAKE24_OK) status = make24_deal(dealer, &puzzle, &error);
  if (status == MAKE24_OK) status = show(table, puzzle, &error);
  if (status != MAKE24_OK) fprintf(stderr, "%s\n", make24_error_message(error));

  make24_puzzle_free(puzzle);
  make24_dealer_free(dealer);
  make24_deal_options_free(options);
  make24_table_free(table);
  make24_error_free(error);
  return status == MAKE24_OK ? 0 : 2;
}
