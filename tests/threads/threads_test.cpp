// What several threads do at once. CI also runs these under ThreadSanitizer.
#include <atomic>
#include <thread>

#include "make24/check.hpp"
#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/solved.hpp"

using namespace make24;

namespace {

bool gives_right_answers(const Table& table, const std::vector<Puzzle>& puzzles) {
  std::size_t right = 0;
  or_throw(table.scan(24, true, [&](const Puzzle& scanned) {
    const Puzzle& expected = puzzles.at(right);
    if (scanned != expected || or_throw(table.lookup(expected.hand, 24)) != expected) return false;
    if (expected.solvable &&
        or_throw(check(table, expected.hand, 24, expected.solutions.back())).rank != expected.solution_count)
      return false;
    ++right;
    return true;
  }));
  return right == puzzles.size() && or_throw(or_throw(Dealer::create(table, {})).next()).solvable;
}

}  // namespace

TEST_CASE("many threads share one table, in memory or in place") {
  const test::Folder folder;
  const std::vector<Puzzle> puzzles = test::solved({});
  const std::string large = test::generate(folder / "large.db", test::rules_of({{"target", "1-100"}}), 4);
  for (const std::string& path : {test::kClassicPath, large}) {
    const Table table = or_throw(Table::open(path));
    std::atomic<int> right = 0;
    std::vector<std::thread> threads(8);
    for (std::thread& thread : threads)
      thread = std::thread([&] { right += gives_right_answers(table, puzzles) ? 1 : 0; });
    for (std::thread& thread : threads) thread.join();
    CHECK(right == 8);
  }
}

TEST_CASE("the digest does not depend on the number of threads") {
  const test::Folder folder;
  for (const Rules& rules : {test::rules_of({{"deck", "1-6x3"}, {"cards", "5"}, {"target", "20-24"}}),
                             test::rules_of({{"deck", "1-4x2"}, {"cards", "6"}}),
                             test::rules_of({{"target", "1-9"}, {"fractions", "no"}, {"keep", "one"}})}) {
    const auto digest = [&](int threads) {
      return or_throw(Table::open(test::generate(folder / "t.db", rules, threads))).digest();
    };
    CHECK(digest(1) == digest(5));
  }
}

TEST_CASE("an error on any thread stops the run and is reported") {
  const SolveOptions stop_half_way{4, [](double done) {
                                     if (done > 0.5) throw Failure("stopped");
                                   }};
  CHECK_THROWS_WITH(solve_all(test::rules_of({{"target", "1-20"}}), stop_half_way), "stopped");
}
