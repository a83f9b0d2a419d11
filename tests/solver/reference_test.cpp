// The solver against the independent one in tests/reference.
#include "reference/reference.hpp"

#include <set>
#include <tuple>

#include "audit/verify.hpp"
#include "make24/check.hpp"
#include "solver/engine.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"
#include "support/solved.hpp"
#include "table/rules/operators.hpp"

using namespace make24;

namespace {

std::string symbols(unsigned operators) {
  std::string text;
  for (std::size_t i = 0; i < kOperatorTable.size(); ++i)
    if ((operators & bit(kOperatorTable[i].op)) != 0) text += reference::kAllOperators.at(i);
  return text;
}

reference::Rules translate(const Rules& rules) {
  return {symbols(rules.operators),
          rules.power_limit,
          rules.fractions,
          rules.negatives,
          rules.use == Use::any,
          rules.dedup == Dedup::algebraic,
          rules.order == Order::fixed,
          rules.aces,
          rules.factorial,
          rules.roots,
          rules.join,
          rules.brackets,
          rules.left_to_right};
}

// Empty unless the solution is made of the puzzle's cards as the rules ask.
std::optional<int> cards_used(const std::string& text, const Puzzle& puzzle, const Rules& rules) {
  return reference::cards_needed(reference::read(text, translate(rules)).value().numbers,
                                 {puzzle.hand.begin(), puzzle.hand.end()}, translate(rules));
}

// Whether taking out some pair of brackets leaves a legal writing with the same form.
bool has_needless_brackets(const std::string& text, reference::Rules rules) {
  rules.algebraic = true;
  const reference::Writing whole = reference::read(text, rules).value();
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(') open.push_back(i);
    if (text[i] != ')') continue;
    const auto bare = reference::read(std::string(text).erase(i, 1).erase(open.back(), 1), rules);
    open.pop_back();
    if (bare && bare->legal && bare->value == whole.value && bare->key == whole.key) return true;
  }
  return false;
}

// Those round a negative card aside. A stored minus has no other way to follow a bracket.
int pairs_as_written(const std::string& text) {
  int pairs = 0;
  for (std::size_t i = 0; i < text.size(); ++i) pairs += text[i] == '(' && text[i + 1] != '-' ? 1 : 0;
  return pairs;
}

void compare_solutions(const Puzzle& puzzle, const reference::Puzzle& expected, const Rules& rules) {
  std::set<std::string> keys;
  for (const std::string& text : puzzle.solutions) {
    INFO(text);
    const reference::Writing writing = reference::read(text, translate(rules)).value();
    REQUIRE(writing.legal);
    REQUIRE((writing.value == reference::Number{puzzle.target}));
    REQUIRE(cards_used(text, puzzle, rules));
    if (rules.brackets) REQUIRE(pairs_as_written(text) <= rules.brackets);
    REQUIRE(keys.insert(writing.key).second);
    REQUIRE(expected.solutions.contains(writing.key));
    // Beside a 0 or 1, brackets can matter to the reader and not to the form.
    if (rules.allowed_operators() == kFourOperators && puzzle.target > 0 && puzzle.hand.sorted()[0] > 0 &&
        rules.aces[0] > 0 && rules.order == Order::any)
      REQUIRE(!has_needless_brackets(text, translate(rules)));
    if (rules.keep == Keep::one) {
      REQUIRE(cards_used(text, puzzle, rules) == expected.fewest_cards);
    } else if (expected.solutions.at(writing.key).plain) {
      REQUIRE(!writing.fractional);
      REQUIRE((!writing.negative || text.find("(-") != std::string::npos));
    }
  }
}

void compare(const Rules& rules) {
  INFO(test::rule_file_of(rules));
  std::vector<int> targets;
  for (const TargetRange& range : rules.targets)
    for (int target = range.first; target <= range.last; ++target) targets.push_back(target);

  std::map<int, reference::Puzzle> of_hand;
  Totals totals;
  for (const Puzzle& puzzle : test::solved(rules)) {
    INFO(to_string(puzzle.hand) << " -> " << puzzle.target);
    if (puzzle.target == targets.front()) {
      of_hand = reference::solve({puzzle.hand.begin(), puzzle.hand.end()}, translate(rules), targets);
      ++totals.hands;
    }
    const reference::Puzzle& expected = of_hand.at(puzzle.target);
    REQUIRE(puzzle.solvable == expected.solvable());
    REQUIRE(puzzle.fewest_cards.value_or(0) == expected.fewest_cards);
    const std::size_t most = rules.keep == Keep::all   ? expected.solutions.size()
                             : rules.keep == Keep::one ? 1
                                                       : 0;
    REQUIRE(puzzle.solutions.size() == std::min(expected.solutions.size(), most));
    compare_solutions(puzzle, expected, rules);
    if (rules.keep == Keep::all && puzzle.solvable) {
      REQUIRE(puzzle.solution_count == std::ssize(expected.solutions));
      REQUIRE(puzzle.needs_fractions == expected.needs_fractions);
      REQUIRE(symbols(puzzle.needed_operators.value()) == expected.needed_operators);
    }
    ++totals.puzzles;
    totals.solvable += puzzle.solvable ? 1 : 0;
    totals.solutions += std::ssize(puzzle.solutions);
  }
  for (const std::string& problem : verify(test::table_of(rules), 0, {}).problems) FAIL(problem);
  const Totals dry = solve_all(rules, {2, {}});
  REQUIRE(std::tuple(dry.hands, dry.puzzles, dry.solvable, dry.solutions) ==
          std::tuple(totals.hands, totals.puzzles, totals.solvable, totals.solutions));
}

using RulesMaker = Rules (*)(test::Random&, int cards);

void compare_random(RulesMaker make, std::uint64_t seed, int rounds, int least_cards, int most_cards) {
  test::Random random(seed);
  for (int round = 0; round < test::rounds(rounds); ++round)
    compare(make(random, random.between(least_cards, most_cards)));
}

Rules random_limited_rules(test::Random& random, int cards) {
  Rules rules =
      random.one_in(2) ? test::random_house_rules(random, cards) : test::random_rules(random, cards);
  test::limit_brackets(random, rules);
  return rules;
}

// Gives `check` every expression that would be right with no limit on brackets. Returns how many it refused.
int check_every_tree(const Table& table, const Puzzle& puzzle) {
  const reference::Rules limited = translate(table.rules());
  reference::Rules free = limited;
  free.brackets.reset();
  free.left_to_right = false;
  int refused = 0;
  for (const auto& tree : reference::trees({puzzle.hand.begin(), puzzle.hand.end()}, free, puzzle.target)) {
    INFO(to_string(puzzle.hand) << " -> " << puzzle.target << ": " << tree.text);
    const Verdict verdict = or_throw(check(table, puzzle.hand, puzzle.target, tree.text));
    REQUIRE(verdict.correct == reference::read(tree.text, limited).value().legal);
    refused += verdict.correct ? 0 : 1;
    if (!verdict.correct) continue;
    const std::string& stored = puzzle.solutions.at(static_cast<std::size_t>(verdict.rank.value() - 1));
    REQUIRE(reference::read(stored, limited).value().key == tree.key);
  }
  return refused;
}

}  // namespace

