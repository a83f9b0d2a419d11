// The solver against the independent one in tests/reference.
#include "reference/reference.hpp"

#include <set>

#include "solver/engine.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/solved.hpp"

using namespace make24;

namespace {

std::string symbols(unsigned operators) {
  std::string text;
  for (const Operator op : kOperators)
    if ((operators & bit(op)) != 0) text += symbol(op);
  return text;
}

reference::Rules translate(const Rules& rules) {
  return {symbols(rules.operators), rules.power_limit,     rules.fractions,
          rules.negatives,          rules.use == Use::any, rules.dedup == Dedup::algebraic};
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

void compare_solutions(const Puzzle& puzzle, const reference::Puzzle& expected, const Rules& rules) {
  std::set<std::string> keys;
  for (const std::string& text : puzzle.solutions) {
    INFO(text);
    const reference::Writing writing = reference::read(text, translate(rules)).value();
    REQUIRE(writing.legal);
    REQUIRE((writing.value == reference::Number{puzzle.target}));
    REQUIRE(
        std::includes(puzzle.hand.begin(), puzzle.hand.end(), writing.cards.begin(), writing.cards.end()));
    REQUIRE((rules.use == Use::any || writing.cards.size() == puzzle.hand.size()));
    REQUIRE(keys.insert(writing.key).second);
    REQUIRE(expected.solutions.contains(writing.key));
    // Beside a 0 or 1, brackets can matter to the reader and not to the form.
    if (rules.operators == kFourOperators && puzzle.target > 0 && puzzle.hand[0] > 0)
      REQUIRE(!has_needless_brackets(text, translate(rules)));
    if (rules.keep == Keep::one) {
      REQUIRE(std::ssize(writing.cards) == expected.fewest_cards);
    } else if (expected.solutions.at(writing.key).plain) {
      REQUIRE(!(writing.fractional || writing.negative));
    }
  }
}

void compare(const Rules& rules) {
  std::string described;
  for (const auto& [key, value] : describe(rules))
    described.append(key).append(" = ").append(value).append("\n");
  INFO(described);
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
  REQUIRE((solve_all(rules, {2, {}}) == totals));
}

Rules random_rules(test::Random& random, int cards) {
  Rules rules;
  rules.cards = cards;
  do {
    std::string deck;
    for (int values = random.between(1, cards < 5 ? 5 : 3); values > 0; --values) {
      const int value = random.one_in(8) ? random.among<int>({25, 64, 100}) : random.between(0, 9);
      deck += std::to_string(value) + "x" + std::to_string(random.between(1, 3)) + ",";
    }
    REQUIRE(set_rule(rules, "deck", deck));
  } while (!validate(rules));
  const int first = random.among<int>({0, 0, 1, 2, 5, 20, 60});
  rules.targets = {{first, first + random.among<int>({0, 1, 3, 12})}};
  rules.operators = random.one_in(3) ? kFourOperators : static_cast<unsigned>(random.between(1, 31));
  rules.power_limit = random.among<std::int64_t>({1, 30, 1000, 1'000'000});
  rules.fractions = random.one_in(2);
  rules.negatives = random.one_in(2);
  rules.use = random.one_in(3) ? Use::any : Use::all;
  rules.dedup = random.one_in(3) ? Dedup::algebraic : Dedup::distinct;
  rules.keep = random.among<Keep>({Keep::all, Keep::all, Keep::one, Keep::none});
  return rules;
}

void compare_random(std::uint64_t seed, int rounds, int least_cards, int most_cards) {
  test::Random random(seed);
  for (int round = 0; round < rounds; ++round)
    compare(random_rules(random, random.between(least_cards, most_cards)));
}

}  // namespace

TEST_CASE("every classic hand has exactly the reference solver's solutions") { compare({}); }

TEST_CASE("random rules give the reference solver's table") { compare_random(1, 400, 2, 4); }

TEST_CASE("random rules with five cards give the reference solver's table") { compare_random(2, 20, 5, 5); }

TEST_CASE("the bitset engine gives the reference solver's table") {
  test::Random random(3);
  for (int round = 0; round < 100; ++round) {
    Rules rules = random_rules(random, round % 20 == 0 ? 5 : random.between(2, 4));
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
      const auto cards = [&](const Puzzle& puzzle) {
        return reference::read(puzzle.solutions.at(0), translate(rules)).value().cards.size();
      };
      REQUIRE(cards(general[i]) == cards(by_bitsets[i]));
    }
  }
}

TEST_CASE("the classic deck with powers, forms or any subset gives the reference solver's table (slow)") {
  for (const RuleText& change : std::vector<RuleText>{
           {"operators", "+-*/^"}, {"dedup", "algebraic"}, {"use", "any"}, {"operators", "-/"}})
    compare(test::rules_of({change}));
}

TEST_CASE("many more random rules give the reference solver's table (slow)") {
  compare_random(5, 2000, 3, 4);
  compare_random(6, 80, 5, 5);
  compare(test::rules_of({{"deck", "1x2,2x2,3,7,12"}, {"cards", "6"}}));
}
