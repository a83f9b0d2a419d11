// Help with a mistyped name.
#include <algorithm>
#include <numeric>

#include "table/base/text.hpp"

namespace make24 {
namespace {

// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string suggestion(std::string_view typed, const std::vector<std::string>& known) {
  constexpr std::size_t kLongestCompared = 40;
  const std::string wanted = lower(typed.substr(0, kLongestCompared));
  std::string best;
  std::size_t least = wanted.size() < 5 ? 2 : wanted.size() < 10 ? 3 : 4;
  for (const std::string& name : known) {
    const std::size_t distance =
        wanted.size() > 2 && name.starts_with(wanted) ? 1 : edit_distance(wanted, name);
    if (distance >= least) continue;
    least = distance;
    best = name;
  }
  return best.empty() ? "" : "; did you mean '" + best + "'?";
}

}  // namespace make24
