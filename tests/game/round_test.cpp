#include "make24/round.hpp"

#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

using namespace make24;

namespace {

Round round_of(const std::string& changes, const std::vector<int>& cards, int target = 24) {
  const Game game = *Game::from_preset("classic", changes);
  return *Round::start(game, *arrange(game.rules(), cards), target);
}

std::string outcome(const Result<Step>& step) { return step ? to_equation(*step) : step.error().message; }

// Takes the hints to the end, and gives the solution that they lead to.
std::string follow_hints(Round& round, const std::vector<int>& found = {}) {
  for (Hint next = *round.hint(found); next.step; next = *round.hint(found)) REQUIRE(round.follow(next));
  return round.solution();
}

}  // namespace

TEST_CASE("a round merges slots, undoes, and knows when it is won or stuck") {
  Round round = round_of("", {3, 3, 8, 8});
  CHECK(outcome(round.merge(0, Operator::multiply, 2)) == "3*8 = 24");
  CHECK(!round.won());
  CHECK(*round.stuck());
  CHECK(!round.hint()->solvable);
  CHECK(round.undo());
  CHECK(!round.undo());

  CHECK(outcome(round.merge(2, Operator::divide, 0)) == "8/3 = 8/3");
  CHECK(!round.value(2));
  CHECK(outcome(round.merge(2, Operator::add, 0)) == "there is no card there");
  CHECK(outcome(round.merge(0, Operator::add, 9)) == "there is no card there");
  CHECK(outcome(round.merge(0, Operator::add, 0)) == "+ needs two different cards");
  CHECK(outcome(round.merge(1, Operator::subtract, 0)) == "3-(8/3) = 1/3");
  CHECK(round.expression(0, Notation::unicode) == "3 − 8 ÷ 3");
  CHECK(!*round.stuck());
  CHECK(follow_hints(round) == "8/(3-8/3)");
  CHECK(round.moves() == 3);
}

TEST_CASE("a round refuses what the rules forbid, and stays as it was") {
  Round whole = round_of("fractions = no\nnegatives = no", {0, 3, 8, 8});
  CHECK(outcome(whole.merge(1, Operator::divide, 2)) ==
        "3/8 gives 3/8, but every step must give a whole number");
  CHECK(outcome(whole.merge(1, Operator::subtract, 2, Language::zh)) == "3-8 得 -5，但每一步都不能是负数");
  CHECK(outcome(whole.merge(1, Operator::divide, 0)) == "3/0 divides by zero");
  CHECK(outcome(whole.merge(1, Operator::power, 2)).starts_with("^ is not allowed"));
  CHECK(outcome(whole.apply(Operator::factorial, 1)).starts_with("! is not allowed"));
  CHECK(outcome(whole.merge(1, Operator::join, 2)) == "cards cannot be joined in this game");
  CHECK(whole.moves() == 0);

  Round fixed = round_of("order = fixed", {8, 1, 3});
  CHECK(outcome(fixed.merge(0, Operator::multiply, 2)).ends_with("only neighbours can be merged"));
  CHECK(outcome(fixed.merge(1, Operator::multiply, 0)).ends_with("choose the left one first"));
  CHECK(outcome(fixed.merge(0, Operator::subtract, 1)) == "8-1 = 7");

  Round some = round_of("order = fixed\nuse = any", {8, 1, 3});
  CHECK(outcome(some.merge(0, Operator::multiply, 2)) == "8*3 = 24");
  CHECK(!some.value(1));
  CHECK(some.won());
}

TEST_CASE("a round gives the nearest value that is still within reach") {
  const Game game = *Game::from_preset("countdown");
  const Hand hand = *Hand::of({1, 3, 7, 10, 25, 50});
  Round round = *Round::start(game, hand, 831);
  CHECK((*round.nearest())->value == 830);
  CHECK(outcome(round.merge(4, Operator::multiply, 5)) == "25*50 = 1250");
  const Nearest nearest = **round.nearest();
  CHECK(nearest.value == 847);
  CHECK(nearest.distance == 16);
  CHECK(nearest.solution.find("25*50") != std::string::npos);
  CHECK(check(game, hand, 831, nearest.solution)->distance == 16);

  Round thirds = round_of("operators = /", {1, 3});
  CHECK((*thirds.nearest())->solution == "3/1");
  REQUIRE(thirds.merge(0, Operator::divide, 1));
  CHECK(!*thirds.nearest());
}

