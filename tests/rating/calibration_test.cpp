// The ratings that the solver gives, held against players' times and the promised shares of the levels.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "solver/solve.hpp"
#include "support/catch.hpp"

namespace make24 {
namespace {

// By hand. The rules have one target.
std::map<std::string, PuzzleFacts> solvable_puzzles(const Rules& rules) {
  std::map<std::string, PuzzleFacts> puzzles;
  solve_all(rules, {}, [&](const SolvedHands& batch) {
    for (std::size_t i = 0; i < batch.hands.size(); ++i) {
      if (batch.puzzles[i].facts.solvable) puzzles[to_string(batch.hands[i])] = batch.puzzles[i].facts;
    }
  });
  return puzzles;
}

double share(const std::map<std::string, PuzzleFacts>& puzzles, Level level) {
  const auto count = std::count_if(puzzles.begin(), puzzles.end(),
                                   [&](const auto& puzzle) { return puzzle.second.level == level; });
  return static_cast<double>(count) / static_cast<double>(puzzles.size());
}

// Their mean is 0, and equal values share a rank.
std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  for (const double value : values) {
    const auto equal = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((equal.first - sorted.begin()) - (sorted.end() - equal.second)));
  }
  return ranks;
}

double spearman(const std::vector<double>& a, const std::vector<double>& b) {
  const std::vector<double> x = centred_ranks(a);
  const std::vector<double> y = centred_ranks(b);
  const auto dot = [](const std::vector<double>& p, const std::vector<double>& q) {
    return std::inner_product(p.begin(), p.end(), q.begin(), 0.0);
  };
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

// The weights were fitted to these hands, so this shows that the solver computes the fitted model. How well
// the model predicts other hands is for scripts/fit-difficulty.py to measure.
TEST_CASE("difficulty follows players' times") {
  std::ifstream file(MAKE24_SOURCE_DIR "/../shared/reference/human-times.csv");
  if (!file) {
    WARN("SKIPPED: ../shared/reference/human-times.csv is absent");
    return;
  }
  const auto puzzles = solvable_puzzles(Rules{});
  std::vector<double> difficulties;
  std::vector<double> seconds;
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    const std::size_t comma = line.find(',');
    difficulties.push_back(puzzles.at(line.substr(0, comma)).difficulty.value());
    seconds.push_back(std::stod(line.substr(comma + 1)));
  }
  REQUIRE(seconds.size() > 600);
  CHECK(spearman(difficulties, seconds) > 0.92);
}

TEST_CASE("the levels cut the classic hands into thirds") {
  const auto puzzles = solvable_puzzles(Rules{});
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    CHECK(std::abs(share(puzzles, level) - 1.0 / 3) < 0.01);
  }
  CHECK(puzzles.at("1 1 4 6").level == Level::easy);
  CHECK(puzzles.at("3 3 8 8").level == Level::hard);
}

TEST_CASE("a five-card table has puzzles of every level") {
  Rules rules;
  rules.cards = 5;
  const auto puzzles = solvable_puzzles(rules);
  for (const Level level : {Level::easy, Level::medium, Level::hard}) CHECK(share(puzzles, level) > 0.25);
}

}  // namespace
}  // namespace make24
