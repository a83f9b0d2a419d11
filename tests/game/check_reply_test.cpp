// Answers that take several lines: steps, and replies with their working.
#include <map>
#include <set>
#include <string>
#include <vector>

#include "make24/check.hpp"
#include "make24/game.hpp"
#include "make24/steps.hpp"
#include "make24/table.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace make24;

namespace {

std::string reason(const std::string& hand, const std::string& reply) {
  static const Table table = *builtin_table();
  const Verdict verdict = *check(table, *parse_hand(hand, table.rules()), 24, reply);
  UNSCOPED_INFO(reply.substr(0, 200) << ": " << verdict.message);
  return std::string(to_string(verdict.reason));
}

std::string repeated(const std::string& text, std::size_t bytes) {
  std::string all;
  while (all.size() + text.size() <= bytes) all += text;
  return all;
}

std::string steps_text(const std::string& solution, Notation notation, const char* separator) {
  std::string text;
  for (const Step& step : *steps(solution))
    text += (text.empty() ? "" : separator) + to_equation(step, notation);
  return text.empty() ? solution : text;
}

// Two solutions can have the very same steps, when a result equals a card. Either rank is then right.
std::size_t read_back(const Table& table, const Puzzle& puzzle) {
  std::map<std::string, std::set<int>> ranks;
  int rank = 0;
  for (const std::string& solution : puzzle.solutions)
    ranks[steps_text(solution, Notation::ascii, ", ")].insert(++rank);
  for (const std::string& solution : puzzle.solutions) {
    const std::set<int>& allowed = ranks[steps_text(solution, Notation::ascii, ", ")];
    for (const std::string& text :
         {steps_text(solution, Notation::ascii, ", "), steps_text(solution, Notation::unicode, "\n"),
          steps_text(solution, Notation::latex, "; ")}) {
      const Verdict verdict = *check(table, puzzle.hand, puzzle.target, text);
      if (!allowed.contains(verdict.rank.value_or(0)))
        FAIL(solution << " as " << text << ": " << verdict.message);
    }
  }
  return ranks.size();
}

std::size_t read_back(const Table& table) {
  std::size_t texts = 0;
  for (const Hand& hand : *table.hands()) texts += read_back(table, *table.lookup(hand));
  return texts;
}

}  // namespace

TEST_CASE("an expression may span lines") {
  for (const char* answer :
       {"```\n8/(3-8/3)\n```", "Try this:\r\n```python\r\n8/(3-8/3)\r\n```\r\nEnjoy 24!",
        "\\[\n\\frac{8}{3-\\frac{8}{3}}\n= 24\n\\]\n", "\t8/(3-8/3)\r\n", "8/\n(3-8/3)",
        "**8/(3-8/3)\n=\n24**", "Sure! The answer is (8)/\n(3-8/3)", "24 = 8/\n(3-8/3)", "8\n/(3\n-8/3)",
        "8/(3-8/3)\n= 8/(1/3)\n= 24", "8/(3-8/3) =\n24\n\n---\n", "{\n  \"answer\" : \"8/(3-8/3)\"\n}"})
    CHECK(reason("3 3 8 8", answer) == "correct");
}

TEST_CASE("steps may take a line each") {
  for (const char* answer :
       {"4-8=-4\n-4+7=3\n3*8=24", "8-4=4\r\n(7-4)*8=24\r\n", "1. 8-4=4\n2. 7-4=3\n3. 3*8=24",
        "(1) 8-4=4\n(2) 7-4=3\n(3) 3*8=24", "①8-4=4\n②7-4=3\n③3×8=24", "1、8-4=4\n2、7-4=3\n3、3×8=24",
        "1) 8-4=4\n2) 7-4=3\n3) 3*8=24", "Steps:\n- 8-4=4\n- 7-4=3\n- 3*8=24",
        "**8-4=4**\n**7-4=3**\n**3*8=24**", "第一步：8-4=4\n第二步：7-4=3\n第三步：3×8=24",
        "8+8=16\n16+7=23\nNo good.\n8-4=4\n7-4=3\n3*8=24", "4+7+8+8=27\n8-4=4\n7-4=3\n3*8=24",
        "8 - 4 = 4 (left: 4 7 8)\n7 - 4 = 3 (left: 3 8)\n3 * 8 = 24 (left: 24)",
        "\\[\n8-4=4\n(7-4) \\times 8=24\n\\]", "Answer:\n8-4=4\n7-4=3\n3*8=24\nThat is all 4 cards."})
    CHECK(reason("4 7 8 8", answer) == "correct");
  CHECK(reason("4 7 8 8", "8-4=4\n7-4=2\n2*8=16") == "false_equation");
  CHECK(reason("4 7 8 8", "8-4=4\n7-4=3\n3+8=11") == "wrong_value");
  CHECK(reason("1 1 5 5", "We need 24\n-1+5*5*1") == "correct");
  CHECK(reason("4 7 8 8", "7-4=3\n3*8=24") == "wrong_cards");
}

