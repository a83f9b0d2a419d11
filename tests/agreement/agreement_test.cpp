// The parts of the product agree with each other under every mix of rules.
#include <algorithm>

#include "audit/verify.hpp"
#include "make24/make24.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

using namespace make24;

namespace {

// An answer that takes every liberty with the cards, whatever the rules allow.
std::string wild_answer(test::Random& random, const Hand& hand) {
  std::vector<std::string> parts;
  for (const int card : hand) {
    const std::string number = std::to_string(card == 1 && random.one_in(4) ? 11 : card);
    if (!parts.empty() && card >= 0 && random.one_in(10)) {
      parts.back() += number;
    } else if (parts.empty() || !random.one_in(10)) {
      parts.push_back(number);
    }
  }
  if (random.one_in(3)) std::swap(parts.front(), parts[random.bits() % parts.size()]);
  const auto dressed = [&](const std::string& part) {
    const std::string closed = "(" + part + ")";
    return random.one_in(4) ? random.among<std::string>(
                                  {"(-" + closed + ")", "(-" + closed + ")", closed + "!", "sqrt" + closed})
                            : closed;
  };
  while (parts.size() > 1) {
    const auto left = parts.begin() + random.between(0, static_cast<int>(parts.size()) - 2);
    const std::string first =
        dressed(*left) + random.among<std::string>({"+", "-", "*", "/", "+", "-", "*", "^"});
    *left = first + dressed(left[1]);
    parts.erase(left + 1);
  }
  return dressed(parts[0]);
}

void check_stored_solutions(const Table& table, const Puzzle& puzzle) {
  for (std::size_t i = 0; i < puzzle.solutions.size(); ++i) {
    for (const Notation notation : {Notation::ascii, Notation::unicode, Notation::latex}) {
      const std::string text = or_throw(reprint(puzzle.solutions[i], notation));
      const Verdict verdict = or_throw(check(table, puzzle.hand, puzzle.target, text));
      INFO(text << ": " << verdict.message);
      REQUIRE(verdict.correct);
      if (table.rules().keep == Keep::all) REQUIRE(verdict.rank == static_cast<int>(i + 1));
    }
  }
}

// Returns how many of the answers made a target that the table calls unsolvable.
int check_wild_answers(const Table& table, const Game& live, const Hand& hand, test::Random& random) {
  int tempting = 0;
  for (int round = 0; round < 30; ++round) {
    const std::string answer = wild_answer(random, hand);
    const std::optional<Fraction> value = or_throw(check(live, hand, 0, answer)).value;
    if (!value || !value->is_whole() || value->abs() > kMaxTarget) continue;
    const int target = static_cast<int>(value->numerator());
    if (!table.rules().has_target(target) || or_throw(table.lookup(hand, target)).solvable) continue;
    INFO(to_string(hand) << " -> " << target << ": " << answer);
    REQUIRE(!or_throw(check(table, hand, target, answer)).correct);
    REQUIRE(!or_throw(check(live, hand, target, answer)).correct);
    ++tempting;
  }
  return tempting;
}

void check_live_play(const Game& live, const Puzzle& stored) {
  const Puzzle found = or_throw(live.lookup(stored.hand, stored.target));
  REQUIRE(found.solvable == stored.solvable);
  REQUIRE(found.fewest_cards == stored.fewest_cards);
  if (found.solvable)
    REQUIRE(or_throw(check(live, stored.hand, stored.target, found.solutions.at(0))).correct);
  REQUIRE(or_throw(check(live, stored.hand, stored.target, "no solution")).correct != stored.solvable);
}

}  // namespace

TEST_CASE("check accepts every stored solution, and no answer to an unsolvable puzzle") {
  test::Random random(11);
  int tempting = 0;
  for (int round = 0; round < test::rounds(250); ++round) {
    const Rules rules = test::random_house_rules(random, round % 10 == 0 ? 4 : random.between(2, 3));
    INFO(test::rule_file_of(rules));
    const Table table = test::table_of(rules);
    const Game live = or_throw(Game::from_rules(rules));
    for (const std::string& problem : verify(table, std::nullopt, {}).problems) FAIL(problem);
    or_throw(table.scan(std::nullopt, true, [&](const Puzzle& puzzle) {
      INFO(to_string(puzzle.hand) << " -> " << puzzle.target);
      check_stored_solutions(table, puzzle);
      check_live_play(live, puzzle);
      return true;
    }));
    for (const Hand& hand : or_throw(table.hands()))
      tempting += check_wild_answers(table, live, hand, random);
  }
  CHECK(tempting > test::rounds(750));
}
