// What the user says about a file, and what a form's headers say.
#include "read.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using Catch::Matchers::Contains;
using make24::input::End;
using make24::input::RowOptions;
using test::answers;
using test::live_rows;

TEST_CASE("with --target-in-hand, that number is the target however it is nested") {
  RowOptions last;
  last.target_in_hand = End::last;
  for (const char* text : {"1 2 3 4 -1500\n", "1,2,3,4,-1500\n", "[1,2,3,4],-1500.0\n", "[[1,2,3,4],-1500]\n",
                           "1 2 3 4 → −1500\n", R"({"q":[[1,2,3,4],[-1500]]})", R"([[[1,2,3,4],-1500]])"}) {
    INFO(text);
    CHECK(live_rows(text, last) == "1:1 2 3 4>-1500|");
  }
  CHECK(live_rows("p,q,r,s,t\n1,2,3,4,1500\n", last) == "note|note|2:1 2 3 4>1500|");
  last.hand_column = "truth";
  CHECK(live_rows(R"({"truth":{"of":[1,2,3],"make":6}})", last) == "1:1 2 3>6|");
  RowOptions first = answers();
  first.target_in_hand = End::first;
  CHECK(live_rows("6 1 2 3: 1+2+3\n10 1 2 3 4 1+2+3+4\n", first) == "1:1 2 3>6=1+2+3|2:1 2 3 4>10=1+2+3+4|");
}

TEST_CASE("with --hand, a row's leading number is its target") {
  RowOptions options = answers();
  options.hand = "4 4";
  for (const char* text :
       {"008: 4+4", "8 4+4", "8 = 4+4", "8. 4+4", "8) 4+4", "8,4+4", "8\t4+4", R"(["8: 4+4"])",
        R"({"8":"4+4"})", R"({"value":8,"answer":"4+4"})", R"([[8,"4+4"]])"}) {
    INFO(text);
    CHECK(live_rows(text, options) == "1:4 4>8=4+4|");
  }
  CHECK(live_rows("4 + 4\n4*4\n4/4 = 1\n", options) == "1:4 4=4 + 4|2:4 4=4*4|3:4 4=4/4 = 1|");
  CHECK(live_rows("name,answer,goal\nAnn,4+4,8\n", options) == "2:4 4>8=4+4|");
  options.content = make24::input::Content::hands;
  CHECK(live_rows("8\n16\n", options) == "1:4 4>8|2:4 4>16|");
}

TEST_CASE("a column that a flag names is never split into rows") {
  RowOptions options = answers();
  options.answer_column = "tries";
  CHECK(live_rows(R"({"q":"1 2 3 4","tries":["1 2 3 4","4 3 2 1"]})", options) ==
        "1:1 2 3 4=1 2 3 4|1:1 2 3 4=4 3 2 1|");
  options = {};
  options.hand_column = "q";
  CHECK(live_rows(R"({"q":[[1,2],[3,4]]})", options) == "1:bad|");
}