TEST_CASE("a reply is judged by its last marked answer, else by its last expression") {
  for (const std::size_t bytes : {std::size_t{30}, std::size_t{5000}, kMaxReplyBytes - 200}) {
    const std::string working = repeated("Try 3+3+8+8 = 23 (no :(\n", bytes);
    for (const char* ending :
         {"8/(3-8/3)", "So 8/(3-8/3) = 24.\n\n", "**Final Answer:** 8/(3-8/3)\nCheck: 8/3 = 2.67",
          "### Final answer\n$$\n8/(3-8/3)\n$$\nAll 4 cards are used.",
          "\\boxed{8/(3-8/3)}\nThis answer is right, as 8/(1/3) = 24.",
          "```\n3*8\n```\nBetter:\n```\n8/(3-8/3)\n```", "8/3=8/3\n3-8/3=1/3\n8/(1/3)=24",
          "8/(3-8/3)\n\\boxed{24}", "8/(3-8/3)\n\\[\n\\boxed{24}\n\\]", "8/(3-8/3)\n\n**Answer:**\n24",
          "Answer: 24\n8/(3-8/3)", "**Found it**\n- 8/(3-8/3) = 24"})
      CHECK(reason("3 3 8 8", working + ending) == "correct");
    CHECK(reason("3 3 8 8", "<answer>8/(3-8/3)</answer>" + working) == "correct");
    CHECK(reason("3 3 8 8", working + "8/(3-8/3)\n3+3+8+8") == "wrong_value");
    CHECK(reason("3 3 8 8", working + "Answer: 3+3+8+8\n8/(3-8/3)") == "wrong_value");
    CHECK(reason("3 3 8 8", working + "8/(3-8/3) = 25") == "false_equation");
    CHECK(reason("3 3 8 8", working + "So there is no way to do it.\nSorry!") == "has_solution");
    CHECK(reason("3 3 8 8", "There is no solution.\n" + working + "I give up") == "syntax");
    CHECK(reason("3 3 8 8", "8/(3-8/3)\n" + repeated("All 4 cards are used. ", bytes)) == "correct");
  }
  Rules any;
  any.use = Use::any;
  CHECK(
      check(*Game::from_rules(any), *Hand::of({2, 3, 6, 7}), 6, "7+2 = 9 is too much.\nAnswer: 6")->correct);
  CHECK(reason("3 3 8 8", "Answer: " + repeated("1+", 2000) + "1") == "too_long");
  CHECK(reason("3 3 8 8", "<answer>" + repeated("1+", 2000) + "1</answer>\n8/(3-8/3)") == "too_long");
  CHECK(reason("1 1 1 1", "After " + repeated("much ", 5000) + "thought, it is impossible") == "correct");
  CHECK(check(*Game::from_rules({}), *Hand::of({3, 8}), 24, repeated("é\n", 300'000) + "3**")->position ==
        200'002);
}

TEST_CASE("the steps of every classic solution read back with its rank") {
  CHECK(read_back(*builtin_table()) > 3000);
}

TEST_CASE("the steps of every solution read back under the house rules (slow)") {
  const std::vector<std::vector<RuleText>> games{
      {{"cards", "3"}, {"deck", "1-4x3,9"}, {"factorial", "6"}, {"roots", "yes"}},
      {{"deck", "1-3x4"}, {"join", "yes"}, {"ace", "1,11"}},
      {{"deck", "-4..-1x2,1-3x2"}, {"target", "-6"}},
      {{"deck", "0-4x4"}, {"order", "fixed"}, {"target", "4"}, {"operators", "+-*/^"}},
      {{"deck", "1-4x2,6"}, {"use", "any"}, {"target", "6"}},
      {{"cards", "5"}, {"deck", "1-2x3"}, {"target", "4"}, {"dedup", "algebraic"}}};
  for (const std::vector<RuleText>& changes : games)
    CHECK(read_back(test::table_of(test::rules_of(changes))) > 20);
}
