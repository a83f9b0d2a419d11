// No list holds one solution twice.
#include <algorithm>
#include <regex>
#include <set>
#include <string>

#include "audit/verify.hpp"
#include "make24/make24.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"
#include "support/solved.hpp"

using namespace make24;

namespace {

// The form of the text once each card 1 that is multiplied in or divided by is struck out of it.
std::string struck_form(std::string text) {
  static const std::regex kOne(R"([*/]1(?![0-9^!])|(^|[-+(])1\*)");
  for (std::string before; before != text;) text = std::regex_replace(before = text, kOne, "$1");
  return reference::read(
             text,
             {.power_limit = kMaxPowerLimit, .algebraic = true, .factorial = kMaxFactorial, .roots = true})
      .value()
      .key;
}

void check_lists(const Rules& rules) {
  INFO(test::rule_file_of(rules));
  for (const Puzzle& puzzle : test::solved(rules)) {
    if (puzzle.solutions.size() < 2 || std::ranges::count(puzzle.hand, 1) == 0) continue;
    std::set<std::string> forms;
    for (const std::string& text : puzzle.solutions)
      if (!forms.insert(struck_form(text)).second) FAIL(text << " repeats another solution");
  }
}

}  // namespace

TEST_CASE("a card 1 that is multiplied in makes no new solution") {
  CHECK(struck_form("1*(3-2+9)") == struck_form("1*(3-2)+9"));
  CHECK(struck_form("10-1*(2-1)") == struck_form("10+1*1-2"));
  check_lists(or_throw(preset_rules("train")));
  check_lists(test::rules_of({{"target", "1,9"}}));
  check_lists(test::rules_of({{"deck", "1x2,4,5,9x2"},
                              {"cards", "5"},
                              {"target", "1-10"},
                              {"order", "fixed"},
                              {"operators", "+-*"}}));
}

TEST_CASE("nor does it under random rules") {
  test::Random random(5);
  for (int round = 0; round < test::rounds(150); ++round) {
    Rules rules = round % 5 == 0 ? test::random_rules(random, 5)
                                 : test::random_house_rules(random, random.between(3, 4));
    rules.keep = Keep::all;
    rules.dedup = Dedup::distinct;
    std::erase_if(rules.deck, [](const DeckCard& card) { return card.value <= 1; });
    rules.deck.insert(rules.deck.begin(), {1, 2});
    if (validate(rules)) check_lists(rules);
  }
}

TEST_CASE("answers that differ only in where a card 1 is multiplied in have one rank") {
  const Game game(test::table_of(test::rules_of({{"deck", "1-3,9"}, {"order", "fixed"}, {"target", "10"}})));
  const auto rank = [&](const char* answer) {
    return or_throw(check(game, *Hand::in_order({1, 3, 2, 9}), 10, answer)).rank.value();
  };
  CHECK(rank("1*(3-2)+9") == rank("1*(3-2+9)"));
  CHECK(rank("1*(3-2)+9") != rank("1+(3-2)*9"));
}

TEST_CASE("a divisor worth 1 is not rewritten into another solution") {
  const Rules rules =
      test::rules_of({{"deck", "3x2,6x2"}, {"order", "fixed"}, {"factorial", "9"}, {"target", "1-12"}});
  CHECK(verify(test::table_of(rules), std::nullopt, {}).problems.empty());
}
