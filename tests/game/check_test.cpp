#include "make24/check.hpp"

#include <map>
#include <set>

#include "game/cases.hpp"
#include "make24/game.hpp"
#include "make24/hint.hpp"
#include "make24/table.hpp"
#include "play/expression/print.hpp"
#include "play/game/drawing.hpp"
#include "play/reading/parse.hpp"
#include "reference/reference.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

Verdict check_classic(const std::string& hand, const std::string& answer) {
  static const Table table = *builtin_table();
  return *check(table, *parse_hand(hand, table.rules()), 24, answer);
}

std::string reading(const std::string& text, const Rules& rules) {
  const auto hand = parse_hand(text, rules);
  return hand ? to_string(*hand) : hand.error().message;
}

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

// The characters from U+4E00 to U+9FFF start with these bytes.
bool is_chinese(const std::string& text) {
  return text.find_first_of("\xE4\xE5\xE6\xE7\xE8\xE9") != std::string::npos;
}

int grow(Expression& expression, Random& random, int depth) {
  const auto choice = depth == 0 ? 0 : random.below(10);
  if (choice < 2) return expression.number(static_cast<std::int64_t>(random.below(14)));
  const int left = grow(expression, random, depth - 1);
  // In stored text, a bracketed minus and number are a negative card.
  if (choice == 2) return expression[left].kind == Term::Kind::number ? left : expression.negation(left);
  if (choice > 7) return expression.unary(choice == 8 ? Operator::factorial : Operator::root, left);
  return expression.step(kOperators[choice - 3], left, grow(expression, random, depth - 1));
}

}  // namespace

TEST_CASE("every typed hand in the case file gets its reading") {
  const auto cases = read_cases("hands.tsv");
  REQUIRE(cases.size() > 20);
  const Rules rules;
  for (const auto& row : cases) {
    CAPTURE(row[0]);
    const auto hand = parse_hand(row[0], rules);
    const Status status = hand ? admit(rules, *hand) : hand.error();
    if (!row[1].starts_with("error: ")) {
      CHECK((status ? to_string(*hand) : status.error().message) == row[1]);
      continue;
    }
    REQUIRE(!status);
    if (!hand) CHECK(is_chinese(parse_hand(row[0], rules, Language::zh).error().message));
    const std::string& message = status.error().message;
    CAPTURE(message);
    for (const char* cause : {"not in the deck", "ambiguous", "not a card", "needed", "split", "no cards"})
      CHECK(has(message, cause) == has(row[1], cause));
  }
}

TEST_CASE("hands are read by the rules, and may lie outside them") {
  CHECK(reading("1\t2\r\n3\t4", {}) == "1 2 3 4");
  CHECK(reading("0 25 1000", {}) == "0 25 1000");
  CHECK(reading("AJQK", test::rules_of({{"faces", "10,10,10"}})) == "1 10 10 10");
  CHECK(reading("1234", test::rules_of({{"cards", "3"}})) == "3 4 12");
  CHECK(reading("1007550253", test::rules_of({{"deck", "3,25,50,75,100"}, {"cards", "5"}})) ==
        "3 25 50 75 100");
  CHECK(reading("0019", test::rules_of({{"deck", "0-9x4"}})) == "0 0 1 9");
  CHECK(has(reading("1 2 3 4 5 6 7 8 9 10", {}), "at most 9"));
  CHECK(has(reading("1 2 3 B\xFF\x1B", {}), "'B?\?' is not a card"));
  CHECK(reading("1 2 3 4" + std::string(493, ' '), {}) == "1 2 3 4");
  CHECK(parse_hand("1 2 3 4" + std::string(494, ' '), {}).error().code == ErrorCode::too_large);
}

TEST_CASE("a hand keeps its order where the rules do") {
  const Rules train = *preset_rules("train");
  CHECK(reading("9 0 1 4", train) == "9 0 1 4");
  CHECK(reading("0914", train) == "0 9 1 4");
  CHECK(has(reading("11111", test::rules_of({{"order", "fixed"}})), "ambiguous"));
  CHECK(reading("11111", {}) == "1 1 1 11");
}

