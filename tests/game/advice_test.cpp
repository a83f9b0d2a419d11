// Hints must never mislead: following them wins, and only a lost position is called lost.
#include <algorithm>

#include "make24/deal.hpp"
#include "make24/round.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

using namespace make24;

namespace {

// Follows hints until the round is won, as a game does. Empty if they give out first.
std::string play_to_win(Round& round, const std::vector<int>& found = {}) {
  for (Hint next = *round.hint(found); next.step && !round.won(); next = *round.hint(found))
    if (!round.follow(next)) return "an illegal hint";
  return round.solution();
}

std::string hinted(const Game& game, const std::vector<Fraction>& values, int target) {
  const Hint next = *hint(game, values, target);
  return next.step ? to_string(*next.step) : next.solvable ? "done" : "unsolvable";
}

// The same from bare values. Whether they end at the target.
bool bare_hints_win(const Game& game, std::vector<Fraction> values, int target) {
  for (Hint next = *hint(game, values, target); next.solvable; next = *hint(game, values, target)) {
    if (!next.step) return true;
    values[next.right_index] = next.step->result;
    const std::size_t end = game.rules().order == Order::fixed ? next.right_index : next.left_index + 1;
    if (next.left_index != next.right_index)
      values.erase(values.begin() + static_cast<int>(next.left_index),
                   values.begin() + static_cast<int>(end));
    if (game.rules().left_to_right && game.rules().order == Order::any)
      std::iter_swap(values.begin(), std::find(values.begin(), values.end(), next.step->result));
  }
  return false;
}

}  // namespace

TEST_CASE("after every first move of train, the table's hint agrees with the search") {
  const Game game(test::table_of(*preset_rules("train")));
  int open = 0;
  std::string misled;
  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    for (std::size_t left = 0; left < 3; ++left) {
      for (const Operator op : {Operator::add, Operator::subtract, Operator::multiply, Operator::divide}) {
        Round round = *Round::start(game, puzzle.hand, 10);
        if (!round.merge(left, op, left + 1)) continue;
        std::vector<Fraction> values;
        for (std::size_t slot = 0; slot < 4; ++slot)
          if (const std::optional<Fraction> value = round.value(slot)) values.push_back(*value);
        const bool reached = *reachable(game.rules(), values, 10);
        if (*round.stuck() == reached || round.hint()->solvable != reached)
          misled += to_string(puzzle.hand) + "; ";
        open += reached ? 1 : 0;
      }
    }
  }
  CHECK(misled.empty());
  CHECK(open > 5878);

  Round round = *Round::start(game, *Hand::in_order({2, 3, 2, 3}), 10);
  REQUIRE(round.merge(2, Operator::add, 3));
  CHECK(play_to_win(round) == "2+3+(2+3)");
}

TEST_CASE("a hint never leads through a win that is already found") {
  const Game game(test::table_of(test::rules_of({{"use", "any"}, {"deck", "2x4,3x4,6x4,12x4"}})));
  CHECK(!hint(game, std::vector<Fraction>{2, 12, 12, 12}, 24, std::vector{1, 2})->solvable);
  int wins = 0;
  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    std::vector<int> found;
    for (Round round = *Round::start(game, puzzle.hand, 24); round.hint(found)->solvable; ++wins) {
      CAPTURE(to_string(puzzle.hand), found);
      const int rank = check(game, puzzle.hand, 24, play_to_win(round, found))->rank.value_or(0);
      REQUIRE(rank > (found.empty() ? 0 : found.back()));
      found.push_back(rank);
      while (round.undo()) continue;
    }
  }
  CHECK(wins > 100);
}

