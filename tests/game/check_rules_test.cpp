// Verdicts under rules other than the classic ones, and the data that they carry.
#include <cstdint>
#include <string>
#include <vector>

#include "make24/check.hpp"
#include "make24/game.hpp"
#include "make24/table.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

Verdict judge_with(const Rules& rules, const std::string& hand, int target, const std::string& text) {
  return *check(*Game::from_rules(rules), *parse_hand(hand, rules), target, text);
}

std::string reason_with(const Rules& rules, const std::string& hand, int target, const std::string& text) {
  return std::string(to_string(judge_with(rules, hand, target, text).reason));
}

// "card_missing 3 5".
std::string detail_with(const Rules& rules, const std::string& hand, int target, const std::string& text) {
  const Verdict verdict = judge_with(rules, hand, target, text);
  std::string detail(verdict.detail ? to_string(*verdict.detail) : to_string(verdict.reason));
  for (const std::int64_t card : verdict.cards) detail += " " + std::to_string(card);
  return detail;
}

}  // namespace

TEST_CASE("answers are judged by the rules") {
  const Rules powers = test::rules_of({{"operators", "+-*/^"}});
  CHECK(reason_with(powers, "1 2 5", 24, "5²-1") == "correct");
  CHECK(reason_with(powers, "2 2 3", 512, "2^3^2") == "correct");
  CHECK(reason_with(powers, "1 2 12", 24, "12/2^-1") == "correct");
  CHECK(judge_with(powers, "2 2", 4, "-2^2").value == Fraction(-4));
  CHECK(reason_with(powers, "1 2 4", 2, "4^(1/2)") == "forbidden_step");
  CHECK(reason_with(powers, "9 10 10", 1, "10^10/9") == "forbidden_step");
  CHECK(reason_with(powers, "0 0", 1, "0^0") == "division_by_zero");
  CHECK(reason_with(powers, "5 5 13 13", 1, "13^13/(5-5)") == "division_by_zero");

  const Rules whole = test::rules_of({{"fractions", "no"}, {"negatives", "no"}});
  CHECK(reason_with(whole, "3 3 8 8", 24, "8/(3-8/3)") == "forbidden_step");
  CHECK(reason_with(whole, "4 7 8 8", 24, "(4-8+7)*8") == "forbidden_step");
  CHECK(reason_with(whole, "4 7 8 8", 24, "(4+7-8)*8") == "correct");
  CHECK(reason_with(whole, "0 4 6", 24, "-0+4*6") == "forbidden_step");
  CHECK(reason_with(whole, "1 2 5 5", 24, "1/2/(5-5)") == "division_by_zero");

  CHECK(reason_with(test::rules_of({{"operators", "+*"}}), "1 5 5", 24, "-1+5*5") == "forbidden_operator");
  CHECK(reason_with(test::rules_of({{"operators", "+"}}), "1 2 8", 24, "8(1+2)") == "forbidden_operator");
  CHECK(reason_with(test::rules_of({{"faces", "10,10,10"}}), "4 10 10", 24, "K+Q+4") == "correct");

  const Rules any = test::rules_of({{"use", "any"}});
  CHECK(reason_with(any, "3 4 4 6", 24, "4*6") == "correct");
  CHECK(reason_with(any, "1 2 24", 24, "24") == "correct");
  CHECK(reason_with(any, "3 4 4 6", 36, "6*6") == "wrong_cards");
}

TEST_CASE("a verdict names the cards concerned") {
  CHECK(detail_with({}, "3 4 5 6", 24, "4*6") == "card_missing 3 5");
  CHECK(detail_with({}, "4 4 4 6", 24, "4*6") == "card_missing 4 4");
  CHECK(detail_with({}, "3 4 5 6", 24, "2*12*2/2") == "card_foreign 2 12");
  CHECK(detail_with({}, "3 4 5 6", 24, "4*6*6/6*4/4") == "card_overused 6 4");
  CHECK(detail_with({}, "3 4 5 6", 24, "3+5=8, 4*6=24") == "card_missing 3 5");
  CHECK(detail_with({}, "1 2 3 4", 24, "1+2=3, 3*4=12, 12*2=24") == "card_overused 2");
  CHECK(detail_with({}, "1 2 3 4", 24, "1*2*3*4") == "correct");
  CHECK(check(*Game::from_rules({}), *Hand::of({3, 4, 5, 6}), 24, "4*6", Language::zh)->message ==
        "每张牌都要用上：还有 3、5 没用");
}

TEST_CASE("an answer that breaks no rule has a distance") {
  const Rules countdown = *preset_rules("countdown");
  const std::string hand = "1 3 7 10 25 50";
  CHECK(judge_with(countdown, hand, 831, "50+25=75, 75+7=82, 82+1=83, 83*10=830").distance == Fraction(1));
  CHECK(judge_with(countdown, hand, 500, "3+7=10, 25+1=26, 50*10=500").distance == Fraction(0));
  CHECK(judge_with({}, "1 2 7 7", 24, "7*7/2*1").distance == Fraction::of(1, 2));
  CHECK(!judge_with(countdown, hand, 831, "50*50").distance);
  CHECK(detail_with(countdown, hand, 500, "50+25=75, 50*10=500") == "card_overused 50");
  CHECK(reason_with(countdown, hand, 831, "50+25=83*10=830+1=831") == "false_equation");
  CHECK(!judge_with(countdown, hand, 831, "50+25=83*10=830+1=831").distance);
  CHECK(detail_with(countdown, hand, 25, "10/25=0.4, 0.4*50=20") == "fraction");
  CHECK(detail_with(countdown, hand, 21, "3-7=-4, -4+25=21") == "negative");
}