TEST_CASE("cards may be negative, and red ones then are") {
  const Rules red = *preset_rules("red-negative");
  for (const char* typed : {"4 -3 -12 6", "(-3),4,6,−Q", "3♥ 4♠ 6♣ Q♦", "-3♥ 4♠ 6♣ -Q♦", "H3 S4 C6 DQ",
                            "3 H 4 S 6 C Q D", "-3/4/6/-12"})
    CHECK(reading(typed, red) == "-12 -3 4 6");
  CHECK(reading("3♥ 4♠ 6♣ Q♦", {}) == "3 4 6 12");
  for (const char* typed : {"1-2-3-4", "-1-2-3-4", "- 1 2 3 4"})
    CHECK(has(reading(typed, red), "dash is ambiguous"));
  CHECK(has(reading("3♥ 4 6 Q", red), "give every card its suit"));
  CHECK(*parse_values("-K 3♥ -1/2 4", red) == std::vector<Fraction>{-13, -3, *Fraction::of(-1, 2), 4});
}

TEST_CASE("a language is read from its code or a locale's name") {
  CHECK(*parse_language("zh-CN") == Language::zh);
  CHECK(*parse_language("EN") == Language::en);
  CHECK(has(parse_language("fr").error().message, "en or zh"));
}

TEST_CASE("every answer in the case file gets its reason") {
  const auto cases = read_cases("answers.tsv");
  REQUIRE(cases.size() > 30);
  for (const auto& row : cases) {
    const Verdict verdict = check_classic(row[0], row[1]);
    CAPTURE(row[0], row[1], verdict.message);
    CHECK(std::string(to_string(verdict.reason)) == row[2]);
    CHECK(verdict.correct == (row[2] == "correct"));
    CHECK(verdict.rank.has_value() == (verdict.correct && row[0] != "1 1 1 1"));
    CHECK(!verdict.message.empty());
    const Verdict chinese = *check(*Game::from_rules({}), *parse_hand(row[0], {}), 24, row[1], Language::zh);
    CHECK(chinese.reason == verdict.reason);
    CHECK(chinese.cards == verdict.cards);
    CHECK(is_chinese(chinese.message));
  }
}

TEST_CASE("a wrong answer says what is wrong") {
  const Verdict value = check_classic("1 2 7 7", "7*7/2*1");
  CHECK(value.value == Fraction::of(49, 2));
  CHECK(has(value.message, "49/2"));
  CHECK(has(check_classic("3 4 5 6", "4*6").message, "3 and 5"));
  CHECK(has(check_classic("1 4 6 6", "4*6*1*1").message, "1 is used more often"));
  CHECK(!check_classic("4 5 5 6", "4*6/(5-5)").value);
  CHECK(check_classic("1 2 3 4", "(1+2+3*4").position == 1);
  // Characters count, not bytes, and so do invisible ones.
  CHECK(check_classic("1 2 3 4", "答案：１×\u200B２××3").position == 9);
  CHECK(check_classic("1 2 3 4", std::string("1*2*3*4\0", 8)).position == 8);
}

TEST_CASE("a hand or target outside the table is an error, not a verdict") {
  const Table table = *builtin_table();
  CHECK(check(table, *Hand::of({1, 2, 3, 14}), 24, "").error().code == ErrorCode::outside_rules);
  CHECK(check(table, *Hand::of({1, 2, 3, 4}), 10, "1+2+3+4").error().code == ErrorCode::outside_rules);
  CHECK(is_chinese(check(table, *Hand::of({1, 2, 3, 14}), 24, "", Language::zh).error().message));
}