TEST_CASE("a hint from bare values takes a result for no card, and a 1 for either") {
  const Rules joins =
      test::rules_of({{"deck", "1x3,3x3"}, {"factorial", "4"}, {"join", "yes"}, {"target", "16,163"}});
  const Game stored(test::table_of(joins));
  for (const Game& game : {stored, *Game::from_rules(joins)})
    CHECK(hinted(game, {1, 3, 3, 6}, 16).find("||") == std::string::npos);
  CHECK(hinted(stored, {1, 6, 3}, 163) == "unsolvable");
  CHECK(hinted(stored, {13, 3, 1}, 163) == "unsolvable");

  const Rules aces = test::rules_of({{"ace", "11"}, {"cards", "3"}, {"target", "12,22"}});
  const Game dealt(test::table_of(aces));
  for (const Game& game : {dealt, *Game::from_rules(aces)}) CHECK(bare_hints_win(game, {1, 4, 4}, 12));
  CHECK(hinted(dealt, {1, 1}, 22) == "unsolvable");  // one of them is a result
}

TEST_CASE("under any rules, hints win from bare values, and after a move of the player's own") {
  test::Random random(19);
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
        // After 0!, nothing tells the 1 from an ace of another hand.
        if (rules.factorial == 0 || rules.aces.front() <= 1)
          REQUIRE(bare_hints_win(game, {puzzle.hand.begin(), puzzle.hand.end()}, puzzle.target) ==
                  puzzle.solvable);
        Round round = *Round::start(game, puzzle.hand, puzzle.target);
        const auto slot = [&] { return static_cast<std::size_t>(random.between(0, rules.cards - 1)); };
        for (int tries = 0; tries < 20 && round.moves() == 0; ++tries) {
          const std::size_t left = slot();
          const auto op = static_cast<Operator>(random.between(0, static_cast<int>(Operator::join)));
          (void)round.merge(left, op, slot());
        }
        const bool open = !*round.stuck();
        REQUIRE(round.hint()->solvable == open);
        if (!open) continue;
        REQUIRE(check(game, puzzle.hand, puzzle.target, play_to_win(round))->correct);
        ++wins;
      }
    }
  }
  CHECK(wins > 200);
}

TEST_CASE("a search gives a plain solution unless another takes fewer cards") {
  const auto solution = [](const Game& game, const Hand& hand, int target) {
    const std::string text = game.lookup(hand, target)->solutions.at(0);
    CHECK((*game.nearest(hand, target))->solution == text);
    return text;
  };
  const Game fours = *Game::from_preset("four-fours");
  const Game classic = *Game::from_preset("classic");
  const Hand hand = *Hand::of({4, 4, 4, 4});
  for (const int target : *classic.reachable_targets(hand, 0, 100))
    CHECK(check(classic, hand, target, solution(fours, hand, target))->correct);
  CHECK(solution(*Game::from_preset("factorial"), *Hand::of({3, 3, 8, 8}), 24) == "8/(3-8/3)");
  CHECK(solution(*Game::from_preset("factorial", "use = any"), *Hand::of({4, 6}), 24) == "4!");
}

TEST_CASE("a large step is judged alike in steps and in an expression") {
  const Game game = *Game::from_preset("powers", "power-limit = 1e18");
  const Hand hand = *Hand::of({10, 18, 9, 10, 17});
  CHECK(check(game, hand, 90, "10^18*9/10^17")->correct);
  CHECK(check(game, hand, 90,
              "10^18 = 1000000000000000000, 1000000000000000000*9 = 9000000000000000000, "
              "10^17 = 100000000000000000, 9000000000000000000/100000000000000000")
            ->correct);
  CHECK(check(game, hand, 90, "10^18*10/17/9")->reason == Reason::too_long);
  CHECK(check(game, hand, 90, "10^18 = 1000000000000000000, 1000000000000000000*10 = 10000000000000000000")
            ->reason == Reason::too_long);
}

TEST_CASE("without a table, a hint starts on the solution that a table lists first") {
  const Game stored(*builtin_table());
  const Game live = *Game::from_preset("classic");
  int others = 0;
  for (const Puzzle& puzzle : *list_puzzles(stored, {})) {
    if (!puzzle.solvable) continue;
    Round round = *Round::start(stored, puzzle);
    REQUIRE(round.follow(*hint(live, puzzle)));
    others += check(stored, puzzle, play_to_win(round))->rank == 1 ? 0 : 1;
  }
  CHECK(others == 0);
  CHECK(hinted(live, {3, 4, 5, 10}, 24) == "5-3");
}
