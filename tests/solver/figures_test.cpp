// Known right answers.
#include <algorithm>
#include <array>
#include <fstream>
#include <map>

#include "make24/make24.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"
#include "support/solved.hpp"
#include "table/base/text.hpp"

using namespace make24;
using test::rules_of;

namespace {

Rules preset(const std::string& name, const std::vector<RuleText>& changes = {}) {
  Rules rules = or_throw(preset_rules(name));
  for (const auto& [key, value] : changes) or_throw(set_rule(rules, key, value));
  return rules;
}

std::string totals(const Rules& rules, bool with_solutions = true) {
  const Totals found = solve_all(rules, {2, {}});
  return std::to_string(found.hands) + " " + std::to_string(found.solvable) +
         (with_solutions ? " " + std::to_string(found.solutions) : "");
}

std::string deal_figures(const Rules& rules) {
  const Totals found = solve_all(rules, {2, {}});
  return std::to_string(found.solvable_deals) + " of " + std::to_string(found.deals);
}

std::string figures(Rules rules) {
  rules.keep = Keep::none;
  return totals(rules, false) + ", " + deal_figures(rules);
}

std::vector<std::string> solutions(std::initializer_list<int> cards, int target = 24,
                                   const Rules& rules = {}) {
  return solve_live(rules, *Hand::in_order(cards), target).solutions;
}

}  // namespace

TEST_CASE("four-card games have their known totals") {
  CHECK(totals(preset("classic")) == "1820 1362 3017");
  CHECK(totals(rules_of({{"dedup", "algebraic"}})) == "1820 1362 4078");
  CHECK(totals(preset("whole-numbers")) == "1820 1346 2914");
  CHECK(totals(rules_of({{"operators", "+-*"}}), false) == "1820 1163");
  CHECK(totals(preset("powers"), false) == "1820 1414");
  for (const char* limit : {"1e6", "1e12", "1e18"})
    CHECK(totals(rules_of({{"operators", "+-*/^"}, {"power-limit", limit}}), false) == "1820 1414");
  CHECK(totals(rules_of({{"use", "any"}}), false) == "1820 1564");
  CHECK(totals(preset("one-to-ten")) == "715 566 1343");
  CHECK(totals(preset("one-to-nine")) == "495 404 995");
  CHECK(totals(preset("faces-as-ten"), false) == "715 566");
  CHECK(totals(preset("make-ten"), false) == "715 552");
  CHECK(totals(rules_of({{"target", "9"}})) == "1820 1540 3731");
  CHECK(totals(rules_of({{"target", "36"}})) == "1820 1270 2418");
  CHECK(totals(rules_of({{"target", "36"}, {"dedup", "algebraic"}})) == "1820 1270 2955");
  CHECK(totals(rules_of({{"target", "60"}})) == "1820 1110 1908");
}

TEST_CASE("deals are weighted as the deck falls") {
  CHECK(deal_figures(preset("classic")) == "217817 of 270725");
  CHECK(deal_figures(preset("one-to-ten")) == "79936 of 91390");
  CHECK(deal_figures(preset("faces-as-ten")) == "201956 of 270725");
}

TEST_CASE("the house rules have their known figures") {
  CHECK(totals(preset("train"), false) == "10000 5878");
  CHECK(totals(preset("train", {{"join", "yes"}}), false) == "10000 6341");
  CHECK(totals(preset("train", {{"operators", "+-*/^"}}), false) == "10000 7008");
  CHECK(figures(preset("train", {{"order", "any"}})) == "715 552, 8147 of 10000");
  CHECK(figures(rules_of({{"order", "fixed"}})) == "28561 13231, 3016744 of 6497400");
  CHECK(figures(preset("ace-eleven")) == "1820 1420, 224870 of 270725");
  CHECK(figures(rules_of({{"ace", "1,14"}})) == "1820 1427, 225957 of 270725");
  CHECK(figures(preset("red-negative")) == "23075 16908, 207243 of 270725");
  CHECK(figures(rules_of({{"factorial", "4"}})) == "1820 1753, 267068 of 270725");
  CHECK(figures(preset("factorial")) == "1820 1769, 267864 of 270725");
  CHECK(figures(rules_of({{"roots", "yes"}})) == "1820 1673, 257823 of 270725");
  CHECK(figures(preset("factorial", {{"roots", "yes"}})) == "1820 1807, 270342 of 270725");
  CHECK(figures(rules_of({{"join", "yes"}})) == "1820 1462, 232102 of 270725");
  CHECK(figures(preset("krypto")) == "93682 2320600, 194400858 of 194810616");

  const std::vector<Puzzle> fours = test::solved(preset("four-fours"));
  CHECK(std::ranges::count(fours, true, &Puzzle::solvable) == 76);
  CHECK(std::ranges::find(fours, false, &Puzzle::solvable)->target == 33);
}