TEST_CASE("the limits on answers are exact") {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "1*2*3*4" + std::string(depth, ')');
  };
  const auto padded = [](std::size_t size) { return "1*2*3*" + std::string(size - 7, ' ') + "4"; };
  const auto reply = [](std::size_t size) { return std::string(size - 8, 'z') + "\n1*2*3*4"; };
  const auto zeros = [](std::size_t digits) { return std::string(digits - 1, '0') + "1*2*3*4"; };
  for (const std::size_t past : {0U, 1U}) {
    const Reason expected = past == 0 ? Reason::correct : Reason::too_long;
    CHECK(check_classic("1 2 3 4", nested(kMaxNesting + past)).reason == expected);
    CHECK(check_classic("1 2 3 4", padded(kMaxAnswerBytes + past)).reason == expected);
    CHECK(check_classic("1 2 3 4", reply(kMaxReplyBytes + past)).reason == expected);
    CHECK(check_classic("1 2 3 4", zeros(kMaxDigits + past)).reason == expected);
  }
}

TEST_CASE("a printed expression reads back as the same tree in every notation") {
  Random random(1);
  const auto same = [](const Term& a, const Term& b) {
    return a.kind == b.kind && a.op == b.op && a.left == b.left && a.right == b.right && a.value == b.value;
  };
  for (int round = 0; round < 2000; ++round) {
    Expression expression;
    grow(expression, random, 4);
    for (const Notation notation : {Notation::ascii, Notation::unicode, Notation::latex}) {
      const std::string text = to_string(expression, notation);
      const auto read = parse_expression(text);
      if (!read || !std::equal(read->terms.begin(), read->terms.end(), expression.terms.begin(),
                               expression.terms.end(), same))
        FAIL(text);
    }
  }
  CHECK(!parse_expression("no solution"));
  CHECK(!parse_expression("1+2 = 3, 3*8 = 24"));
  CHECK(to_string(*parse_expression("(-3)*(-8)")) == "(-3)*(-8)");
}

TEST_CASE("every correct tree of every classic hand is accepted as the right stored solution (slow)") {
  const Table table = *builtin_table();
  std::size_t solutions = 0;
  for (const Hand& hand : *table.hands()) {
    std::map<std::string, int> rank_of_core;
    std::set<int> ranks;
    for (const reference::Writing& tree : reference::trees({hand.begin(), hand.end()}, {}, 24)) {
      const Verdict verdict = *check(table, hand, 24, tree.text);
      const int rank = verdict.rank.value_or(0);
      if (!verdict.correct || rank == 0 || rank_of_core.emplace(tree.key, rank).first->second != rank)
        FAIL(tree.text << ": " << verdict.message);
      ranks.insert(rank);
    }
    CAPTURE(to_string(hand));
    REQUIRE(ranks.size() == rank_of_core.size());
    const Puzzle puzzle = *table.lookup(hand);
    REQUIRE(ranks.size() == puzzle.solutions.size());
    int rank = 0;
    for (const std::string& stored : puzzle.solutions)
      REQUIRE(check(table, hand, 24, stored)->rank == ++rank);
    solutions += ranks.size();
  }
  CHECK(solutions == 3017);
}

TEST_CASE("a right answer has a rank just when its solution is stored") {
  const auto rank = [](const std::vector<RuleText>& changes, const std::string& hand,
                       const std::string& answer) {
    const Table table = test::table_of(test::rules_of(changes));
    const Verdict verdict = *check(table, *parse_hand(hand, table.rules()), 24, answer);
    REQUIRE(verdict.correct);
    return verdict.rank;
  };
  CHECK(!rank({{"cards", "2"}, {"keep", "none"}}, "4 6", "4*6"));
  CHECK(rank({{"cards", "2"}, {"keep", "one"}}, "4 6", "-6*-4") == 1);
  CHECK(!rank({{"cards", "3"}, {"operators", "+-*/^"}}, "1 2 12", "12/2^-1"));
  CHECK(rank({{"cards", "3"}, {"use", "any"}}, "1 4 6", "4*6") ==
        rank({{"cards", "3"}, {"use", "any"}}, "1 4 6", "4*6/1"));
  const std::vector<RuleText> algebraic{{"cards", "3"}, {"dedup", "algebraic"}};
  CHECK(rank(algebraic, "1 4 6", "4*6*1") != rank(algebraic, "1 4 6", "4*6/1"));
}