TEST_CASE("every classic hand has exactly the reference solver's solutions") { compare({}); }

TEST_CASE("random rules give the reference solver's table") {
  compare_random(test::random_rules, 1, 400, 2, 4);
}

TEST_CASE("random rules with five cards give the reference solver's table") {
  compare_random(test::random_rules, 2, 20, 5, 5);
}

TEST_CASE("random mixes of the house rules give the reference solver's table") {
  compare_random(test::random_house_rules, 7, 400, 2, 3);
  compare_random(test::random_house_rules, 8, 25, 4, 4);
}

TEST_CASE("many more mixes of the house rules give the reference solver's table (slow)") {
  compare_random(test::random_house_rules, 9, 1000, 2, 3);
  compare_random(test::random_house_rules, 10, 60, 4, 4);
}

TEST_CASE("a limit on brackets, mixed with any other rules, gives the reference solver's table") {
  compare_random(random_limited_rules, 11, 200, 3, 4);
  compare_random(random_limited_rules, 12, 10, 5, 5);
}

TEST_CASE("under a limit on brackets, check accepts just the expressions that obey it, each with its rank") {
  test::Random random(13);
  int refused = 0;
  for (int round = 0; round < test::rounds(60); ++round) {
    Rules rules = random_limited_rules(random, random.between(3, 4));
    rules.keep = Keep::all;
    INFO(test::rule_file_of(rules));
    const Table table = test::table_of(rules);
    for (const Puzzle& puzzle : test::solved(rules)) refused += check_every_tree(table, puzzle);
  }
  CHECK(refused > 0);
}

TEST_CASE("the bitset engine gives the reference solver's table") {
  test::Random random(3);
  for (int round = 0; round < test::rounds(100); ++round) {
    Rules rules = test::random_rules(random, round % 20 == 0 ? 5 : random.between(2, 4));
    rules.operators = kFourOperators;
    rules.fractions = false;
    rules.keep = Keep::one;
    REQUIRE(suits_bitset_engine(rules));
    compare(rules);
  }
}

TEST_CASE("the two engines agree on six cards") {
  test::Random random(4);
  for (const char* deck : {"0,1x2,2,7,25,100", "3x2,8x2,50,75,1000", "1x5,9,200x2"}) {
    Rules rules = test::rules_of(
        {{"deck", deck}, {"cards", "6"}, {"target", "0-130,950-999"}, {"fractions", "no"}, {"keep", "one"}});
    rules.use = random.one_in(2) ? Use::any : Use::all;
    REQUIRE(suits_bitset_engine(rules));
    const std::vector<Puzzle> by_bitsets = test::solved(rules);
    // A far target rules the bitsets out.
    rules.targets.push_back({kMaxTarget, kMaxTarget});
    REQUIRE(!suits_bitset_engine(rules));
    std::vector<Puzzle> general = test::solved(rules);
    std::erase_if(general, [](const Puzzle& puzzle) { return puzzle.target == kMaxTarget; });
    REQUIRE(general.size() == by_bitsets.size());
    for (std::size_t i = 0; i < general.size(); ++i) {
      INFO(to_string(general[i].hand) << " -> " << general[i].target);
      REQUIRE(general[i].solvable == by_bitsets[i].solvable);
      if (!general[i].solvable) continue;
      REQUIRE(cards_used(general[i].solutions.at(0), general[i], rules) ==
              cards_used(by_bitsets[i].solutions.at(0), by_bitsets[i], rules));
    }
  }
}

TEST_CASE("the classic deck with one rule changed gives the reference solver's table (slow)") {
  for (const RuleText& change : std::vector<RuleText>{{"operators", "+-*/^"},
                                                      {"dedup", "algebraic"},
                                                      {"use", "any"},
                                                      {"operators", "-/"},
                                                      {"brackets", "0"},
                                                      {"brackets", "1"},
                                                      {"precedence", "left-to-right"}})
    compare(test::rules_of({change}));
}

TEST_CASE("many more random rules give the reference solver's table (slow)") {
  compare_random(test::random_rules, 5, 1000, 3, 4);
  compare_random(test::random_rules, 6, 30, 5, 5);
  compare(test::rules_of({{"deck", "1x2,2x2,3,7,12"}, {"cards", "6"}}));
}
