// The rules `brackets` and `precedence` in the search, the checker and rounds.
#include <algorithm>

#include "make24/deal.hpp"
#include "make24/round.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

const std::string kLeftToRight = "precedence = left-to-right";

std::string judged_under(const std::string& changes, const std::string& hand, int target,
                         const std::string& answer) {
  const Game game = *Game::from_preset("classic", changes);
  const Verdict verdict = *check(game, *parse_hand(hand, game.rules()), target, answer);
  return std::string(verdict.detail ? to_string(*verdict.detail) : to_string(verdict.reason));
}

std::string working_of(const std::string& solution) {
  std::string working;
  for (const Step& step : *steps(solution)) working += to_equation(step) + "\n";
  return working;
}

// Whether some line of moves wins. It asks nothing of the search.
bool can_be_won(Round& round) {
  bool won = round.won();
  for (std::size_t left = 0; left < round.slot_count(); ++left) {
    for (std::size_t right = 0; right < round.slot_count(); ++right) {
      for (const Operator op :
           {Operator::add, Operator::subtract, Operator::multiply, Operator::divide, Operator::join}) {
        if (won || left == right || !round.value(left) || !round.value(right) ||
            !round.merge(left, op, right))
          continue;
        won = can_be_won(round);
        round.undo();
      }
    }
  }
  return won;
}

}  // namespace

TEST_CASE("the search solves the known number of hands under each limit, and its texts obey it as written") {
  const auto [preset, changes, expected] =
      GENERATE(table<std::string, std::string, int>({{"classic", "brackets = 0", 709},
                                                     {"classic", "brackets = 1", 1321},
                                                     {"classic", "brackets = 2", 1362},
                                                     {"classic", kLeftToRight, 1232},
                                                     {"make-ten", "brackets = 0", 439},
                                                     {"make-ten", "brackets = 1", 549},
                                                     {"make-ten", kLeftToRight, 519},
                                                     {"train", "brackets = 0", 4349},
                                                     {"train", "brackets = 1", 5800},
                                                     {"train", kLeftToRight, 4209}}));
  CAPTURE(preset, changes);
  const Game game = *Game::from_preset(preset, changes);
  int solvable = 0;
  std::string wrong;
  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    for (const std::string& text : puzzle.solutions) {
      const bool within = std::count(text.begin(), text.end(), '(') <= game.rules().brackets.value_or(9);
      if (!within || !check(game, puzzle, text)->correct) wrong += text + " ";
      ++solvable;
    }
  }
  CHECK(solvable == expected);
  CHECK(wrong.empty());
}

TEST_CASE("only the brackets that matter count") {
  for (const char* answer : {"(2*3)+4+14", "2*3+(4+14)", "((14+(4+(2*3))))", "2*3=6, 4+14=18, 6+18=24"})
    CHECK(judged_under("brackets = 0", "2 3 4 14", 24, answer) == "correct");
  CHECK(judged_under("brackets = 0", "4 12 2", 24, "4*(12/2)") == "correct");
  CHECK(judged_under("brackets = 0", "-3 -8", 24, "(-3)*(-8)") == "correct");
  for (const char* answer :
       {"(1+2+3)*4", "4(1+2+3)", "1+2=3, 3+3=6, 6*4=24", "4-(1+2+3)", "1/(2*3*4)", "\\frac{1+2+3}{4}"})
    CHECK(judged_under("brackets = 0", "1 2 3 4", 24, answer) == "too_many_brackets");
  CHECK(judged_under("brackets = 1", "1 2 3 4", 24, "((1+2)+3)*4") == "correct");
  CHECK(judged_under("brackets = 1", "1 2 3 4", 24, "(1+3)*(2+4)") == "too_many_brackets");
  CHECK(judged_under("brackets = 1", "1 5 5", 24, "-1+5*5") == "leading_minus");
}

TEST_CASE("from left to right, an answer is read as a calculator reads it") {
  for (const char* answer :
       {"2+3*2+0", "(2+3)*2+0", "2+3=5, 5*2=10, 10+0=10", "2+3=5*2=10+0=10", "2+3*2+0 = 10"})
    CHECK(judged_under(kLeftToRight, "2 3 2 0", 10, answer) == "correct");
  CHECK(judged_under(kLeftToRight, "2 3 2 0", 8, "2+3*2+0") == "wrong_value");
  for (const char* answer : {"2*(2+3)+0", "(2+3)*(2+0)", "2+3=5, 2+0=2, 5*2=10"})
    CHECK(judged_under(kLeftToRight, "2 3 2 0", 10, answer) == "not_left_to_right");
  CHECK(judged_under(kLeftToRight, "1 3 3 8", 24, "1/3=1/3, 1/3+3=10/3, 10/3*8=80/3") == "wrong_value");
  CHECK(judged_under(kLeftToRight, "1 5 6", 24, "-1+5*6") == "leading_minus");

  const Hand hand = *Hand::of({0, 2, 2, 3});
  CHECK(check(*Game::from_preset("classic", kLeftToRight), hand, 10, "2+3*2+0")->solution_key ==
        check(*Game::from_preset("classic"), hand, 10, "2*(2+3)+0")->solution_key);
}