TEST_CASE("a round plays aces, joins cards and takes unary steps") {
  Round round = round_of("ace = 1,11\njoin = yes\nroots = yes\nfactorial = 5", {0, 1, 2, 3});
  CHECK(round.readings(1) == std::vector<Fraction>{1, 11});
  CHECK(!round.play_as(2, 11));
  CHECK(outcome(round.apply(Operator::factorial, 2)) == "2! = 2");
  CHECK(round.moves() == 0);
  CHECK(outcome(round.apply(Operator::root, 2)).ends_with("a square root must come out exactly"));
  CHECK(outcome(round.merge(0, Operator::join, 2)).starts_with("0 and 2 cannot be joined"));
  REQUIRE(round.play_as(1, 11));
  CHECK(outcome(round.merge(1, Operator::join, 2)) == "11||2 = 112");
  CHECK(round.expression(2) == "112");
  CHECK(outcome(round.apply(Operator::factorial, 0)) == "0! = 1");
  CHECK(round.readings(0) == std::vector<Fraction>{1});
  CHECK(outcome(round.merge(0, Operator::join, 3)) == "only cards can be joined, not results");
}

TEST_CASE("a round's hints spell out every classic solution, easiest first") {
  const Game game(*builtin_table());
  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    std::vector<int> found;
    for (const std::string& solution : puzzle.solutions) {
      Round round = *Round::start(game, puzzle.hand, 24);
      REQUIRE(follow_hints(round, found) == solution);
      found.push_back(static_cast<int>(found.size()) + 1);
    }
    REQUIRE(!Round::start(game, puzzle.hand, 24)->hint(found)->solvable);
  }
}

TEST_CASE("after a move of the player's own, hints lead to the easiest solution that is still open") {
  const Game game(*builtin_table());
  const Hand hand = *Hand::of({11, 12, 12, 13});
  const auto rank_after = [&](std::size_t left, Operator op, std::size_t right,
                              const std::vector<int>& found) {
    Round round = *Round::start(game, hand, 24);
    REQUIRE(round.merge(left, op, right));
    return check(game, hand, 24, follow_hints(round, found))->rank;
  };
  CHECK(rank_after(1, Operator::subtract, 2, {}) == 1);
  CHECK(rank_after(1, Operator::subtract, 2, {1}) == std::nullopt);
  CHECK(rank_after(0, Operator::multiply, 1, {}) == 1);  // 11*12/12+13
  CHECK(rank_after(0, Operator::multiply, 1, {1}) == 2);
}

TEST_CASE("hints win every solvable round under any rules") {
  test::Random random(7);
  int wins = 0;
  for (int trial = 0; trial < 150; ++trial) {
    const Rules rules = test::random_house_rules(random, trial % 10 == 0 ? 4 : 3);
    INFO(test::rule_file_of(rules));
    const Game stored(test::table_of(rules));
    const std::vector<Puzzle> puzzles = *list_puzzles(stored, {});
    for (int pick = 0; pick < 10; ++pick) {
      const Puzzle puzzle = random.among(puzzles);
      INFO(to_string(puzzle.hand) << " -> " << puzzle.target);
      for (const Game& game : {stored, *Game::from_rules(rules)}) {
        Round round = *Round::start(game, puzzle.hand, puzzle.target);
        REQUIRE(*round.stuck() != puzzle.solvable);
        const std::string solution = follow_hints(round);
        REQUIRE(round.won() == puzzle.solvable);
        if (!puzzle.solvable) continue;
        const Verdict verdict = *check(game, puzzle.hand, puzzle.target, solution);
        INFO(solution);
        REQUIRE(verdict.correct);
        if (game.table() != nullptr && rules.keep == Keep::all) REQUIRE(verdict.rank == 1);
        ++wins;
      }
    }
  }
  CHECK(wins > 500);
}
