// What a game does with the puzzles that it deals: checking them, one a day, and saving progress.
#include <set>
#include <string>

#include "deal_options.hpp"
#include "make24/make24.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace make24;

namespace {

std::vector<Puzzle> taken(const Game& game, const std::vector<RuleText>& settings, std::size_t count) {
  return *Dealer::create(game, options_of(settings))->take(count);
}

std::size_t different(const std::vector<Puzzle>& puzzles) {
  std::set<std::pair<Hand, int>> seen;
  for (const Puzzle& puzzle : puzzles) seen.emplace(puzzle.hand, puzzle.target);
  return seen.size();
}

}  // namespace

TEST_CASE("every call takes a dealt puzzle, with its own target and its cards as they fell") {
  const Game game = *Game::from_preset("krypto");
  int shuffled = 0;
  for (const Puzzle& puzzle : taken(game, {{"seed", "k"}}, 8)) {
    CHECK(check(game, puzzle, puzzle.solutions.at(0))->correct);
    CHECK(*game.lookup(puzzle) == puzzle);
    CHECK(*game.solve(puzzle) == puzzle);
    CHECK(game.nearest(puzzle)->value().value == puzzle.target);
    CHECK(*game.reachable_targets(puzzle, puzzle.target, puzzle.target) == std::vector{puzzle.target});

    Round round = *Round::start(game, puzzle);
    const std::vector<DealtCard> cards = fall(game.rules(), puzzle.hand, "k");
    for (std::size_t slot = 0; slot < cards.size(); ++slot) CHECK(round.value(slot) == cards[slot].value);
    shuffled += puzzle.fallen != puzzle.hand ? 1 : 0;
    REQUIRE(round.follow(*hint(game, puzzle)));
    while (!round.won()) REQUIRE(round.follow(*round.hint()));
  }
  CHECK(shuffled > 4);
}

TEST_CASE("24 is not assumed where a game has several targets") {
  const Rules range = test::rules_of({{"target", "1-100"}});
  CHECK(*default_target(range) == 24);
  CHECK(!only_target(range));
  CHECK(*only_target(*preset_rules("train")) == 10);
  CHECK(!default_target(*preset_rules("krypto")));

  const std::string answer = "(5-(8-5))*1*5";
  const auto krypto = [](const char* command, std::vector<std::string> words, const std::string& input = "") {
    words.insert(words.begin(), {command, "--live", "--preset", "krypto"});
    return test::run(words, input);
  };
  for (const test::Finished& refused :
       {krypto("check", {"1 5 5 5 8", answer}), krypto("check", {"--file", "-"}, "1 5 5 5 8: " + answer),
        krypto("hint", {"1 5 5 5 8"}), krypto("hint", {"--file", "-"}, "1 5 5 5 8"),
        krypto("solve", {"1 5 5 5 8"})}) {
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK(refused.err.find("--target") != std::string::npos);
  }
  CHECK(krypto("check", {"1 5 5 5 8 -> 10", answer}).status == 0);
  CHECK(krypto("check", {"--target", "10", "1 5 5 5 8", answer}).status == 0);
  CHECK(krypto("hint", {"--json", "1 5 5 5 8 -> 10"}).out.starts_with(R"({"target":10,"solvable":true)"));

  const test::Folder folder;
  const std::string table =
      test::generate(folder / "t.db", test::rules_of({{"cards", "2"}, {"target", "10,24"}}));
  CHECK(test::run({"check", "--db", table, "4 6", "4+6"}).status == 2);
  CHECK(test::run({"solve", "--db", table, "4 6"}).status == 0);
}

TEST_CASE("no daily puzzle comes twice within as many days as the pool has puzzles") {
  const Game classic(*builtin_table());
  const std::vector<Puzzle> days = taken(classic, {{"day", "2027-01-01"}}, 1362 + 400);
  CHECK(different({days.begin(), days.begin() + 1362}) == 1362);
  CHECK(different({days.begin() + 400, days.end()}) == 1362);
  CHECK(taken(classic, {{"day", "2027-07-20"}}, 1).front() == days[200]);
  CHECK(taken(classic, {{"day", "2027-01-01"}, {"skip", "200"}}, 1).front() == days[200]);
  CHECK(taken(*Game::from_preset("classic"), {{"day", "2027-07-20"}}, 1).front().hand == days[200].hand);
  CHECK(taken(classic, {{"day", "2027-07-20"}, {"seed", "mine"}}, 1).front() != days[200]);
  CHECK(different(taken(classic, {{"day", "9999-12-31"}, {"needs-fractions", "yes"}}, 16)) == 16);
  CHECK(different(taken(classic, {{"day", "2027-01-01"}, {"unsolvable-share", "0.5"}}, 458)) == 458);
  CHECK(different(taken(classic, {{"day", "2027-01-01"}, {"min-solutions", "11"}}, 3)) == 1);
  CHECK(Dealer::create(classic, options_of({{"day", "2027-01-01"}, {"min-solutions", "12"}})).error().code ==
        ErrorCode::empty_pool);

  const Game targets(test::table_of(test::rules_of({{"cards", "2"}, {"target", "1-12"}})));
  const std::size_t solvable = list_puzzles(targets, options_of({{"solvable", "yes"}}))->size();
  CHECK(different(taken(targets, {{"day", "2027-01-01"}}, solvable)) == solvable);

  // Its pool is too large to list.
  const Game countdown = *Game::from_preset("countdown");
  const std::vector<Puzzle> week = taken(countdown, {{"day", "2028-02-27"}}, 4);
  CHECK(different(week) == 4);
  CHECK(taken(countdown, {{"day", "2028-03-01"}}, 1).front() == week[3]);
}

