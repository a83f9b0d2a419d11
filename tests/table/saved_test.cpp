// Files saved with earlier releases. Add a pair for each new layout version, and never change one.
#include <fstream>

#include "audit/verify.hpp"
#include "cli/rule_file.hpp"
#include "failure.hpp"
#include "make24/check.hpp"
#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace make24;

TEST_CASE("a table and a rule file of layout 1 still open whole") {
  const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/layout-1";
  const Table table = or_throw(Table::open(stem + ".db", Validation::full));
  CHECK(table.digest() == "e4322f6fc98e5786");
  const Verification verified = verify(table, std::nullopt, {});
  CHECK(verified.problems.empty());
  CHECK((verified.totals == Totals{26, 78, 52, 86}));

  const Hand hand = *Hand::of({2, 3, 4});
  const Puzzle puzzle = or_throw(table.lookup(hand, 6));
  CHECK(puzzle.solutions == std::vector<std::string>{"3*2", "4+2", "3*(4-2)", "3*4/2"});
  CHECK(puzzle.difficulty == 741);
  CHECK(or_throw(check(table, hand, 6, "4/2*3")).rank == 4);
  CHECK(test::run({"deal", "--db", stem + ".db", "--seed", "2030-01-01", "--count", "4", "--weighting",
                   "deck", "--unsolvable-share", "25%"})
            .out == "2 2 3 -> 5\n1 2 2 -> 24\n3 3 10 -> 6\n1 3 3 -> 5\n");
  CHECK(test::run({"stats", "--db", stem + ".db", "--json"}).out.find("\"solvable\":52") !=
        std::string::npos);

  std::ifstream file(stem + ".ini");
  cli::SourcedRules read;
  cli::read_rule_file(file, "layout-1.ini", read);
  CHECK(read.rules == table.rules());
}
