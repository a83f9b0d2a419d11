// Hands of seven to nine cards, which only a game with no table takes.
#include <array>

#include "make24/make24.h"
#include "make24/round.hpp"
#include "support/catch.hpp"

using namespace make24;

TEST_CASE("an answer of up to nine cards is judged, and has its key") {
  const Game game = *Game::from_preset("classic");
  const Hand hand = *parse_hand("1 2 3 4 5 6 7 8 9", game.rules());
  const Verdict sum = *check(game, hand, 45, "1+2+3+4+5+6+7+8+9");
  CHECK(sum.correct);
  CHECK(sum.solution_key == check(game, hand, 45, "9+8+7+(6+5+4)+3+2+1")->solution_key);
  CHECK(sum.solution_key != check(game, hand, 45, "9*5+8+7-6-4-3-2*1")->solution_key);
  CHECK(check(game, hand, 36, "1+2+3+4+5+6+7+8")->cards == std::vector<std::int64_t>{9});
  CHECK(check(game, hand, 45, "no solution")->reason == Reason::has_solution);
  CHECK(deals(Game::from_preset("classic", "deck = 1-9x1000")->rules(), hand) == 0);
  CHECK(!parse_hand("1 2 3 4 5 6 7 8 9 10", game.rules()));
  CHECK(check(Game(*builtin_table()), hand, 24, "1").error().code == ErrorCode::outside_rules);
}

TEST_CASE("nine cards that nearly all cancel out have the key of what is left") {
  const Game game = *Game::from_preset("classic", "roots = yes");
  const auto key = [&](int card, int target, const std::string& answer) {
    const Verdict verdict = *check(game, *Hand::of(std::vector(9, card)), target, answer);
    REQUIRE(verdict.correct);
    return verdict.solution_key;
  };
  CHECK(key(4, 4, "4+4+4+4+4-4-4-4-4") == key(4, 4, "4*4*4*4*4/4/4/4/4"));
  CHECK(key(1, 1, "1*1*1*1*1/1/1/1/1") == key(1, 1, "1+1+1+1+1-1-1-1-1"));
  CHECK(key(4, 2, "√4*√4*√4*√4*√4/√4/√4/√4/√4") == key(4, 2, "√4+4+4+4+4-4-4-4-4"));
}

TEST_CASE("a round of seven to nine cards is won by its hints") {
  const auto [preset, target] = GENERATE(table<std::string, int>({{"countdown", 831}, {"krypto", 0}}));
  const Game game = *Game::from_preset(preset);
  const std::array cards{1, 3, 7, 10, 25, 50, 2, 2, 1};
  for (std::size_t count = 7; count <= cards.size(); ++count) {
    const Hand hand = *Hand::of(std::span(cards).first(count));
    CHECK(check(game, hand, target, game.solve(hand, target)->solutions.at(0))->correct);
    Round round = *Round::start(game, hand, target);
    while (!round.won()) REQUIRE(round.follow(*round.hint()));
    CHECK(check(game, hand, target, round.solution())->correct);
  }
}

TEST_CASE("a large hand is called unsolvable only when that is sure") {
  const Game game = *Game::from_preset("countdown");
  const Hand ones = *Hand::of({1, 1, 1, 1, 1, 1, 1, 1, 1});
  CHECK(!game.solve(ones, 28)->solvable);
  CHECK((*game.nearest(ones, 999))->value == 27);
}

TEST_CASE("a search past its limits says so (slow)") {
  const Hand hand = *Hand::of({17, 23, 31, 43, 59, 67, 71, 83, 97});
  CHECK(Game::from_preset("classic")->solve(hand, 987654319).error().code == ErrorCode::too_large);
}

TEST_CASE("a buffer of MAKE24_MAX_CARDS never takes more") {
  make24_table* game = nullptr;
  REQUIRE(make24_open_rules("countdown", nullptr, &game, nullptr) == MAKE24_OK);
  std::array<int, MAKE24_MAX_LIVE_CARDS> cards{};
  std::size_t count = 0;
  CHECK(make24_parse_hand(game, "1 2 3 4 5 6 7", cards.data(), MAKE24_MAX_CARDS, &count, nullptr) ==
        MAKE24_BAD_INPUT);
  CHECK(cards[MAKE24_MAX_CARDS] == 0);
  CHECK(make24_parse_hand(game, "1 2 3 4 5 6 7", cards.data(), cards.size(), &count, nullptr) == MAKE24_OK);
  CHECK(count == 7);
  make24_table_free(game);
}
