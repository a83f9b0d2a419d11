// Files saved with earlier releases. Add a pair for each new layout version, and never change one.
#include "audit/sums.hpp"
#include "audit/verify.hpp"
#include "make24/check.hpp"
#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"

using namespace make24;

TEST_CASE("a table and a rule file of layout 1 still open whole") {
  const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/layout-1";
  const Table table = or_throw(Table::open(stem + ".db", Validation::full));
  CHECK(table.digest() == "e4322f6fc98e5786");
  const Verification verified = verify(table, std::nullopt, {});
  CHECK(verified.problems.empty());
  CHECK((verified.totals == read_totals(table)));
  CHECK((verified.totals.puzzles == 78 && verified.totals.solvable == 52 && verified.totals.solutions == 86));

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

  CHECK(or_throw(parse_rules(test::read_file(stem + ".ini"))) == table.rules());
}

TEST_CASE("tables of layout 1 with other rules still open, verify and deal as they did") {
  struct Saved {
    std::string name;
    std::string digest;
    std::vector<std::int64_t> totals;
    std::string deals;
  };
  for (const Saved& saved : std::vector<Saved>{
           {"five-cards", "6e08b97fa0572d4e", {51, 51, 51, 859}, "1 1 3 3 4\n1 1 2 3 4\n1 2 3 4 5\n"},
           {"keep-none",
            "468e9e973e4c7060",
            {35, 350, 97, 0},
            "3 4 4 25 -> 97\n1 3 4 25 -> 98\n3 4 4 25 -> 103\n"},
           {"powers", "824ed06d5395bedc", {30, 90, 59, 122}, "0 0 3 -> 1\n1 2 4 -> 9\n2 2 4 -> 1\n"}}) {
    const std::string path = MAKE24_SOURCE_DIR "/tests/table/saved/layout-1-" + saved.name + ".db";
    const Table table = or_throw(Table::open(path, Validation::full));
    CHECK(table.digest() == saved.digest);
    const Verification verified = verify(table, std::nullopt, {});
    CHECK(verified.problems.empty());
    const Totals& totals = verified.totals;
    CHECK(std::vector<std::int64_t>{totals.hands, totals.puzzles, totals.solvable, totals.solutions} ==
          saved.totals);
    CHECK(test::run({"deal", "--db", path, "--seed", "2030-01-01", "--count", "3"}).out == saved.deals);
  }
}

TEST_CASE("a table of canonical version 1 keeps its own meaning of one solution") {
  const Table table = or_throw(Table::open(MAKE24_SOURCE_DIR "/tests/table/saved/layout-1-five-cards.db"));
  const Hand hand = *Hand::of({1, 2, 3, 4, 5});
  CHECK(or_throw(check(table, hand, 24, "4*(5+2/(3-1))")).rank == 1);
  CHECK(or_throw(check(table, hand, 24, "4*(5+(3-1)/2)")).rank == 2);
}

TEST_CASE("tables, packs and rule files of layouts 2 and 3 still open, verify and deal as they did") {
  struct Saved {
    std::string name;
    std::string digest;
    Totals totals;
    std::string deals;
  };
  for (const Saved& saved : std::vector<Saved>{{"layout-2",
                                                "a60f7b6fe4667ce5",
                                                {42, 168, 163, 898, 360, 346},
                                                "1 -2 1 -> 9\n1 1 -2 -> 4\n4 1 4 -> 9\n"},
                                               {"layout-2-keep-none",
                                                "22c6b9315849526f",
                                                {20, 19020, 442, 0, 118875, 3174},
                                                "-3 2 50 -> -5\n-3 2 50 -> 2\n-3 2 2 -> -4\n"},
                                               {"layout-2-brackets",
                                                "44329808f1dbf347",
                                                {5, 10, 10, 39, 10, 10},
                                                "1 2 3 4 -> 24\n1 2 3 9 -> 10\n2 3 4 9 -> 24\n"},
                                               {"layout-2-left-to-right",
                                                "602c258d13c66a3d",
                                                {12, 24, 16, 16, 48, 32},
                                                "2 3 2 0 -> 10\n3 0 2 2 -> 8\n0 3 2 2 -> 10\n"},
                                               {"layout-3",
                                                "bec631bd361287f6",
                                                {4, 5, 4, 17, 5, 4},
                                                "25 50 75 100 -> 125\n3 7 20 96 -> 24\n1 3 4 6 -> 24\n"},
                                               {"layout-3-keep-none",
                                                "09c2f67991ae78be",
                                                {3, 3, 2, 0, 2144, 2048},
                                                "5 1 2 8 -> 4\n8 2 1 5 -> 9\n8 2 1 5 -> 9\n"}}) {
    const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/" + saved.name;
    const Table table = or_throw(Table::open(stem + ".db", Validation::full));
    CHECK(table.digest() == saved.digest);
    CHECK(or_throw(parse_rules(test::read_file(stem + ".ini"))) == table.rules());
    const Verification verified = verify(table, std::nullopt, {});
    CHECK(verified.problems.empty());
    CHECK((verified.totals == saved.totals));
    CHECK(test::run({"deal", "--db", stem + ".db", "--seed", "2030-01-01", "--count", "3"}).out ==
          saved.deals);
    CHECK(test::run({"stats", "--db", stem + ".db"}).status == 0);
  }
}