TEST_CASE("limits on brackets have their known figures, under every keep rule") {
  const std::string keep = GENERATE("all", "one", "none");
  const auto under_each_limit = [&](const std::string& name, std::int64_t Totals::*figure) {
    std::vector<std::int64_t> found;
    for (const RuleText& limit : std::vector<RuleText>{
             {"brackets", "0"}, {"brackets", "1"}, {"precedence", "left-to-right"}, {"brackets", "any"}})
      found.push_back(solve_all(preset(name, {limit, {"keep", keep}}), {}).*figure);
    return found;
  };
  using Figures = std::vector<std::int64_t>;
  CHECK(under_each_limit("classic", &Totals::solvable) == Figures{709, 1321, 1232, 1362});
  CHECK(under_each_limit("classic", &Totals::solvable_deals) == Figures{113'729, 210'521, 201'152, 217'817});
  CHECK(under_each_limit("make-ten", &Totals::solvable) == Figures{439, 549, 519, 552});
  CHECK(under_each_limit("train", &Totals::solvable) == Figures{4349, 5800, 4209, 5878});
}

TEST_CASE("three hands of make-ten need two pairs of brackets, so four-equals-ten cannot win them") {
  std::vector<std::string> lost;
  for (const Puzzle& puzzle : test::solved(preset("four-equals-ten")))
    if (!puzzle.solvable && solve_live(preset("make-ten"), puzzle.hand, 10).solvable)
      lost.push_back(to_string(puzzle.hand));
  CHECK(lost == std::vector<std::string>{"1 1 1 4", "1 1 1 6", "1 1 4 9"});
}

TEST_CASE("a limit on brackets that forbids nothing makes no puzzle easier or harder") {
  const std::vector<Puzzle> free = test::solved({});
  auto other = free.begin();
  for (const Puzzle& puzzle : test::solved(rules_of({{"brackets", "2"}}))) {
    INFO(to_string(puzzle.hand));
    // The costs are added up in another order, and so are rounded otherwise.
    REQUIRE(std::abs(puzzle.difficulty.value_or(0) - other->difficulty.value_or(0)) <= 1);
    REQUIRE(puzzle.solution_count == other++->solution_count);
  }
}

TEST_CASE("stored text obeys a limit on brackets as it is written") {
  using Texts = std::vector<std::string>;
  const Rules calculator = rules_of({{"precedence", "left-to-right"}, {"order", "fixed"}});
  CHECK(solutions({2, 3, 2, 0}, 10, calculator).at(0) == "(2+3)*2+0");
  CHECK(solutions({2, 3, 20}, 26, rules_of({{"precedence", "left-to-right"}})) == Texts{"3*2+20"});
  CHECK(solutions({3, 3, 8, 8}, 24, rules_of({{"brackets", "0"}})).empty());
  // With no limit this is 7+(1/3+2/3), which has one fraction fewer.
  CHECK(
      solutions({7, 1, 3, 2, 3}, 8, rules_of({{"brackets", "0"}, {"order", "fixed"}, {"operators", "+/"}})) ==
      Texts{"7+1/3+2/3"});
}

TEST_CASE("a dry run adds up the deals and the levels of the table's puzzles") {
  test::Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = test::random_house_rules(random, 3);
    INFO(test::rule_file_of(rules));
    Totals expected;
    for (const Puzzle& puzzle : test::solved(rules)) {
      expected.deals += deals(rules, puzzle.hand, puzzle.target);
      expected.solvable_deals += puzzle.solvable ? deals(rules, puzzle.hand, puzzle.target) : 0;
      if (puzzle.level) ++expected.by_level.at(static_cast<std::size_t>(*puzzle.level));
    }
    SolveOptions options;
    options.rate = true;
    const Totals found = solve_all(rules, options);
    REQUIRE(found.deals == expected.deals);
    REQUIRE(found.solvable_deals == expected.solvable_deals);
    REQUIRE(found.by_level == expected.by_level);
  }
}

TEST_CASE("classic hands have their known spread and needs") {
  std::vector<int> spread(12);
  std::map<Operator, int> needed;
  for (const Puzzle& puzzle : test::solved({})) {
    ++spread.at(puzzle.solutions.size());
    for (const Operator op : kOperators)
      needed[op] += (puzzle.needed_operators.value_or(0) & bit(op)) != 0 ? 1 : 0;
  }
  CHECK(spread == std::vector{458, 515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1});
  CHECK(solutions({2, 4, 8, 10}).size() == 11);
  CHECK(needed[Operator::divide] == 199);
  CHECK(needed[Operator::add] == 215);
}