TEST_CASE("a form's header is a whole question") {
  const auto read = [](const std::string& header) {
    return live_rows("Name,\"" + header + "\"\nAnn,1*2*3*4\n", answers());
  };
  for (const char* header :
       {"2. 1 2 3 4", "2) 1234", "(2) 1 2 3 4", "2: 1 2 3 4", "2 - 1 2 3 4", "Q2 1 2 3 4", "Q2. 1, 2, 3, 4",
        "Question 2: 1 2 3 4", "#2: A 2 3 4", "1-2-3-4", "Use these 4 numbers: 1, 2, 3 and 4 (2 points)",
        "Find a way [1♠ 2♥ 3♦ 4♣]", "Level 2: 1 2 3 4", "1b. 1 2 3 4", "1、1 2 3 4",
        "Make twenty-four from 1 2 3 4"}) {
    INFO(header);
    CHECK(read(header) == "note|2:1 2 3 4=1*2*3*4|");
  }
  for (const char* header :
       {"Make 10 from 1 2 3 4", "3. Use 1 2 3 4 to make 10.", "1 2 3 4 -> 10", "用1、2、3、4算10",
        "2、用1 2 3 4算10", "7654321: Get to 10 with 1 2 3 4", "Target: 10. Cards: 1 2 3 4"}) {
    INFO(header);
    CHECK(read(header) == "note|2:1 2 3 4>10=1*2*3*4|");
  }
  CHECK(read("Mache 24 aus 1 2 3 4") == "note|2:1 2 3 4>24=1*2*3*4|");
  for (const std::string header : {"Mache 10 aus 1 2 3 4", "Make 24 1 2 3 4", "Question 2 1 2 3 4",
                                   "1 2 3 4 or 5 6 7 8", "1 1 2 3 4", "Make ten from 1 2 3 4"})
    CHECK_THROWS_WITH(read(header), Contains("the header '" + header + "'"));
  CHECK_THROWS_WITH(live_rows("Name,1 2 3 4,Bonus\nAnn,1*2*3*4,3*8\n", answers()),
                    Contains("the header 'Bonus'"));
  CHECK(live_rows("Name,1 2 3 4,Points - 1 2 3 4,Feedback - 1 2 3 4\nAnn,3*8,,try 1*2*3*4\n", answers()) ==
        "note|2:1 2 3 4=3*8|");
}

TEST_CASE("a pupil is known by the columns named so, else by all the text before the questions") {
  const auto total = [](const std::string& names, const std::string& cells) {
    const std::string out =
        test::run({"check", "--file", "-"}, names + ",3 8 1 1,1 1 1 1\n" + cells + ",3*8*1*1\n").out;
    return out.substr(out.rfind("\n\n") + 2);
  };
  CHECK(total("", "Ann") == "Ann: 1 of 2 right\n");
  CHECK(total("Zeit,Klasse,Vorname", "3/1/2026 10:00,Blau,Ann") == "Blau Ann: 1 of 2 right\n");
  CHECK(total("来源,1、您的姓名", "微信,张三") == "张三: 1 of 2 right\n");
}

TEST_CASE("what may be a target or a count is not passed over, nor marked as the answer") {
  for (const char* text : {R"({"nums":[1,2,3,4],"answer":10,"solution":"1+2+3+4"})",
                           "attempt,hand,expression\n1,1 2 3 4,1*2*3*4\n"})
    CHECK_THROWS_WITH(live_rows(text, answers()), Contains("the answer is ambiguous"));
  CHECK_THROWS_WITH(live_rows("Name,Question 1\nAnn,3*8\n", answers()), Contains("no column holds hands"));
  const std::string by_target = R"({"10":["1 2 3 4"],"4":["1 1 1 1"]})";
  CHECK(live_rows(by_target) == "note|1:1 2 3 4|1:1 1 1 1|");
  RowOptions options;
  options.target_column = "key";
  CHECK(live_rows(by_target, options) == "1:1 2 3 4>10|1:1 1 1 1>4|");
}

TEST_CASE("a file reads the same with a table and with --live") {
  for (const char* text :
       {"1 2 3 4 (1+2+3)*4\n3 3 8 8 8 / (3 - 8/3)\n1 2 3 4 5 1+2\n", "10234: 10*2+4\n",
        "p,q,answer\n1 2 3,1 2 3 4,1*2*3*4\n", "7,3,3,8,8,8/(3-8/3)\n", "[1,2,3],4: 1*2*3*4\n"}) {
    const auto verdicts = [&](std::vector<std::string> arguments) {
      std::string out = test::run(std::move(arguments), text).out;
      for (std::size_t at = 0; (at = out.find(": solution")) != std::string::npos;)
        out.erase(at, out.find('\n', at) - at);
      return out;
    };
    CHECK(verdicts({"check", "--file", "-"}) == verdicts({"check", "--live", "--file", "-"}));
  }
}