TEST_CASE("a round refuses a move that breaks either rule") {
  const Hand hand = *Hand::of({1, 2, 3, 4});
  Round flat = *Round::start(*Game::from_preset("classic", "brackets = 0"), hand, 24);
  REQUIRE(flat.merge(1, Operator::add, 2));
  CHECK(*flat.stuck());
  CHECK(flat.merge(2, Operator::multiply, 3).error().message ==
        "(2+3)*4 needs too many pairs of brackets: the limit is 0");
  CHECK(flat.merge(3, Operator::subtract, 2, Language::zh).error().message ==
        "4-(2+3) 需要的括号太多：最多 0 对");
  REQUIRE(flat.merge(0, Operator::add, 2));
  CHECK(flat.expression(2) == "1+2+3");
  CHECK((*flat.nearest())->value == 10);

  Round chain = *Round::start(*Game::from_preset("classic", kLeftToRight), hand, 24);
  REQUIRE(chain.merge(0, Operator::add, 2));
  CHECK(!chain.merge(1, Operator::add, 3));
  CHECK(!chain.merge(1, Operator::add, 2));
  CHECK(chain.merge(2, Operator::add, 1));
}

TEST_CASE(
    "after any first move under a limit, a round is stuck just when no moves win, and else its hints win") {
  const std::string changes = GENERATE(as<std::string>(), "brackets = 0", "brackets = 1", kLeftToRight) +
                              "\ndeck = 1x2,3x2,4x2\ntarget = 11\n" +
                              GENERATE("", "use = any\nfractions = no", "order = fixed\njoin = yes");
  CAPTURE(changes);
  const Game live = *Game::from_preset("classic", changes);
  int wins = 0;
  for (const Game& game : {live, Game(test::table_of(live.rules()))}) {
    for (const std::vector<int>& cards : {std::vector{1, 3, 3, 4}, {4, 1, 4, 3}}) {
      const Hand hand = *arrange(game.rules(), cards);
      for (std::size_t move = 0; move < 64; ++move) {
        Round round = *Round::start(game, hand, 11);
        if (!round.merge(move % 4, kOperators[move / 16], move / 4 % 4)) continue;
        const bool open = can_be_won(round);
        REQUIRE(*round.stuck() != open);
        REQUIRE(round.hint()->solvable == open);
        while (open && !round.won()) REQUIRE(round.follow(*round.hint()));
        if (open) REQUIRE(check(game, hand, 11, round.solution())->correct);
        wins += open ? 1 : 0;
      }
    }
  }
  CHECK(wins > 0);
}

TEST_CASE(
    "over a table under a limit, each solution has its rank in steps too, and hints lead to every one") {
  const std::string changes =
      GENERATE(as<std::string>(), "brackets = 0", "brackets = 1", kLeftToRight) + "\ntarget = 6\n" +
      GENERATE("deck = 1-4x2", "deck = 1-4x2\nnegatives = no\nfractions = no",
               "deck = 1-3x2\njoin = yes\nace = 1,11", "deck = 1-3x2\norder = fixed", "deck = -2,-1,0,2,3,5");
  CAPTURE(changes);
  const Game live = *Game::from_preset("classic", changes);
  const Game game = test::table_of(live.rules());
  int solutions = 0;
  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    std::vector<int> found;
    for (const std::string& text : puzzle.solutions) {
      CAPTURE(text);
      const int rank = static_cast<int>(found.size()) + 1;
      // The same steps can be two solutions: those of 3+1+4/2 are those of 4+(3+1)/2.
      const int in_steps = check(game, puzzle, working_of(text))->rank.value();
      REQUIRE(working_of(puzzle.solutions.at(static_cast<std::size_t>(in_steps - 1))) == working_of(text));
      REQUIRE(check(game, puzzle, text)->solution_key == check(live, puzzle, text)->solution_key);

      Round round = *Round::start(game, puzzle);
      while (!round.won()) REQUIRE(round.follow(*round.hint(found)));
      REQUIRE(check(game, puzzle, round.solution())->rank == rank);
      found.push_back(rank);
      ++solutions;
    }
    REQUIRE(!hint(game, puzzle, found)->solvable);
  }
  CHECK(solutions > 0);
}

TEST_CASE("a hint from bare values takes the first for the result so far") {
  const std::vector<Fraction> values{2, 5, 4};
  const auto step = [&](const std::string& changes, int target) {
    return to_string(*hint(*Game::from_preset("classic", changes), values, target)->step);
  };
  CHECK(step(kLeftToRight, 40).starts_with("2*"));
  CHECK(step(kLeftToRight, 22).find('2') == std::string::npos);  // only 5*4+2 works
}