// The hands come from a separate program written from the specification of the sequence.
TEST_CASE("the program deals the published daily puzzles, and refuses a day that is none") {
  CHECK(test::run({"deal", "--day", "2027-07-20", "--count", "3"}).out == "2 6 9 12\n1 2 3 9\n1 3 3 12\n");
  for (const char* day : {"2027-02-29", "2027-13-01", "2027-7-20", "20/07/2027", "0000-01-01", "today", ""})
    CHECK(test::run({"deal", "--day", day}).err.find("is not a date such as") != std::string::npos);
}

TEST_CASE("a solution's key is the same with a table, without one, and under wider rules") {
  const Table table = *builtin_table();
  const Game classic(table);
  const Game powers = *Game::from_preset("powers");
  REQUIRE(table.scan(24, true, [&](const Puzzle& puzzle) {
    std::set<std::string> keys;
    for (const std::string& solution : puzzle.solutions) {
      const std::string key = check(classic, puzzle, solution)->solution_key;
      if (!keys.insert(key).second || key != check(powers, puzzle, solution)->solution_key) FAIL(solution);
    }
    return true;
  }));
  const auto key = [&](const char* answer) {
    return check(classic, *Hand::of({1, 2, 3, 4}), 24, answer)->solution_key;
  };
  CHECK(key("4*3*2*1") == key("2*3=6, 6*4=24, 24/1=24"));
  CHECK(key("1+2+3+4").empty());
  // Games have saved these.
  CHECK(check(classic, *Hand::of({3, 3, 8, 8}), 24, "8/(3-8/3)")->solution_key == "k414677652448043473");
  CHECK(check(classic, *Hand::of({1, 1, 1, 1}), 24, "no solution")->solution_key == "none");
}

TEST_CASE("the natural share of unsolvable puzzles holds beside a filter on solutions") {
  int unsolvable = 0;
  for (const Puzzle& puzzle :
       taken(Game(*builtin_table()), {{"unsolvable-share", "natural"}, {"level", "hard"}}, 1820)) {
    if (puzzle.solvable && puzzle.level != Level::hard) FAIL(to_string(puzzle.hand));
    unsolvable += puzzle.solvable ? 0 : 1;
  }
  CHECK(unsolvable == 458);
}

TEST_CASE("a most number of solutions leaves out the unsolvable, unless they are asked for") {
  const auto listed = [](const std::vector<RuleText>& settings) {
    return list_puzzles(Game(*builtin_table()), options_of(settings))->size();
  };
  CHECK(listed({{"max-solutions", "1"}}) == 515);
  CHECK(listed({{"max-solutions", "0"}}) == 458);
  CHECK(listed({{"max-solutions", "1"}, {"solvable", "no"}}) == 458);
  CHECK(listed({{"max-solutions", "1"}, {"min-solutions", "0"}}) == 515 + 458);
}

TEST_CASE("dealing takes a range of targets and a least card, with a table or without") {
  const Rules rules = test::rules_of({{"cards", "2"}, {"target", "1-12,20-30"}});
  const Game table = test::table_of(rules);
  const std::vector<RuleText> settings{{"target", "11-21"}, {"min-card", "3"}, {"solvable", "yes"}};
  std::set<std::pair<Hand, int>> expected;
  for (int a = 3; a <= 13; ++a)
    for (int b = a; b <= 13; ++b)
      for (const int target : {11, 12, 20, 21})
        if (a + b == target || a * b == target) expected.emplace(*Hand::of({a, b}), target);
  CHECK(list_puzzles(table, options_of(settings))->size() == expected.size());
  for (const RuleText& order : std::vector<RuleText>{{"seed", "s"}, {"day", "2027-01-01"}}) {
    std::vector<RuleText> ordered = settings;
    ordered.push_back(order);
    std::set<std::pair<Hand, int>> dealt;
    for (const Puzzle& puzzle : taken(table, ordered, expected.size()))
      dealt.emplace(puzzle.hand, puzzle.target);
    CHECK(dealt == expected);
  }
  CHECK(Dealer::create(table, options_of({{"target", "13-19"}})).error().code == ErrorCode::outside_rules);

  const std::vector<RuleText> mixed{{"target", "21-25"}, {"min-card", "5"}, {"unsolvable-share", "0.5"}};
  const std::vector<Puzzle> stored = taken(table, mixed, 20);
  const std::vector<Puzzle> live = taken(*Game::from_rules(rules), mixed, 20);
  for (std::size_t deal = 0; deal < live.size(); ++deal) {
    CHECK((live[deal].hand[0] >= 5 && live[deal].target >= 21 && live[deal].target <= 25));
    CHECK((live[deal].hand == stored[deal].hand && live[deal].target == stored[deal].target));
  }
}
