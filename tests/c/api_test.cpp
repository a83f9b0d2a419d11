#include <algorithm>
#include <array>
#include <string>

#include "make24/deal.hpp"
#include "make24/make24.h"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace {

constexpr std::array kCards{8, 3, 8, 3};

// Receives a handle and frees it.
template <typename Handle, void (*Free)(Handle*)>
class Owned {
 public:
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { Free(handle_); }

  Handle** out() {
    Free(handle_);
    handle_ = nullptr;
    return &handle_;
  }
  operator Handle*() const { return handle_; }

 private:
  Handle* handle_ = nullptr;
};

std::string text(const char* chars) { return chars != nullptr ? chars : "NULL"; }

struct Api {
  Api() { REQUIRE(make24_open_builtin(table.out(), error.out()) == MAKE24_OK); }
  bool says(const char* part) const {
    return text(make24_error_message(error)).find(part) != std::string::npos;
  }

  Owned<make24_error, make24_error_free> error;
  Owned<make24_table, make24_table_free> table;
  Owned<make24_puzzle, make24_puzzle_free> puzzle;
  Owned<make24_verdict, make24_verdict_free> verdict;
  Owned<make24_hint, make24_hint_free> hint;
  Owned<make24_steps, make24_steps_free> steps;
  Owned<make24_deal_options, make24_deal_options_free> options;
  Owned<make24_dealer, make24_dealer_free> dealer;
  Owned<make24_puzzles, make24_puzzles_free> puzzles;
  Owned<make24_nearest, make24_nearest_free> nearest;
  Owned<make24_round, make24_round_free> play;
  Owned<char, make24_text_free> printed;
};

}  // namespace

TEST_CASE_METHOD(Api, "C: every way of opening gives the same table") {
  const std::string digest = make24_table_digest(table);
  REQUIRE(make24_open(test::kClassicPath.c_str(), MAKE24_VALIDATE_FULL, table.out(), nullptr) == MAKE24_OK);
  CHECK(make24_table_digest(table) == digest);
  const std::string bytes = test::read_file(test::kClassicPath);
  REQUIRE(make24_open_bytes(bytes.data(), bytes.size(), table.out(), nullptr) == MAKE24_OK);
  CHECK(make24_table_digest(table) == digest);

  CHECK(text(make24_table_rule_key(table, 0)) == "deck");
  CHECK(text(make24_table_rule_value(table, 0)) == "1-13x4");
  CHECK(make24_table_rule_key(table, make24_table_rule_count(table)) == nullptr);
  CHECK(text(make24_version()).starts_with("1."));

  CHECK(make24_open_bytes(bytes.data(), bytes.size() - 1, table.out(), nullptr) == MAKE24_UNREADABLE_TABLE);
  CHECK(make24_open("absent.db", 0, table.out(), error.out()) == MAKE24_UNREADABLE_TABLE);
  CHECK(says("absent.db"));
  CHECK(make24_open(test::kClassicPath.c_str(), 2, table.out(), nullptr) == MAKE24_BAD_INPUT);
}

