/* The same as own_pack.cpp, in C. */
#include <make24/levels_table.h>
#include <stdio.h>

int main(void) {
  make24_table* pack = NULL;
  make24_puzzle* level = NULL;
  if (make24_open_levels(&pack, NULL) != MAKE24_OK) return 1;
  if (make24_lookup_number(pack, 2, &level, NULL) == MAKE24_OK) puts(make24_puzzle_solution(level, 0));
  make24_puzzle_free(level);
  make24_table_free(pack);
  return 0;
}