TEST_CASE("of the targets 1 to 100, 2 is the most often solvable") {
  std::map<int, int> solvable;
  for (const Puzzle& puzzle : test::solved(rules_of({{"target", "1-100"}, {"keep", "none"}})))
    solvable[puzzle.target] += puzzle.solvable ? 1 : 0;
  CHECK(*std::max_element(solvable.begin(), solvable.end(), [](auto a, auto b) {
    return a.second < b.second;
  }) == std::pair<const int, int>(2, 1758));
  CHECK(totals(rules_of({{"target", "1-100"}}), false) == "1820 92368");
}

TEST_CASE("five cards have their known figures") {
  CHECK(totals(preset("five-cards")) == "6188 6104 86663");
  CHECK(solutions({1, 2, 3, 4, 5}).size() == 45);
  CHECK(solutions({2, 2, 3, 4, 6}).size() == 54);
  CHECK(solutions({2, 4, 6, 8, 10}).size() == 87);
  CHECK(solutions({1, 1, 2, 3, 7}).size() == 11);
  CHECK(!solutions({1, 1, 1, 11, 13}).empty());
}

TEST_CASE("solutions read as a person would write them") {
  using Texts = std::vector<std::string>;
  CHECK(solutions({3, 3, 8, 8}) == Texts{"8/(3-8/3)"});
  CHECK(solutions({1, 5, 12, 13}, 60).back() == "5/(13/12-1)");
  CHECK(solutions({4, 5, 5, 6}) == Texts{"6*4+5-5"});
  CHECK(solutions({1, 2, 3, 4}).at(1) == "4*3*2*1");
  CHECK(solutions({1, 1, 1, 8}) == Texts{"8*(1+1+1)"});
  CHECK(solutions({24, 7}, 24, rules_of({{"use", "any"}})) == Texts{"24"});
  CHECK(solutions({1, 4, 21}, 24, rules_of({{"operators", "-"}})).size() == 1);
}

TEST_CASE("solutions under the house rules read so too") {
  using Texts = std::vector<std::string>;
  CHECK(solutions({1, 1, 9, 9}, 10, preset("train")) == Texts{"(1+1/9)*9"});
  CHECK(solutions({1, 2, 3, 4}, 10, preset("train")) == Texts{"1+2+3+4", "1*2*3+4"});
  CHECK(solutions({9, 9, 1, 1}, 10, preset("train")).empty());
  CHECK(solutions({1, 1, 1, 1}, 24, preset("factorial")) == Texts{"(1+1+1+1)!", "((1+1)*(1+1))!"});
  CHECK(solutions({1, 1, 2, 4}, 24, rules_of({{"join", "yes"}})) == Texts{"24+1-1", "21+4-1"});
  CHECK(solutions({1, 13}, 24, preset("ace-eleven")) == Texts{"13+11"});
  CHECK(solutions({8, 9}, 24, rules_of({{"roots", "yes"}})) == Texts{"8*sqrt(9)"});
  CHECK(solutions({-3, 8}, -24) == Texts{"8*(-3)"});
  CHECK(solutions({-1, -2, -3, -4}).at(0) == "(-1)*(-2)*(-3)*(-4)");
  // A negative step is better than a fraction, as in 12+(-9)/(-6)*8.
  CHECK(solutions({-9, -6, 8, 12}).at(0) == "12+8*(-9)/(-6)");
}

TEST_CASE("where one solution is kept, it is a plain one if that takes no more cards") {
  CHECK(solutions({4, 4, 4, 4}, 24, preset("four-fours")) == std::vector<std::string>{"4*4+4+4"});
  test::Random random(3);
  for (int round = 0; round < 100; ++round) {
    Rules rules = test::random_house_rules(random, random.between(3, 4));
    rules.keep = Keep::one;
    rules.operators |= bit(Operator::add);
    INFO(test::rule_file_of(rules));
    Rules plain = rules;
    plain.operators &= kFourOperators;
    plain.factorial = 0;
    plain.roots = plain.join = false;
    const std::vector<Puzzle> plainly = test::solved(plain);
    auto other = plainly.begin();
    for (const Puzzle& puzzle : test::solved(rules)) {
      if (other++->fewest_cards != puzzle.fewest_cards || !puzzle.solvable) continue;
      const std::string& text = puzzle.solutions.at(0);
      INFO(text);
      REQUIRE(or_throw(check(or_throw(Game::from_rules(plain)), puzzle.hand, puzzle.target, text)).correct);
    }
  }
}

