// What makes a column the hand, and that nothing is dropped, cut or joined unsaid.
#include <algorithm>

#include "read.hpp"
#include "support/catch.hpp"

using Catch::Matchers::EndsWith;
using Catch::Matchers::StartsWith;
using test::answers;
using test::dripped;
using test::live_rows;
using test::rows;

TEST_CASE("a bare number is a hand only alone, or beside an answer made of its digits") {
  for (const std::string text :
       {"{\"run\":\"x\",\"usage\":{\"tokens\":1346}}\n", "id,tokens\n1,1346\n", "Ann\t2488\n",
        "model,p,q,r,s\nbig,3,4,5,6\n", "tokens,text\n1346,8/(3-8/3)\n"})
    CHECK_THROWS_WITH(rows(text), StartsWith("no column holds hands"));
  CHECK_THROWS_WITH(rows("tokens,answer\n1346,8/(3-8/3)\n", answers()), StartsWith("no column holds hands"));
  CHECK(rows("1346\n1-2-3-4\n") == "1:1 3 4 6|2:1 2 3 4|");
  CHECK(rows("1357,3388,8/(3-8/3)\n") == "note|note|1:3 3 8 8|");
  CHECK(rows("7,3,3,8,8,8/(3-8/3)\n", answers()) == "note|note|1:3 3 8 8=8/(3-8/3)|");
  CHECK(rows("1111,no solution\n", answers()) == "1:1 1 1 1=no solution|");
}

TEST_CASE("numbers that might be targets are not passed over in silence") {
  CHECK(rows("hand,result\n1 2 3 4,10\n") == "note|2:1 2 3 4|");
  CHECK(rows("hand,result,target\n1 2 3 4,1,10\n") == "2:1 2 3 4>10|");
  CHECK(rows("hand,score\n1 2 3 4,\n1 2 3 4,10\n") == "2:1 2 3 4|note|3:1 2 3 4|");
}

TEST_CASE("a target may be typed in any of the ways that a card may") {
  CHECK(rows("hand,target\n1 2 3 4,１０\n1 2 3 4,−5\n1 2 3 4,二十四\n1 2 3 4,2²\n") ==
        "2:1 2 3 4>10|3:1 2 3 4>-5|4:1 2 3 4>24|5:bad|");
  CHECK(rows("1 2 3 4 -> １０\n") == "1:1 2 3 4>10|");
}

TEST_CASE("cards in columns are read in the order of their names") {
  make24::input::RowOptions fixed;
  fixed.rules.order = make24::Order::fixed;
  CHECK(rows("c4,c3,c2,c1\n1,2,3,4\n", fixed) == "2:4 3 2 1|");
  CHECK(live_rows("a,b,c\n3,3,8\n") == "note|2:3 3 8|");
  CHECK(live_rows(",0,1,2\n0,3,3,8\n") == "note|note|2:3 3 8|");
  CHECK(rows(R"({"rows":[{"a":1,"b":2,"c":3,"d":4},{"a":1,"b":1,"c":1,"d":1}]})") ==
        "note|1:1 2 3 4|1:1 1 1 1|");
}

TEST_CASE("an equation is not its own hand") {
  CHECK(rows("no answer\n( 1 + 3 ) * 3 * 2 = 24\n8 / 2 - 1 - 1 = 2\n", answers()) == "1:bad|2:bad|3:bad|");
  CHECK(rows("1-2-3-4 1*2*3*4\n", answers()) == "1:1 2 3 4=1*2*3*4|");
}

TEST_CASE("the deck has no say in how a file is read") {
  std::string text;
  std::string expected = "note|";
  for (int line = 1; line <= 70; ++line) {
    text += "0123\t1*2+3+0\n";
    expected += std::to_string(line) + ":bad|";
  }
  CHECK(rows(text + "1234\t1*2*3*4\n") == expected + "71:1 2 3 4|");
  CHECK_THROWS_WITH(rows("x,y\n20 30 40 50,1 2 3 4\n"), EndsWith("choose with --hand-column"));
}

