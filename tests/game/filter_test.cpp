// Choosing, ordering and showing the puzzles that are dealt.
#include <algorithm>
#include <map>
#include <set>

#include "deal_options.hpp"
#include "make24/deal.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

using namespace make24;

namespace {

std::vector<Puzzle> take(const Game& game, const std::vector<RuleText>& settings, std::size_t count) {
  return *Dealer::create(game, options_of(settings))->take(count);
}

bool is_easier(const Puzzle& a, const Puzzle& b) { return a.difficulty < b.difficulty; }

std::string fall_of(const Rules& rules, const std::vector<int>& cards, const std::string& seed = "") {
  std::string text;
  for (const DealtCard& card : fall(rules, *arrange(rules, cards), seed)) text += to_string(card) + " ";
  return text;
}

}  // namespace

TEST_CASE("each filter lists and deals the puzzles that the same query finds") {
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "any.db", test::rules_of({{"deck", "1-6x2,25,50"}, {"use", "any"}, {"target", "24,100"}}));
  const Game game(*Table::open(path));
  const std::vector<std::pair<std::vector<RuleText>, std::string>> cases{
      {{{"level", "easy, Hard"}}, "level IN ('easy', 'hard')"},
      {{{"min-difficulty", "1300"}, {"max-difficulty", "1500"}}, "difficulty BETWEEN 1300 AND 1500"},
      {{{"fewest-cards", "3"}}, "fewest_cards = 3"},
      {{{"fewest-cards", "2-3"}, {"target", "100"}}, "fewest_cards IN (2, 3) AND target = 100"},
      {{{"needs-operators", "−,×"}}, "needs_subtract AND needs_multiply"},
      {{{"max-card", "5"}}, "card4 <= 5"},
      {{{"large-tiles", "1"}}, "card3 <= 10 AND card4 > 10"}};
  for (auto [settings, condition] : cases) {
    INFO(condition);
    settings.push_back({"solvable", "yes"});
    const std::vector<Puzzle> listed = *list_puzzles(game, options_of(settings));
    std::string rows;
    for (const Puzzle& puzzle : listed)
      rows += to_string(puzzle.hand) + "|" + std::to_string(puzzle.target) + "\n";
    REQUIRE(!listed.empty());
    CHECK(rows ==
          test::sql(path, "SELECT hand, target FROM puzzles JOIN hands USING (hand) WHERE solvable AND " +
                              condition + " ORDER BY hand, target"));
    const std::vector<Puzzle> dealt = take(game, settings, listed.size());
    CHECK(std::is_permutation(dealt.begin(), dealt.end(), listed.begin()));
  }
  CHECK(Dealer::create(game, options_of({{"max-card", "3"}, {"large-tiles", "1-2"}})).error().message ==
        "no puzzle in the table is solvable and has no card above 3 and has a large-tile count of 1-2");
}

TEST_CASE("unsolvable puzzles that are mixed in keep to the filter's cards") {
  for (const Puzzle& puzzle :
       take(Game(*builtin_table()), {{"max-card", "6"}, {"unsolvable-share", "1/2"}}, 50))
    CHECK(puzzle.hand[3] <= 6);
}

TEST_CASE("relative levels cut a table into thirds") {
  const Game game(test::table_of(test::rules_of({{"cards", "3"}, {"deck", "1-10x4"}, {"target", "12"}})));
  std::map<std::optional<Level>, int> counts;
  for (const Puzzle& puzzle : *list_puzzles(game, options_of({{"relative-levels", "yes"}})))
    ++counts[puzzle.level];
  for (const Level level : {Level::easy, Level::medium, Level::hard})
    CHECK(std::abs(counts[level] - 29) <= 2);
  CHECK(take(game, {{"relative-levels", "yes"}, {"level", "hard"}}, 1)[0].level == Level::hard);
}

TEST_CASE("a dealer goes on from a saved position, and sorts what it deals") {
  const Game game(*builtin_table());
  Dealer first = *Dealer::create(game, options_of({{"unsolvable-share", "0.2"}}));
  REQUIRE(first.take(1500));
  CHECK(first.position() == 1500);
  CHECK(take(game, {{"unsolvable-share", "0.2"}, {"skip", "1500"}}, 20) == *first.take(20));

  std::vector<Puzzle> dealt = take(game, {}, 50);
  std::stable_sort(dealt.begin(), dealt.end(), is_easier);
  CHECK(take(game, {{"sort", "difficulty"}}, 50) == dealt);
  CHECK(first.take(kMaxListed + 1).error().code == ErrorCode::too_large);
}

