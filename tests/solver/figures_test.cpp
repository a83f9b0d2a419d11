// Known right answers, and the solver's limits.
#include <fstream>
#include <map>

#include "base/text.hpp"
#include "cli/rule_flags.hpp"
#include "solver/size.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/solved.hpp"

using namespace make24;
using test::rules_of;

namespace {

Rules preset(const std::string& name) {
  return cli::chosen_rules(cli::Arguments(cli::rule_flags(), {"--preset", name})).rules;
}

std::string totals(const Rules& rules, bool with_solutions = true) {
  const Totals found = solve_all(rules, {2, {}});
  return std::to_string(found.hands) + " " + std::to_string(found.solvable) +
         (with_solutions ? " " + std::to_string(found.solutions) : "");
}

std::string deal_figures(const Rules& rules) {
  std::int64_t all = 0;
  std::int64_t solvable = 0;
  for (const Puzzle& puzzle : test::solved(rules)) {
    all += deals(rules, puzzle.hand);
    solvable += puzzle.solvable ? deals(rules, puzzle.hand) : 0;
  }
  return std::to_string(solvable) + " of " + std::to_string(all);
}

std::vector<std::string> solutions(std::initializer_list<int> cards, int target = 24,
                                   const Rules& rules = {}) {
  return solve_live(rules, *Hand::of(cards), target).solutions;
}

std::string refusal(const Rules& rules) {
  try {
    check_size(rules, count_groups(rules, rules.cards));
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "accepted";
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
  CHECK(totals(rules_of({{"target", "36"}})) == "1820 1270 2418");
  CHECK(totals(rules_of({{"target", "36"}, {"dedup", "algebraic"}})) == "1820 1270 2955");
  CHECK(totals(rules_of({{"target", "60"}})) == "1820 1110 1908");
}

TEST_CASE("deals are weighted as the deck falls") {
  CHECK(deal_figures(preset("classic")) == "217817 of 270725");
  CHECK(deal_figures(preset("one-to-ten")) == "79936 of 91390");
  CHECK(deal_figures(preset("faces-as-ten")) == "201956 of 270725");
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
  CHECK(totals(preset("five-cards"), false) == "6188 6104");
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

TEST_CASE("a live answer is the table's row") {
  for (const Rules& rules :
       {rules_of({{"deck", "1-8x4"}}),
        rules_of({{"deck", "0-4x2"}, {"target", "0-5"}, {"use", "any"}, {"operators", "+-*/^"}}),
        rules_of({{"deck", "1-5x2"}, {"target", "20-30"}, {"keep", "one"}})})
    for (const Puzzle& puzzle : test::solved(rules))
      REQUIRE((solve_live(rules, puzzle.hand, puzzle.target) == puzzle));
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

TEST_CASE("overflow is an error, not an unsolvable puzzle") {
  const Rules rules = rules_of({{"operators", "+-*/^"}, {"power-limit", "1e18"}});
  CHECK_THROWS_WITH(
      solutions({10, 10, 18, 18, 24}, 24, rules),
      "these rules give numbers that do not fit in 64 bits: lower power-limit, or use fewer cards");
  CHECK(!solutions({1000, 1000, 1000, 1000, 1000, 1000}, kMaxTarget).empty());
}

TEST_CASE("a job is taken at each limit of size and refused past it, and every preset is taken") {
  for (const Preset& each : presets()) CHECK(refusal(preset(each.name)) == "accepted");
  const auto edge = [](std::vector<RuleText> changes, const std::string& key, const std::string& within,
                       const std::string& past) {
    changes.push_back({key, within});
    CHECK(refusal(rules_of(changes)) == "accepted");
    changes.back().value = past;
    return refusal(rules_of(changes));
  };
  CHECK(edge({{"cards", "3"}}, "deck", "1-227x3", "1-228x3") ==
        "the job is too large: about 2.001 million hands, and the limit is 2 million. Use fewer cards, or a "
        "deck with fewer values");
  CHECK(edge({{"deck", "1-4"}}, "target", "1-1000000", "0-1000000").find("million targets") !=
        std::string::npos);
  CHECK(edge({}, "target", "1-27472", "1-27473").find("million puzzles") != std::string::npos);
  CHECK(edge({{"cards", "6"}}, "deck", "1-3x998", "1-3x1000").find("deals") != std::string::npos);
  CHECK(edge({{"cards", "6"}}, "target", "24-25", "1-100").find("Set keep to one or none") !=
        std::string::npos);
  Rules countdown = preset("countdown");
  countdown.keep = Keep::all;
  CHECK(refusal(countdown).find("ways to write a solution") != std::string::npos);
}

TEST_CASE("six cards have their known totals (slow)") {
  CHECK(totals(preset("six-cards"), false) == "18564 18554");
}

TEST_CASE("Countdown has its known totals (slow)") {
  Rules rules = preset("countdown");
  CHECK(totals(rules) == "13243 10858746 10858746");
  rules.keep = Keep::none;
  int complete = 0;
  solve_all(rules, {}, [&](const SolvedHands& batch) {
    for (auto first = batch.puzzles.begin(); first != batch.puzzles.end(); first += 899)
      complete += std::all_of(first, first + 899,
                              [](const SolvedHands::Entry& entry) { return entry.facts.solvable; })
                      ? 1
                      : 0;
  });
  CHECK(complete == 1226);
}

TEST_CASE("Krypto has roughly 24 million solutions, and both engines find the same puzzles solvable (slow)") {
  Rules rules = preset("krypto");
  const Totals one = solve_all(rules, {2, {}});
  rules.keep = Keep::all;
  const Totals all = solve_all(rules, {2, {}});
  CHECK(all.solvable == one.solvable);
  CHECK((all.solutions + 500'000) / 1'000'000 == 24);
}
