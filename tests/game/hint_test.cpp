#include "make24/hint.hpp"

#include "make24/deal.hpp"
#include "play/game/drawing.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "table/rules/operators.hpp"

using namespace make24;

namespace {

std::string next_step(const std::string& values, const Rules& rules = {}, int target = 24) {
  const auto found = hint(*Game::from_rules(rules), *parse_values(values, rules), target);
  if (!found) return found.error().code == ErrorCode::too_large ? "too large" : "error";
  return found->step ? to_string(*found->step) : found->solvable ? "done" : "unsolvable";
}

// Takes the hints to the end, and says whether they were all legal steps that led to the target.
bool hints_win(const Rules& rules, std::vector<Fraction> values, int target, bool& used_fraction) {
  for (Hint found = *hint(*Game::from_rules(rules), values, target); found.step;
       found = *hint(*Game::from_rules(rules), values, target)) {
    const Step step = *found.step;
    const Outcome outcome =
        apply(step.op, values[found.left_index], values[found.right_index], rules.power_limit);
    if (found.left_index == found.right_index || !rules.allows(step.op) || !outcome ||
        outcome.value != step.result || !allows_value(rules, step.result))
      return false;
    used_fraction = used_fraction || !step.result.is_whole();
    values[found.left_index] = step.result;
    values.erase(values.begin() + static_cast<std::ptrdiff_t>(found.right_index));
  }
  return std::count(values.begin(), values.end(), target) > 0 &&
         (values.size() == 1 || rules.use == Use::any);
}

std::string equations(const std::string& solution, Notation notation = Notation::ascii) {
  std::string text;
  for (const Step& step : *steps(solution)) text += to_equation(step, notation) + "; ";
  return text;
}

}  // namespace

TEST_CASE("a hint gives a next step from the values that remain") {
  CHECK(next_step("3 3 8 8") == "8/3");
  CHECK(next_step("8 1/3") == "8/(1/3)");
  CHECK(next_step("［－３，－８］") == "-3*(-8)");
  CHECK(next_step("K♠ J♦") == "13+11");
  CHECK(next_step("0.5, 48") == "(1/2)*48");
  CHECK(next_step("24") == "done");
  CHECK(next_step("25") == "unsolvable");
  CHECK(next_step("24 5") == "unsolvable");
  CHECK(next_step("") == "error");
  CHECK(next_step("1 2 3 4 5 6 7 8 9 10") == "error");
  for (const char* text : {"8 1/0", "8 banana", "1 / 3"}) CHECK(!parse_values(text, {}));

  const Rules any = test::rules_of({{"use", "any"}});
  CHECK(next_step("24 5", any) == "done");
  CHECK(next_step("7 7 4 6", any) == "4*6");
}

TEST_CASE("a hint knows the house rules") {
  const Rules fixed = test::rules_of({{"order", "fixed"}});
  CHECK(next_step("48 2", fixed) == "48/2");
  CHECK(next_step("2 48", fixed) == "unsolvable");
  CHECK(next_step("1 13", test::rules_of({{"ace", "1,11"}})) == "11+13");
  CHECK(next_step("4", test::rules_of({{"factorial", "4"}})) == "4!");
  CHECK(next_step("4", test::rules_of({{"factorial", "3"}})) == "unsolvable");
  CHECK(next_step("576", test::rules_of({{"roots", "yes"}})) == "sqrt(576)");
  const Rules join = test::rules_of({{"join", "yes"}});
  CHECK(next_step("4 2", join) == "2||4");
  CHECK(next_step("0 5", join, 5) == "0+5");
  CHECK(next_step("2 4 2", join, 12).find("||") ==
        std::string::npos);  // 24/2 would join what may be a result
}

TEST_CASE("the hint for a whole hand is the first step of its easiest solution that is not yet found") {
  const Game game(*builtin_table());
  const std::vector<Fraction> hand{11, 12, 12, 13};
  CHECK(to_string(*hint(game, hand, 24)->step) == "13+11");
  CHECK(to_string(*hint(game, hand, 24, std::vector{1})->step) == "13*12");
  CHECK(!hint(game, hand, 24, std::vector{2, 1})->solvable);
  CHECK(hint(game, std::vector<Fraction>{4, 6}, 24, std::vector{1}).error().code == ErrorCode::bad_input);

  for (const Puzzle& puzzle : *list_puzzles(game, {})) {
    const Hint next = *hint(game, std::vector<Fraction>(puzzle.hand.begin(), puzzle.hand.end()), 24);
    REQUIRE(next.solvable == puzzle.solvable);
    if (next.solvable) REQUIRE(to_string(*next.step) == to_string(steps(puzzle.solutions[0])->front()));
  }
}

TEST_CASE("a table's hint refuses positions that its game cannot have") {
  const Table table = *builtin_table();
  CHECK(hint(table, std::vector<Fraction>{4, 6}, 24)->solvable);
  CHECK(hint(table, std::vector<Fraction>{4, 6}, 10).error().code == ErrorCode::outside_rules);
  CHECK(hint(table, std::vector<Fraction>{1, 1, 1, 4, 6}, 24).error().code == ErrorCode::outside_rules);
}