TEST_CASE("a saved table of layout 2 keeps its solutions, ranks and fewest cards") {
  const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/layout-2";
  const Table table = or_throw(Table::open(stem + ".db"));
  const Hand hand = *Hand::in_order({1, 4, 4});
  const Puzzle puzzle = or_throw(table.lookup(hand, 9));
  CHECK(puzzle.solutions.front() == "11-sqrt(4)");
  CHECK((puzzle.solution_count == 8 && puzzle.difficulty == 642 && puzzle.fewest_cards == 2));
  CHECK(or_throw(check(table, hand, 9, "sqrt(1+4!)+4")).rank == 8);

  const Table marks = or_throw(Table::open(stem + "-keep-none.db"));
  CHECK(or_throw(marks.lookup(*Hand::of({-3, 2, 25}), -75)).fewest_cards == 2);
  CHECK(or_throw(marks.lookup(*Hand::of({25, 25, 25}), 650)).fewest_cards == 3);
  CHECK(!or_throw(marks.lookup(*Hand::of({25, 25, 25}), 850)).solvable);
}

TEST_CASE("saved tables keep canonical version 3, their limit on brackets and their precedence") {
  const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/layout-2-";
  const Table brackets = or_throw(Table::open(stem + "brackets.db"));
  for (const char* same : {"1*(3-2)+9", "1*(3-2+9)"})
    CHECK(or_throw(check(brackets, *Hand::of({1, 2, 3, 9}), 10, same)).rank == 3);
  CHECK(or_throw(check(brackets, *Hand::of({1, 2, 3, 4}), 24, "(1+3)*(2+4)")).detail ==
        Detail::too_many_brackets);

  const Table calculator = or_throw(Table::open(stem + "left-to-right.db"));
  const Hand hand = *Hand::in_order({2, 3, 2, 0});
  CHECK(or_throw(calculator.lookup(hand, 10)).solutions == std::vector<std::string>{"(2+3)*2+0"});
  CHECK(or_throw(check(calculator, hand, 10, "2+3*2+0")).rank == 1);
}

TEST_CASE("a saved pack keeps its numbers, solutions and figures") {
  const std::string stem = MAKE24_SOURCE_DIR "/tests/table/saved/layout-3";
  const Table pack = or_throw(Table::open(stem + ".db"));
  CHECK(pack.pack_size() == 5);
  const Puzzle third = or_throw(pack.lookup_number(3));
  CHECK(third.solutions == std::vector<std::string>{"20+7-3", "96/(7-3)"});
  CHECK((third.target == 24 && third.difficulty == 1174 && third.fewest_cards == 3));
  CHECK_FALSE(or_throw(pack.lookup_number(2)).solvable);
  const Hand twice = *Hand::of({25, 50, 75, 100});
  CHECK(or_throw(pack.lookup(twice, 5000)).number == 4);
  CHECK(pack.lookup(twice, 250).error().code == ErrorCode::outside_rules);

  const Puzzle bare = or_throw(or_throw(Table::open(stem + "-keep-none.db")).lookup_number(3));
  CHECK((to_string(bare.hand) == "5 1 2 8" && bare.solvable && bare.solutions.empty()));
}