TEST_CASE("a first row that leaves doubt does not decide") {
  CHECK_THROWS_WITH(rows("left,right\n,1 2 3 4\n3 3 8 8,1 1 1 1\n"), StartsWith("the hand is ambiguous"));
  CHECK_THROWS_WITH(rows("hand,David,Peter\n1 2 3 4,dunno,1+2+3+4\n1 2 3 4,1*2*3*4,\n", answers()),
                    StartsWith("the answer is ambiguous: it could be in column 2 ('David') or in column 3"));
}

TEST_CASE("a target may follow a colon or be negative, and is never taken for a card") {
  CHECK(live_rows("100,25,4,3,2,7:532\n50 2: 100\n-3 8 -> -24\n") ==
        "1:2 3 4 7 25 100>532|2:2 50>100|3:-3 8>-24|");
  CHECK(live_rows("1 2 3 4\n3 3 8 8,10\n[1,2,3],6\n") == "1:1 2 3 4|2:bad|3:bad|");
  CHECK(rows("hand,target\n1 2 3 4 -> 10,24\n") == "2:bad|");
  CHECK(live_rows("3,8:24: 3*8\n1 2 3:1+2+3\n1 2 3 4 1*2*3*4\n1 2 3 4 * 6\n41 17 6 -> 64: 41+17+6\n",
                  answers()) == "1:3 8>24=3*8|2:1 2 3=1+2+3|3:1 2 3 4=1*2*3*4|4:bad|5:6 17 41>64=41+17+6|");
}

TEST_CASE("steps that lack their quotes are not cut short") {
  CHECK(rows("hand,answer\n1 2 3 4,1+2=3, 3+3=6, 6*4=24\n", answers()) == "2:bad|");
  CHECK_THROWS_WITH(rows("1 2 3 4,1+2=3, 3+3=6, 6*4=24\n", answers()), EndsWith("--answer-column"));
  CHECK(rows("1 2 3 4: 1+2=3, 3+3=6; 6*4=24\n", answers()) == "1:1 2 3 4=1+2=3, 3+3=6; 6*4=24|");
}

TEST_CASE("every element of a JSON list is answered or reported") {
  CHECK(rows(R"([["1 2 3 4","oops","2 2 2 3"],["3 3 7 7"]])") == "1:1 2 3 4|1:bad|1:2 2 2 3|1:3 3 7 7|");
  CHECK(rows(R"({"easy":["1 2 3 4"],"tags":["x"],"hard":[[3,3,8,8]]})") == "note|1:1 2 3 4|1:3 3 8 8|");
  CHECK(rows(R"({"p1":{"cards":[1,2,3,4]},"p2":{"cards":"3388"}})") == "1:1 2 3 4|1:3 3 8 8|");
  CHECK(live_rows(R"({"cards":[1,2,null]})") == "1:bad|");
  CHECK(rows(R"({"hand":"1234","answers":["1*2",{"text":"3*4"},{"a":"1","b":"2"}]})", answers()) ==
        "1:1 2 3 4=1*2|1:1 2 3 4=3*4|1:bad|");
  CHECK(rows(R"({"hands":["1 2 3 4"],"answers":["1*2*3*4"]})", answers()) == "1:bad|");
  CHECK(rows(R"([["hand","answer"],["1234","1*2"],[[3,3,8,8],"3*8"]])", answers()) ==
        "1:1 2 3 4=1*2|1:3 3 8 8=3*8|");
}

TEST_CASE("a JSON row's own lists are cells, wherever its hand stands") {
  CHECK(rows(R"({"history":["3 3 4 1"],"hand":"1 2 3 4"})") == "1:1 2 3 4|");
  CHECK(rows(R"({"cards":[{"rank":1},{"rank":2},{"rank":3},{"rank":4}]})") == "1:1 2 3 4|");
  CHECK(rows(R"({"in":{"nums":[1,2,3,4]},"out":{"answer":"1*2"}})", answers()) == "1:1 2 3 4=1*2|");
}