TEST_CASE("hints win every solvable classic hand, with fractions only where they are needed") {
  const Table table = *builtin_table();
  int wins = 0;
  REQUIRE(table.scan(24, false, [&](const Puzzle& puzzle) {
    CAPTURE(to_string(puzzle.hand));
    bool fraction = false;
    const bool won = hints_win(table.rules(), {puzzle.hand.begin(), puzzle.hand.end()}, 24, fraction);
    REQUIRE(won == puzzle.solvable);
    REQUIRE(fraction == puzzle.needs_fractions.value_or(false));
    wins += won ? 1 : 0;
    return true;
  }));
  CHECK(wins == 1362);
}

TEST_CASE("the search agrees with the reference solver under random rules") {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    Rules rules;
    rules.operators = static_cast<unsigned>(1 + random.below(31));
    rules.power_limit = 1000;
    rules.fractions = random.below(2) == 0;
    rules.negatives = random.below(2) == 0;
    rules.use = random.below(2) == 0 ? Use::any : Use::all;
    reference::Rules same{"", rules.power_limit, rules.fractions, rules.negatives, rules.use == Use::any};
    for (const Operator op : kOperators)
      if (rules.allows(op)) same.operators += symbol(op);
    std::vector<int> cards(2 + random.below(3));
    for (int& card : cards) card = static_cast<int>(random.below(10));
    const std::vector<Fraction> values(cards.begin(), cards.end());

    for (const auto& entry : reference::solve(cards, same, {0, 1, 2, 7, 8, 9, 10, 24})) {
      const int target = entry.first;
      CAPTURE(round, cards, target);
      bool fraction = false;
      REQUIRE(*reachable(rules, values, target) == entry.second.solvable());
      REQUIRE(hints_win(rules, values, target, fraction) == entry.second.solvable());
    }
  }
}

TEST_CASE("a search with too many values says so (slow)") {
  const Rules wild = test::rules_of({{"operators", "+-*/^"}, {"factorial", "13"}, {"roots", "yes"}});
  const std::vector<Fraction> cards{1, 3, 4, 9, 11, 13};
  CHECK(*reachable(wild, cards, 24));
  CHECK(reachable(wild, cards, 987654321).error().code == ErrorCode::too_large);
}

TEST_CASE("the search handles five and six cards") {
  CHECK(*reachable({}, std::vector<Fraction>{1, 1, 1, 11, 13}, 24));
  CHECK(!*reachable({}, std::vector<Fraction>{1, 1, 1, 1, 1, 1}, 24));
  CHECK(*reachable(*preset_rules("powers"), std::vector<Fraction>{1, 2, 9, 10, 10, 11}, 1));
  const Rules countdown = test::rules_of({{"use", "any"}, {"fractions", "no"}, {"negatives", "no"}});
  bool fraction = false;
  CHECK(hints_win(countdown, {3, 6, 25, 50, 75, 100}, 952, fraction));
}

TEST_CASE("overflow is never passed off as unsolvable") {
  const std::string big = "1000000000000 ";
  // The first step overflows, and too many steps remain to rule a route out.
  CHECK(next_step(big + big + big + big, test::rules_of({{"operators", "*"}}), 1) == "too large");
  CHECK(next_step(big + big + big + big, {}, 1) != "too large");
  CHECK(next_step(big + big) == "unsolvable");
  CHECK(next_step(big + big + "7") == "unsolvable");
  // (a*b)/c is 24 here, a*b does not fit, and every other order needs a fraction.
  CHECK(next_step("8000000056 6000000033 2000000025000000077", test::rules_of({{"fractions", "no"}})) ==
        "too large");

  const Rules powers = test::rules_of({{"operators", "+-*/^"}, {"power-limit", "1e18"}});
  int solvable = 0;
  for (const Hand& hand : *builtin_table()->hands())
    solvable += *reachable(powers, std::vector<Fraction>(hand.begin(), hand.end()), 24) ? 1 : 0;
  CHECK(solvable == 1414);
}

TEST_CASE("a solution is shown as steps and in each notation") {
  CHECK(equations("8/(3-8/3)") == "8/3 = 8/3; 3-(8/3) = 1/3; 8/(1/3) = 24; ");
  CHECK(equations("-1+5*5") == "5*5 = 25; -1+25 = 24; ");
  CHECK(equations("-(1-25)") == "1-25 = -24; 0-(-24) = 24; ");
  CHECK(equations("1/2", Notation::latex) == "1 \\div 2 = \\frac{1}{2}; ");
  CHECK(equations("24").empty());
  CHECK(steps("1/0").error().code == ErrorCode::bad_input);
  CHECK(steps("99^99").error().code == ErrorCode::too_large);
  CHECK(*reprint("8/(3-8/3)", Notation::unicode) == "8 ÷ (3 − 8 ÷ 3)");
  CHECK(*reprint("5^(13-11)-1", Notation::latex) == "5^{13 - 11} - 1");
  CHECK(*reprint("((1×2))×3", Notation::ascii) == "1*2*3");
  CHECK(!reprint("1+", Notation::ascii));
}
