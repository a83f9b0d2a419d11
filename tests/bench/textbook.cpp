// The solver that most people write, as the unit of time: it merges any two numbers, recurses, and stops at
// the first solution.
#include <algorithm>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include "bench.hpp"

namespace bench {
namespace {

bool makes_24(const std::vector<double>& numbers) {
  if (numbers.size() == 1) return std::abs(numbers[0] - 24) < 1e-6;
  for (std::size_t first = 0; first < numbers.size(); ++first) {
    for (std::size_t second = first + 1; second < numbers.size(); ++second) {
      std::vector<double> rest = numbers;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(second));
      const double a = numbers[first];
      const double b = numbers[second];
      for (const double merged : {a + b, a - b, b - a, a * b, a / b, b / a}) {
        rest[first] = merged;
        if (std::isfinite(merged) && makes_24(rest)) return true;
      }
    }
  }
  return false;
}

// Counts the solvable hands that start with these cards.
int solvable(std::vector<double> cards, int least) {
  if (cards.size() == 4) return makes_24(cards) ? 1 : 0;
  int count = 0;
  cards.emplace_back();
  for (int card = least; card <= 13; ++card) {
    cards.back() = card;
    count += solvable(cards, card);
  }
  return count;
}

}  // namespace

double textbook_seconds() {
  double best = 1e9;
  for (int pass = 0; pass < 5; ++pass) {
    const std::clock_t start = std::clock();
    if (solvable({}, 1) != 1362) throw std::runtime_error("the textbook solver is wrong");
    best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

}  // namespace bench