TEST_CASE("factorials and roots are read in every spelling, within their limits") {
  const Rules rules = test::rules_of({{"factorial", "20"}, {"roots", "yes"}});
  for (const char* answer :
       {"√9*8", "sqrt(9)*8", "\\sqrt{9} \\times 8", "8\\sqrt9", "8√9 = 24!", "根号9乘8", "√9=3, 3*8=24"})
    CHECK(reason_with(rules, "8 9", 24, answer) == "correct");
  for (const char* answer : {"(1+3)!", "(1!+3)!", "(√1+3)!", "1+3=4!=24", "1+3=4, 4!=24!", "24 = (1+3)!"})
    CHECK(reason_with(rules, "1 3", 24, answer) == "correct");
  CHECK(reason_with(rules, "1 9", 7, "sqrt(9)!+1") == "correct");
  CHECK(reason_with(rules, "1 3", 721, "(3!)!+1") == "correct");
  CHECK(detail_with(rules, "2 8", 4, "√2*√8") == "undefined_step");
  CHECK(detail_with(rules, "1 2", 1, "(1/2)!") == "undefined_step");
  CHECK(reason_with(rules, "19 19", 1, "19!/19!") == "correct");
  CHECK(detail_with(rules, "20 20", 1, "20!/20!") == "past_limit");
  CHECK(detail_with(rules, "19 19 0", 0, "19!*19!*0") == "past_limit");
  CHECK(detail_with(test::rules_of({{"factorial", "4"}}), "5 5", 24, "5!/5") == "past_limit");
}

TEST_CASE("joined numbers and aces are matched to the cards") {
  const Rules join = test::rules_of({{"join", "yes"}});
  CHECK(reason_with(join, "1 1 2 2", 24, "12+12") == "correct");
  CHECK(reason_with(join, "1 13 18", 113, "131-18") == "correct");
  CHECK(reason_with(join, "1 2 12", 24, "12+12") == "correct");
  CHECK(reason_with(join, "1 2 2", 24, "1||2 = 12, 12*2 = 24") == "correct");
  CHECK(detail_with(join, "1 1 4", 24, "1+1 = 2, 2||4 = 24") == "undefined_step");
  CHECK(detail_with(join, "0 3 8", 24, "03*8") == "card_missing 0");
  CHECK(detail_with(join, "1 2 3", 24, "12+12") == "card_overused 12");
  CHECK(detail_with(join, "2 -4", 24, "24") == "card_foreign 24");

  const Rules aces = test::rules_of({{"ace", "1,11"}});
  for (const char* answer : {"(11+1)*2", "(A+A)*2", "A+A=12, 12*2=24"})
    CHECK(reason_with(aces, "1 1 2", 24, answer) == "correct");
  CHECK(reason_with(aces, "1 2 11", 24, "11+11+2") == "correct");
  CHECK(detail_with(aces, "2 11 11", 24, "(11+1)*2") == "card_foreign 1");
  CHECK(reason_with(test::rules_of({{"ace", "1,11"}, {"join", "yes"}}), "1 2", 112, "112") == "correct");
}

TEST_CASE("a fixed order is kept, and a minus then needs a negative card") {
  Rules train = *preset_rules("train");
  CHECK(reason_with(train, "4 3 2 1", 10, "4+3+2+1") == "correct");
  CHECK(detail_with(train, "4 3 2 1", 10, "1+2+3+4") == "card_order 4 3 2 1");
  CHECK(reason_with(train, "4 3 2 1", 10, "2+1=3, 3+3=6, 4+6=10") == "correct");
  CHECK(detail_with(train, "4 3 2 1", 10, "4+1=5, 3+2=5, 5+5=10") == "card_order 4 3 2 1");
  CHECK(detail_with(train, "1 2 4 5", 10, "-1+2+4+5") == "leading_minus");
  train.join = true;
  CHECK(reason_with(train, "1 2 2 0", 10, "12-2+0") == "correct");
  CHECK(detail_with(train, "2 1 2 0", 10, "12-2+0") == "card_order 2 1 2 0");

  const Rules red = *preset_rules("red-negative");
  for (const char* answer : {"(-3)*(-8)", "-3*-8", "−3 × (−8) = 24"})
    CHECK(reason_with(red, "-3 -8", 24, answer) == "correct");
  CHECK(reason_with(red, "-3 -3 -4", 24, "-3+(-3) = -6, -6*(-4) = 24") == "correct");
  for (const char* answer : {"-3*-8", "-(-3*8)"})
    CHECK(reason_with(red, "-3 8", 24, answer) == "forbidden_operator");
  CHECK(detail_with(red, "-3 8", 24, "3*8") == "card_foreign 3");
  CHECK(detail_with(red, "-3 8", 24, "8*(-3)/(-3)") == "card_overused -3");
}

TEST_CASE("a leading minus never solves an unsolvable puzzle") {
  const Rules three =
      test::rules_of({{"cards", "3"}, {"operators", "-/^"}, {"deck", "2-3x3"}, {"target", "27"}});
  const Hand hand = *Hand::of({2, 3, 3});
  const Table table = test::table_of(three);
  REQUIRE(!table.lookup(hand)->solvable);
  CHECK(check(table, hand, 27, "3/3^-2")->reason == Reason::forbidden_operator);
  CHECK(check(*Game::from_rules(three), hand, 27, "3/3^-2")->reason == Reason::forbidden_operator);
  CHECK(reason_with(three, "1 2", 1, "-1--2") == "correct");
}