TEST_CASE("hands may be the keys of an object, and rows share the members around them") {
  const std::string keyed = R"json({"3 3 8 8":["8/(3-8/3)","3*8"],"1111":[],"1 2 3":["1"]})json";
  CHECK(rows(R"({"1 2 3 4":{"10":{"level":"easy"},"-2":[]}})") == "1:1 2 3 4>10|1:1 2 3 4>-2|");
  CHECK(rows(keyed) == "1:3 3 8 8|1:1 1 1 1|1:bad|");
  CHECK(rows(keyed, answers()) == "1:3 3 8 8=8/(3-8/3)|1:3 3 8 8=3*8|1:1 1 1 1=no solution|1:bad|");
  CHECK(rows(R"({"hands":["1 2 3 4",{"hand":"1111","target":4}],"target":10})") ==
        "1:1 2 3 4>10|1:1 1 1 1>4|");
}

TEST_CASE("a JSON document of any size is read to its end first") {
  for (const int count : {3, 999, 1000, 7000}) {
    std::string list;
    std::string expected;
    for (int line = 2; line < count + 2; ++line) {
      list += "\n\"3 3 8 8\",";
      expected += std::to_string(line) + ":3 3 8 8>10|";
    }
    list.pop_back();
    CHECK((rows("{\"hands\":[" + list + "],\"target\":10}") == expected));
    CHECK_THROWS_WITH(rows("{\"hands\":[" + list + "],\"target\":"),
                      Catch::Matchers::Contains("invalid JSON"));
    const std::string samples = rows(R"({"hand":"1111","answers":[)" + list + "]}", answers());
    CHECK(std::count(samples.begin(), samples.end(), '|') == count);
  }
}

TEST_CASE("a form has hands for headers, and a mistyped one is reported") {
  CHECK(rows("Name,3 3 8 8,1234,1 2 3\nAnn,,1*2*3*4,1+2\nBob,3*8\n", answers()) ==
        "note|2:3 3 8 8=|2:1 2 3 4=1*2*3*4|2:bad|3:3 3 8 8=3*8|3:1 2 3 4=|3:bad|");
  CHECK_THROWS_WITH(rows("Ann,3 3 8 8,dunno\n", answers()), StartsWith("no column holds answers"));
  make24::input::RowOptions past_header = answers();
  past_header.answer_column = "2-3";
  CHECK(rows("Name,3 3 8 8\nAnn,3*8,4*6\n", past_header) == "note|2:bad|");
  CHECK(rows("1234,3 3 8 8,dunno\n7,1 2 3 4,1*2\n", answers()) == "note|note|1:3 3 8 8=dunno|2:1 2 3 4=1*2|");
  CHECK(rows("Ann,3 3 8 8,dunno\nBob,1 2 3 4,1*2*3*4\n", answers()) ==
        "note|1:3 3 8 8=dunno|2:1 2 3 4=1*2*3*4|");
}

TEST_CASE("bytes that come one at a time read as a file does") {
  for (const std::string& text :
       {std::string("1 2 3 4\r\n3 3 8 8,10\r\n"), std::string("1,1 2 3 4\n2,3 3 8 8,9\n"),
        std::string("[\"1 2 3 4\",\"x\"]\n[\"1111\"]"),
        std::string("\xFE\xFF\0"
                    "3\0"
                    "3\0"
                    "8\0"
                    "8",
                    10)}) {
    std::vector<std::string> bytes;
    for (const char byte : text) bytes.emplace_back(1, byte);
    CHECK(dripped(bytes, {}, false) == rows(text));
  }
  CHECK(dripped({"3 3 8 8: 3*8\n", "1111 y\n"}, answers()) == "wait|1:3 3 8 8=3*8|wait|2:1 1 1 1=y|");
  CHECK(dripped({"3388\t3*8\n", "1111\ty\n"}, answers()) == "wait|1:3 3 8 8=3*8|wait|2:1 1 1 1=y|");
}