TEST_CASE_METHOD(Api, "C: a lookup gives a puzzle's facts") {
  std::array<int, MAKE24_MAX_CARDS> cards{};
  size_t count = 0;
  int target = 0;
  REQUIRE(make24_default_target(table, &target, nullptr) == MAKE24_OK);
  CHECK(make24_parse_hand(table, "8383", cards.data(), 3, &count, nullptr) == MAKE24_TOO_LARGE);
  REQUIRE(make24_parse_hand(table, "8383", cards.data(), cards.size(), &count, nullptr) == MAKE24_OK);
  REQUIRE(make24_lookup(table, cards.data(), count, target, puzzle.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzle_card_count(puzzle) == 4);
  CHECK(make24_puzzle_cards(puzzle)[1] == 3);
  CHECK(make24_puzzle_target(puzzle) == 24);
  CHECK(make24_puzzle_solvable(puzzle) == 1);
  CHECK(text(make24_puzzle_deals(puzzle)) == "36");
  CHECK(make24_puzzle_solution_count(puzzle) == 1);
  CHECK(text(make24_puzzle_solution(puzzle, 0)) == "8/(3-8/3)");
  CHECK(make24_puzzle_solution(puzzle, 1) == nullptr);
  CHECK(make24_puzzle_needs_fractions(puzzle) == 1);
  CHECK(text(make24_puzzle_needed_operators(puzzle)) == "-/");
  CHECK(make24_puzzle_difficulty(puzzle) > 0);
  CHECK(text(make24_puzzle_level(puzzle)) == "hard");

  cards.fill(1);
  REQUIRE(make24_lookup(table, cards.data(), 4, 24, puzzle.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzle_solvable(puzzle) == 0);
  CHECK(make24_puzzle_difficulty(puzzle) == MAKE24_UNKNOWN);
  CHECK(make24_puzzle_level(puzzle) == nullptr);
  CHECK(make24_lookup(table, cards.data(), 3, 24, puzzle.out(), error.out()) == MAKE24_OUTSIDE_RULES);
  CHECK(says("3 cards"));
}

TEST_CASE_METHOD(Api, "C: answers get verdicts") {
  const auto check = [&](const char* answer) {
    REQUIRE(make24_check(table, kCards.data(), 4, 24, answer, verdict.out(), nullptr) == MAKE24_OK);
    return text(make24_verdict_reason(verdict));
  };
  CHECK(check("8÷(3−8÷3)") == "correct");
  CHECK(make24_verdict_correct(verdict) == 1);
  CHECK(make24_verdict_rank(verdict) == 1);
  CHECK(check("8/3+8/3") == "wrong_value");
  CHECK(text(make24_verdict_value(verdict)) == "16/3");
  CHECK(make24_verdict_rank(verdict) == MAKE24_UNKNOWN);
  CHECK(check("8 8") == "syntax");
  CHECK(make24_verdict_position(verdict) == 3);
  CHECK(make24_verdict_value(verdict) == nullptr);
}

TEST_CASE_METHOD(Api, "C: a dealt puzzle brings its target and the order of its cards") {
  int target = 0;
  REQUIRE(make24_only_target(table, &target, nullptr) == MAKE24_OK);
  REQUIRE(make24_open_rules("krypto", nullptr, table.out(), nullptr) == MAKE24_OK);
  CHECK(make24_only_target(table, &target, nullptr) == MAKE24_BAD_INPUT);
  CHECK(make24_default_target(table, &target, nullptr) == MAKE24_BAD_INPUT);

  REQUIRE(make24_dealer_new(table, nullptr, dealer.out(), nullptr) == MAKE24_OK);
  REQUIRE(make24_deal(dealer, puzzle.out(), nullptr) == MAKE24_OK);
  const char* const solution = make24_puzzle_solution(puzzle, 0);
  REQUIRE(make24_check_puzzle(table, puzzle, solution, nullptr, verdict.out(), nullptr) == MAKE24_OK);
  CHECK(make24_verdict_solution_key(verdict) != nullptr);
  REQUIRE(make24_check_puzzle(table, puzzle, "1", nullptr, verdict.out(), nullptr) == MAKE24_OK);
  CHECK(make24_verdict_solution_key(verdict) == nullptr);
  CHECK(make24_check_puzzle(table, nullptr, "1", nullptr, verdict.out(), nullptr) == MAKE24_BAD_INPUT);

  Owned<make24_round, make24_round_free> round;
  REQUIRE(make24_round_from_puzzle(table, puzzle, round.out(), nullptr) == MAKE24_OK);
  for (size_t slot = 0; slot < 5; ++slot)
    CHECK(text(make24_round_value(round, slot)) == std::to_string(make24_puzzle_fall(puzzle)[slot]));
  const std::array cards{8, 3, 5};
  REQUIRE(make24_round_new_in_order(table, cards.data(), 3, 10, round.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_round_value(round, 0)) == "8");
}

TEST_CASE_METHOD(Api, "C: hints, steps and notations") {
  REQUIRE(make24_find_hint(table, "1/3 8", 24, MAKE24_UNICODE, hint.out(), nullptr) == MAKE24_OK);
  const make24_step* step = make24_hint_step(hint);
  CHECK(text(make24_step_text(step)) == "8 ÷ (1/3)");
  CHECK(text(make24_step_left(step)) + " " + make24_step_operator(step) + " " + make24_step_right(step) +
            " " + make24_step_result(step) ==
        "8 / 1/3 24");
  CHECK(make24_hint_left_index(hint) == 1);
  CHECK(make24_hint_right_index(hint) == 0);
  REQUIRE(make24_find_hint(table, "1 1", 24, MAKE24_ASCII, hint.out(), nullptr) == MAKE24_OK);
  CHECK(make24_hint_solvable(hint) == 0);
  CHECK(make24_hint_step(hint) == nullptr);

  REQUIRE(make24_list_steps("8/(3-8/3)", MAKE24_ASCII, steps.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_step_equation(make24_steps_at(steps, 2))) == "8/(1/3) = 24");
  CHECK(make24_steps_at(steps, 3) == nullptr);
  REQUIRE(make24_reprint("4*6", MAKE24_LATEX, printed.out(), nullptr) == MAKE24_OK);
  CHECK(text(printed) == "4 \\times 6");
  CHECK(make24_reprint("4*6", 3, printed.out(), nullptr) == MAKE24_BAD_INPUT);
}

TEST_CASE_METHOD(Api, "C: a dealer deals as in C++, and outlives its table and options") {
  REQUIRE(make24_deal_options_new(options.out(), nullptr) == MAKE24_OK);
  CHECK(make24_deal_options_set(options, "level", "tough", error.out()) == MAKE24_BAD_INPUT);
  CHECK(says("tough"));
  REQUIRE(make24_deal_options_set(options, "seed", "today", nullptr) == MAKE24_OK);
  REQUIRE(make24_dealer_new(table, options, dealer.out(), nullptr) == MAKE24_OK);
  make24_dealer* none = dealer;
  REQUIRE(make24_deal_options_set(options, "min-solutions", "99", nullptr) == MAKE24_OK);
  CHECK(make24_dealer_new(table, options, &none, nullptr) == MAKE24_EMPTY_POOL);
  CHECK(none == nullptr);
  table.out();
  options.out();

  make24::DealOptions same;
  same.seed = "today";
  make24::Dealer expected = *make24::Dealer::create(*make24::builtin_table(), same);
  for (int round = 0; round < 10; ++round) {
    REQUIRE(make24_deal(dealer, puzzle.out(), nullptr) == MAKE24_OK);
    CHECK(text(make24_puzzle_solution(puzzle, 0)) == expected.next()->solutions.front());
  }
}

TEST_CASE_METHOD(Api, "C: a game over rules alone searches") {
  REQUIRE(make24_list_presets(printed.out(), nullptr) == MAKE24_OK);
  CHECK(text(printed).find("\ncountdown\n") != std::string::npos);
  CHECK(make24_open_rules("countdwn", nullptr, table.out(), error.out()) == MAKE24_BAD_INPUT);
  CHECK(says("countdown"));
  REQUIRE(make24_open_rules("countdown", nullptr, table.out(), nullptr) == MAKE24_OK);
  CHECK(make24_table_digest(table) == nullptr);

  constexpr std::array kTiles{1, 3, 7, 10, 25, 50};
  REQUIRE(make24_find_nearest(table, kTiles.data(), 6, 831, nearest.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_nearest_value(nearest)) == "830");
  CHECK(text(make24_nearest_distance(nearest)) == "1");
  REQUIRE(make24_check(table, kTiles.data(), 6, 831, make24_nearest_solution(nearest), verdict.out(),
                       nullptr) == MAKE24_OK);
  CHECK(text(make24_verdict_distance(verdict)) == "1");
  REQUIRE(make24_solve(table, kTiles.data(), 6, 500, puzzle.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzle_fewest_cards(puzzle) == 2);
  REQUIRE(make24_reachable_targets(table, kTiles.data(), 2, 0, 9, printed.out(), nullptr) == MAKE24_OK);
  CHECK(text(printed) == "1 2 3 4");
}

TEST_CASE_METHOD(Api, "C: a fixed order is kept") {
  REQUIRE(make24_open_rules(nullptr, "order = fixed", table.out(), nullptr) == MAKE24_OK);
  std::array cards{48, 2};
  REQUIRE(make24_lookup(table, cards.data(), 2, 24, puzzle.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzle_cards(puzzle)[0] == 48);
  CHECK(text(make24_puzzle_solution(puzzle, 0)) == "48/2");
  size_t count = 0;
  REQUIRE(make24_parse_hand(table, "48 2", cards.data(), 2, &count, nullptr) == MAKE24_OK);
  CHECK(cards == std::array{48, 2});
  cards = {2, 48};
  REQUIRE(make24_lookup(table, cards.data(), 2, 24, puzzle.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzle_solvable(puzzle) == 0);
}

TEST_CASE_METHOD(Api, "C: a verdict has details, in either language") {
  REQUIRE(make24_check_in(table, kCards.data(), 4, 24, "3*8", "zh", verdict.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_verdict_detail(verdict)) == "card_missing");
  CHECK(text(make24_verdict_cards(verdict)) == "3 8");
  CHECK(text(make24_verdict_message(verdict)).starts_with("每张牌"));
  CHECK(make24_verdict_distance(verdict) == nullptr);
  CHECK(make24_check_in(table, kCards.data(), 4, 24, "3*8", "fr", verdict.out(), nullptr) ==
        MAKE24_BAD_INPUT);
}

TEST_CASE_METHOD(Api, "C: a round is played by its hints") {
  REQUIRE(make24_open_rules("ace-eleven", "factorial = 4", table.out(), nullptr) == MAKE24_OK);
  constexpr std::array kAce{13, 1};
  REQUIRE(make24_round_new(table, kAce.data(), 2, 24, play.out(), nullptr) == MAKE24_OK);
  table.out();
  CHECK(text(make24_round_readings(play, 0)) == "1 11");
  CHECK(make24_round_move(play, 1, "!", 1, "zh", MAKE24_ASCII, steps.out(), error.out()) ==
        MAKE24_OUTSIDE_RULES);
  CHECK(says("阶乘"));
  CHECK(make24_round_move(play, 0, "%", 1, nullptr, MAKE24_ASCII, nullptr, nullptr) == MAKE24_BAD_INPUT);

  REQUIRE(make24_round_hint(play, nullptr, 0, MAKE24_ASCII, hint.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_step_text(make24_hint_step(hint))) == "11+13");
  REQUIRE(make24_round_play_as(play, 0, 11, nullptr) == MAKE24_OK);
  REQUIRE(make24_round_move(play, 0, "+", 1, nullptr, MAKE24_ASCII, steps.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_step_equation(make24_steps_at(steps, 0))) == "11+13 = 24");
  CHECK(make24_round_value(play, 0) == nullptr);
  CHECK(text(make24_round_expression(play, 1, MAKE24_UNICODE)) == "11 + 13");
  CHECK(make24_round_expression(play, 1, -1) == nullptr);
  CHECK(text(make24_round_solution(play)) == "11+13");
  CHECK(make24_round_moves(play) == 1);
  CHECK(make24_round_undo(play) == 1);
  CHECK(make24_round_undo(play) == 0);
  CHECK(make24_round_solution(play) == nullptr);
}

TEST_CASE_METHOD(Api, "C: a round gives the nearest value that is still within reach") {
  REQUIRE(make24_open_rules("countdown", nullptr, table.out(), nullptr) == MAKE24_OK);
  constexpr std::array kTiles{25, 50};
  REQUIRE(make24_round_new(table, kTiles.data(), 2, 100, play.out(), nullptr) == MAKE24_OK);
  REQUIRE(make24_round_move(play, 0, "*", 1, nullptr, MAKE24_ASCII, nullptr, nullptr) == MAKE24_OK);
  REQUIRE(make24_round_nearest(play, nearest.out(), nullptr) == MAKE24_OK);
  CHECK(text(make24_nearest_value(nearest)) == "1250");
  CHECK(text(make24_nearest_distance(nearest)) == "1150");
  CHECK(text(make24_nearest_solution(nearest)) == "25*50");
}

TEST_CASE_METHOD(Api, "C: puzzles are dealt and listed many at a time") {
  REQUIRE(make24_deal_options_new(options.out(), nullptr) == MAKE24_OK);
  REQUIRE(make24_deal_options_set(options, "needs-fractions", "yes", nullptr) == MAKE24_OK);
  REQUIRE(make24_list_puzzles(table, options, 100, puzzles.out(), nullptr) == MAKE24_OK);
  CHECK(make24_puzzles_count(puzzles) == 16);
  CHECK(make24_puzzle_fall(make24_puzzles_at(puzzles, 0)) == nullptr);
  CHECK(make24_puzzles_at(puzzles, 16) == nullptr);

  REQUIRE(make24_deal_options_set(options, "skip", "2", nullptr) == MAKE24_OK);
  REQUIRE(make24_dealer_new(table, options, dealer.out(), nullptr) == MAKE24_OK);
  REQUIRE(make24_deal_many(dealer, 5, puzzles.out(), nullptr) == MAKE24_OK);
  CHECK(make24_dealer_position(dealer) == 7);
  const make24_puzzle* const last = make24_puzzles_at(puzzles, 4);
  CHECK(std::is_permutation(make24_puzzle_cards(last), make24_puzzle_cards(last) + 4,
                            make24_puzzle_fall(last)));
  CHECK(text(make24_puzzle_fall_suit(last, 3)).ends_with("s"));
  CHECK(make24_puzzle_fall_rank(last, 4) == nullptr);
}

TEST_CASE_METHOD(Api, "C: NULL is refused, never followed") {
  size_t count = 0;
  for (const make24_status status :
       {make24_open(nullptr, 0, table.out(), nullptr),
        make24_open_bytes(nullptr, 1, table.out(), nullptr),
        make24_open_builtin(nullptr, nullptr),
        make24_default_target(nullptr, nullptr, nullptr),
        make24_parse_hand(nullptr, nullptr, nullptr, 0, &count, nullptr),
        make24_lookup(nullptr, kCards.data(), 4, 24, puzzle.out(), nullptr),
        make24_check(nullptr, kCards.data(), 4, 24, "", verdict.out(), nullptr),
        make24_find_hint(nullptr, "24", 24, 0, hint.out(), nullptr),
        make24_list_steps(nullptr, 0, steps.out(), nullptr),
        make24_reprint(nullptr, 0, printed.out(), nullptr),
        make24_deal_options_new(nullptr, nullptr),
        make24_deal_options_set(nullptr, "seed", "", nullptr),
        make24_dealer_new(nullptr, nullptr, dealer.out(), nullptr),
        make24_deal(nullptr, puzzle.out(), nullptr),
        make24_deal_many(nullptr, 1, puzzles.out(), nullptr),
        make24_list_puzzles(nullptr, nullptr, 1, puzzles.out(), nullptr),
        make24_solve(nullptr, kCards.data(), 4, 24, puzzle.out(), nullptr),
        make24_find_nearest(nullptr, kCards.data(), 4, 24, nearest.out(), nullptr),
        make24_reachable_targets(nullptr, kCards.data(), 4, 1, 2, printed.out(), nullptr),
        make24_round_new(nullptr, kCards.data(), 4, 24, play.out(), nullptr),
        make24_round_move(nullptr, 0, "+", 1, nullptr, 0, nullptr, nullptr),
        make24_round_play_as(nullptr, 0, 1, nullptr),
        make24_round_nearest(nullptr, nearest.out(), nullptr),
        make24_lookup_number(nullptr, 1, puzzle.out(), nullptr),
        make24_round_hint(nullptr, nullptr, 0, 0, hint.out(), nullptr)})
    CHECK(status == MAKE24_BAD_INPUT);

  REQUIRE(make24_open_builtin(table.out(), nullptr) == MAKE24_OK);
  CHECK(make24_lookup(table, nullptr, 4, 24, puzzle.out(), error.out()) == MAKE24_BAD_INPUT);
  CHECK(says("cards is NULL"));
  CHECK(make24_check(table, kCards.data(), 4, 24, nullptr, verdict.out(), nullptr) == MAKE24_BAD_INPUT);
  CHECK(make24_dealer_new(table, nullptr, dealer.out(), nullptr) == MAKE24_OK);

  for (const char* none :
       {make24_table_digest(nullptr), make24_table_rule_value(nullptr, 0), make24_puzzle_solution(nullptr, 0),
        make24_puzzle_level(nullptr), make24_verdict_message(nullptr),
        make24_step_text(make24_hint_step(nullptr)), make24_step_result(make24_steps_at(nullptr, 0))})
    CHECK(none == nullptr);
  CHECK(make24_puzzle_solution_count(nullptr) == MAKE24_UNKNOWN);
  CHECK(make24_error_message(nullptr) != nullptr);
}
