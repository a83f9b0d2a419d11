/* Prints the nanoseconds that a lookup takes in the exported header, table.h, for cards in random order. */
#include <stdio.h>
#include <time.h>

#include "table.h"

enum { kDeals = 1 << 16, kRounds = 30 };

int main(void) {
  static int deals[kDeals][M24_CARDS];
  unsigned state = 1;
  for (int deal = 0; deal < kDeals; ++deal) {
    for (int card = 0; card < M24_CARDS; ++card) {
      state = state * 1664525U + 1013904223U;
      deals[deal][card] = (int)(state >> 16) % 13 + 1;
    }
  }
  clock_t best = CLOCKS_PER_SEC;
  long letters = 0;
  for (int round = 0; round < kRounds; ++round) {
    const clock_t start = clock();
    for (int deal = 0; deal < kDeals; ++deal) {
      const char* solution = m24_solution(m24_lookup(deals[deal], M24_CARDS, 24), 0);
      letters += solution != NULL ? solution[0] : 0;
    }
    const clock_t taken = clock() - start;
    if (taken < best) best = taken;
  }
  printf("%f\n", 1e9 * (double)best / CLOCKS_PER_SEC / kDeals);
  return letters == 0;
}