TEST_CASE("no stored text divides by a card worth 1") {
  for (const Puzzle& puzzle : test::solved(rules_of({{"deck", "1-6x2"}, {"cards", "5"}, {"target", "1-4"}})))
    for (const std::string& text : puzzle.solutions) REQUIRE(text.find("/1") == std::string::npos);
}

TEST_CASE("a live answer is the table's row") {
  for (const Rules& rules :
       {rules_of({{"deck", "1-8x4"}}),
        rules_of({{"deck", "0-4x2"}, {"target", "0-5"}, {"use", "any"}, {"operators", "+-*/^"}}),
        rules_of({{"deck", "-2,1-4x2,8"}}), rules_of({{"deck", "1-4x2"}, {"target", "-1,24"}}),
        rules_of({{"deck", "1-5x2"}, {"target", "20-30"}, {"keep", "one"}})})
    for (const Puzzle& puzzle : test::solved(rules))
      REQUIRE((solve_live(rules, puzzle.hand, puzzle.target) == puzzle));
}

TEST_CASE("a live answer is the table's row under the house rules too") {
  test::Random random(2);
  for (int round = 0; round < 60; ++round) {
    const Rules rules = test::random_house_rules(random, random.between(3, 4));
    INFO(test::rule_file_of(rules));
    const std::vector<Puzzle> puzzles = test::solved(rules);
    for (int drawn = 0; drawn < 5; ++drawn) {
      const Puzzle puzzle = random.among(puzzles);
      INFO(to_string(puzzle.hand) << " -> " << puzzle.target);
      const Puzzle live = solve_live(rules, puzzle.hand, puzzle.target);
      REQUIRE((live == puzzle));
    }
  }
}

TEST_CASE("each hand's count is the published one") {
  std::ifstream file(MAKE24_SOURCE_DIR "/../shared/reference/solutions-24.tsv");
  if (!file) {
    WARN("SKIPPED: ../shared/reference/solutions-24.tsv is absent");
    return;
  }
  std::map<std::string, std::int64_t> published;
  for (std::string line; std::getline(file, line);)
    published[std::string(split(line, '\t')[0])] = parse_digits(split(line, '\t')[1]).value();
  std::map<std::string, std::int64_t> ours;
  for (const Puzzle& puzzle : test::solved(rules_of({{"deck", "0-13x4"}})))
    if (puzzle.solvable) ours[to_string(puzzle.hand)] = std::ssize(puzzle.solutions);
  CHECK(ours == published);
}

TEST_CASE("the million six-digit tickets have their known total") {
  CHECK(totals(preset("train", {{"cards", "6"}, {"target", "100"}, {"keep", "none"}})) == "1000000 716270 0");
}

TEST_CASE("six cards have their known totals (slow)") {
  CHECK(totals(preset("six-cards")) == "18564 18554 2901038");
}

TEST_CASE("Countdown has its known totals (slow)") {
  CHECK(totals(preset("countdown")) == "13243 10858746 10858746");
  int complete = 0;
  std::array<std::int64_t, 5> by_large_tiles{};
  std::array<std::int64_t, 7> by_fewest{};
  std::array<std::int64_t, 3> by_distance{};
  // The nearest number may lie outside 101-999.
  solve_all(preset("countdown", {{"keep", "none"}, {"target", "98-1002"}}), {},
            [&](const SolvedHands& solved) {
              for (std::size_t i = 0; i < solved.hands.size(); ++i) {
                const std::uint8_t* const fewest = solved.fewest_cards_of(i).data() + 3;
                std::int64_t solvable = 0;
                for (int place = 0; place < 899; ++place) {
                  ++by_fewest[fewest[place]];
                  int distance = 0;
                  while (distance <= 3 && fewest[place - distance] == 0 && fewest[place + distance] == 0)
                    ++distance;
                  if (distance <= 3) ++(distance == 0 ? solvable : by_distance[distance - 1]);
                }
                complete += solvable == 899 ? 1 : 0;
                by_large_tiles.at(static_cast<std::size_t>(
                    std::ranges::count_if(solved.hands[i], [](int tile) { return tile > 10; }))) += solvable;
              }
            });
  CHECK(complete == 1226);
  CHECK(by_distance == std::array<std::int64_t, 3>{744'561, 100'767, 36'158});
  CHECK(by_large_tiles == std::array<std::int64_t, 5>{1'963'726, 4'966'076, 3'192'103, 693'131, 43'710});
  CHECK(by_fewest ==
        std::array<std::int64_t, 7>{1'046'711, 0, 57'482, 700'961, 3'144'019, 4'597'226, 2'359'058});
}

TEST_CASE(
    "Krypto has its known number of solutions, and both engines find the same puzzles solvable (slow)") {
  CHECK(totals(preset("krypto", {{"keep", "all"}})) == "93682 2320600 21808711");
}
