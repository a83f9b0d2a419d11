// Games over rules alone.
#include <algorithm>
#include <set>

#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random_rules.hpp"

using namespace make24;

namespace {

Nearest nearest_of(const Game& game, std::initializer_list<int> cards, int target) {
  return game.nearest(*Hand::of(cards), target)->value();
}

}  // namespace

TEST_CASE("rules alone take any hand and target") {
  const Game game = *Game::from_preset("classic");
  CHECK(game.table() == nullptr);
  CHECK(game.lookup(*Hand::of({3, 3, 8, 8}), 24)->solutions == std::vector<std::string>{"8/(3-8/3)"});
  CHECK(game.lookup(*Hand::of({100, 76}), -24)->solutions == std::vector<std::string>{"76-100"});
  CHECK(game.lookup(*Hand::of({1, 1, 1, 1, 1}), 24)->solution_count == 0);
  CHECK(check(game, *Hand::of({50, 2, 1}), 24, "50/2-1")->correct);
  CHECK(check(game, *Hand::of({50, 2, 1}), 24, "no solution")->reason == Reason::has_solution);
  CHECK(game.lookup(*Hand::of({24}), 24).error().code == ErrorCode::outside_rules);
  CHECK(Game::from_preset("countdown")->lookup(*Hand::of({1, 2}), -1).error().message ==
        "-1 cannot come up in this game (negatives = no)");

  CHECK(Game::from_preset("countdown", "cards = 5")->rules().cards == 5);
  CHECK(!Game::from_preset("countdown", "cards = 9"));
  CHECK(!Game::from_rules(test::rules_of({{"deck", "1-3"}})));
}

TEST_CASE("a table that keeps no solution gives one on request") {
  const Game game(test::table_of(test::rules_of({{"keep", "none"}, {"use", "any"}})));
  const Hand hand = *Hand::of({3, 3, 8, 8});
  CHECK(game.lookup(hand, 24)->solutions.empty());
  CHECK(game.solve(hand, 24)->solutions == std::vector<std::string>{"3*8"});
  CHECK(game.solve(*Hand::of({1, 1, 1, 1}), 24)->solutions.empty());
  CHECK(game.solve(hand, 25).error().code == ErrorCode::outside_rules);
}

TEST_CASE("the nearest miss is the closest whole number, the lower of two") {
  const Game countdown = *Game::from_preset("countdown");
  const Nearest miss = nearest_of(countdown, {1, 3, 7, 10, 25, 50}, 831);
  CHECK(miss.value == 830);
  CHECK(miss.distance == 1);
  CHECK(check(countdown, *Hand::of({1, 3, 7, 10, 25, 50}), 830, miss.solution)->correct);
  CHECK(nearest_of(countdown, {3, 6, 25, 50, 75, 100}, 952).distance == 0);
  CHECK(nearest_of(countdown, {1, 1, 2, 2, 3, 3}, 999).value == 81);
  CHECK(nearest_of(countdown, {10, 20}, 25).solution == "20");
  CHECK(nearest_of(Game(*builtin_table()), {1, 1, 1, 1}, 24).value == 4);
  CHECK(!Game::from_preset("classic", "operators = /")->nearest(*Hand::of({2, 3}), 24)->has_value());
}

TEST_CASE("reachable targets and nearest misses agree with the table under any rules") {
  test::Random random(5);
  for (int round = 0; round < 60; ++round) {
    Rules rules = test::random_house_rules(random, round % 6 == 0 ? 4 : 3);
    rules.targets = {{rules.negatives ? -60 : 0, 60}};
    rules.target_card = false;
    rules.keep = Keep::none;
    INFO(test::rule_file_of(rules));
    const Table table = test::table_of(rules);
    const Game live = *Game::from_rules(rules);
    const Hand hand = random.among(*table.hands());
    INFO(to_string(hand));
    std::vector<int> solvable;
    for (int target = rules.targets[0].first; target <= 60; ++target)
      if (table.lookup(hand, target)->solvable) solvable.push_back(target);
    REQUIRE(*live.reachable_targets(hand, -60, 60) == solvable);

    const int target = random.between(0, 30);
    const auto closest = std::min_element(solvable.begin(), solvable.end(), [&](int a, int b) {
      return std::abs(a - target) < std::abs(b - target);
    });
    if (closest == solvable.end() || std::abs(*closest - target) > 30) continue;
    const Nearest miss = live.nearest(hand, target)->value();
    REQUIRE(miss.value == *closest);
    REQUIRE(check(live, hand, *closest, miss.solution)->correct);
  }
}

TEST_CASE("rules alone deal what their table deals") {
  test::Random random(6);
  for (int round = 0; round < 30; ++round) {
    const Rules rules = test::random_house_rules(random, 3);
    INFO(test::rule_file_of(rules));
    DealOptions options;
    options.weighting = random.one_in(2) ? Weighting::deck : Weighting::uniform;
    auto stored = Dealer::create(test::table_of(rules), options);
    auto live = Dealer::create(*Game::from_rules(rules), options);
    REQUIRE(static_cast<bool>(stored) == static_cast<bool>(live));
    for (int dealt = 0; stored && dealt < 20; ++dealt) {
      const Puzzle one = *stored->next();
      const Puzzle other = *live->next();
      REQUIRE(std::pair(one.hand, one.target) == std::pair(other.hand, other.target));
    }
  }
}

TEST_CASE("rules with too many hands to list still deal") {
  const Game game = *Game::from_preset("classic", "deck = 1-100\ncards = 4");
  for (const Weighting weighting : {Weighting::uniform, Weighting::deck}) {
    DealOptions options;
    options.weighting = weighting;
    options.filter.large_tiles = {2, 2};
    std::set<Hand> hands;
    for (const Puzzle& puzzle : *Dealer::create(game, options)->take(100)) {
      REQUIRE(admit(game.rules(), puzzle.hand, puzzle.target));
      REQUIRE(check(game, puzzle.hand, 24, puzzle.solutions.at(0))->correct);
      REQUIRE((puzzle.hand[1] <= 10 && puzzle.hand[2] > 10));
      hands.insert(puzzle.hand);
    }
    CHECK(hands.size() == 100);
  }
  CHECK(list_puzzles(game, {}).error().code == ErrorCode::too_large);
  DealOptions rated;
  rated.filter.level = Level::easy;
  CHECK(Dealer::create(game, rated).error().message.starts_with("only a table records levels: generate one"));
}