TEST_CASE("a list comes in pages, sorted or not") {
  const Game game(*builtin_table());
  for (const char* sort : {"none", "difficulty"}) {
    const std::vector<Puzzle> all = *list_puzzles(game, options_of({{"sort", sort}}));
    REQUIRE(all.size() == 1820);
    CHECK(std::is_sorted(all.begin(), all.begin() + 1362, is_easier) == (sort[0] == 'd'));
    CHECK(*list_puzzles(game, options_of({{"sort", sort}, {"skip", "100"}}), 10) ==
          std::vector(all.begin() + 100, all.begin() + 110));
  }
}

TEST_CASE("generating again changes no deal") {
  const Game other(test::table_of(test::rules_of({{"power-limit", "1000"}, {"keep", "none"}})));
  CHECK(to_string(take(other, {{"seed", "2030-01-01"}}, 3)[2].hand) == "2 10 11 13");
}

TEST_CASE("a target card is drawn from what the hand leaves") {
  const Rules rules =
      test::rules_of({{"deck", "1x3,2"}, {"cards", "2"}, {"target", "1-2"}, {"target-card", "yes"}});
  const Game game(test::table_of(rules));
  // Of 12 ways to draw two cards and a target, 6 give 1 2 -> 1, and none gives 1 2 -> 2.
  int likeliest = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    const Puzzle puzzle = take(
        game, {{"seed", std::to_string(seed)}, {"weighting", "deck"}, {"unsolvable-share", "natural"}}, 1)[0];
    likeliest += puzzle.hand[1] == 2 ? 1 : 0;
  }
  CHECK(std::abs(likeliest - 500) < 50);
  for (const char* weighting : {"uniform", "deck"})
    for (const Puzzle& puzzle : take(game, {{"weighting", weighting}}, 12))
      CHECK(deals(rules, puzzle.hand, puzzle.target) > 0);
}

TEST_CASE("cards fall shuffled, with suits where the deck has them") {
  std::set<std::string> falls;
  for (int seed = 0; seed < 300; ++seed) falls.insert(fall_of({}, {12, 12, 12, 12}, std::to_string(seed)));
  CHECK(falls.size() == 24);
  CHECK(falls.contains("Q♠ Q♥ Q♦ Q♣ "));

  std::set<std::string> ranks;
  for (int seed = 0; seed < 20; ++seed) {
    for (const DealtCard& card :
         fall(*preset_rules("faces-as-ten"), *Hand::of({10, 10}), std::to_string(seed)))
      ranks.insert(card.rank);
    for (const DealtCard& card :
         fall(*preset_rules("red-negative"), *Hand::of({-1, 1}), std::to_string(seed)))
      CHECK((card.suit == Suit::hearts || card.suit == Suit::diamonds) == (card.value < 0));
  }
  CHECK(ranks == std::set<std::string>{"10", "J", "K", "Q"});
  CHECK(fall_of(*preset_rules("train"), {9, 0, 1, 5}) == "9 0 1 5 ");
  CHECK(!fall(*preset_rules("countdown"), *Hand::of({1, 2}), "")[0].suit);
}

TEST_CASE("the deal and hint commands take these options") {
  CHECK(test::run({"deal", "--seed", "2030-01-01", "--skip", "1", "--count", "2"}).out ==
        "1 2 4 7\n2 10 11 13\n");
  CHECK(test::run({"deal", "--seed", "2030-01-01", "--live", "--suits"}).out == "4♦ 10♥ 5♣ 3♣\n");
  CHECK(test::run({"deal", "--live", "--deck", "7,8", "--cards", "2", "--target", "50-60"}).out ==
        "7 8 -> 56\n");
  CHECK(test::run({"deal", "--skip", "1"}).status == 2);
  CHECK(test::run({"hint", "--found", "1", "11", "12", "12", "13"}).out == "13*12 = 156\n");
  CHECK(test::run({"hint", "--live", "--target", "101", "100", "1"}).out == "100+1 = 101\n");
  CHECK(test::run({"hint", "--language", "zh", "1", "1"}).out == "从这里算不出 24\n");
  CHECK(test::run({"hint", "--target", "101", "100", "1"}).out == "100+1 = 101\n");
}
