#include <algorithm>
#include <filesystem>
#include <iostream>
#include <nlohmann/json.hpp>

#include "read.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

using namespace make24;
using namespace make24::input;
using test::answers;
using test::dripped;
using test::rows;

namespace {

std::ptrdiff_t line_count(const std::string& text) { return std::count(text.begin(), text.end(), '\n'); }

}  // namespace

TEST_CASE("lines of hands are read as people type them") {
  CHECK(rows("8 3 8 3\n1,2,3,4\n\n# more\nAJQK # faces\n[4,3,4,6]\n1 2 3 4 -> 10") ==
        "1:3 3 8 8|2:1 2 3 4|5:1 11 12 13|6:3 4 4 6|7:1 2 3 4>10|");
  CHECK(rows("{1,2,3,4}\r\n3388\r\n") == "1:1 2 3 4|2:3 3 8 8|");
  CHECK(rows(std::string("\xFF\xFE"
                         "3\0"
                         "3\0"
                         "8\0"
                         "8\0\r\0\n\0",
                         14)) == "1:3 3 8 8|");
  CHECK(rows("\xEF\xBB\xBFhand\n3388\nhand\n1111\n") == "2:3 3 8 8|4:1 1 1 1|");
  CHECK(rows("").empty());
}

TEST_CASE("a bad first row is no title, and a title is not dropped in silence") {
  CHECK(rows("1 2 3\n3 3 8 8\n") == "1:bad|2:3 3 8 8|");
  CHECK(rows("1 2 3 banana\n3 3 8 8\n") == "1:bad|2:3 3 8 8|");
  CHECK(rows("1,2,3,4,5\n3,3,8,8\n1,1,1,1\n") == "1:bad|2:3 3 8 8|3:1 1 1 1|");
  CHECK(rows("7,banana\n8,3 3 8 8\n") == "note|1:bad|note|2:3 3 8 8|");
  CHECK(rows("hand,note\nbanana,ripe\n3 3 8 8,x\n") == "2:bad|3:3 3 8 8|");
  CHECK(rows("Make 24\n3 3 8 8\n") == "note|2:3 3 8 8|");
  CHECK(rows("banana\n") == "1:bad|");
}

TEST_CASE("the hand's column is found by its cells, else by its name") {
  CHECK(rows("Week 3;;\n;;\nrank;deal;time\n1234;3 3 8 8;4,5\n") == "note|note|note|4:3 3 8 8|");
  CHECK(rows("1234\t3 3 8 8\n") == "note|note|1:3 3 8 8|");

  CHECK(rows("x,hand\n1234,3388\n") == "note|2:3 3 8 8|");
  CHECK(rows("x,hand\n1234,oops\n") == "2:bad|");
  CHECK(rows("#,hand,target\n#1,\"3,3,8,8\",24.0\n#2,1111,ten\n") == "2:3 3 8 8>24|3:bad|");
  CHECK(rows("c1,c2,c3,c4\n3,3,8,8\n3,3,8\n3,3,8,8,1\n1234,,,\n") == "2:3 3 8 8|3:bad|4:bad|5:bad|");
  CHECK(rows("rank,a,b,c,d,target\n1,3,3,8,8,10\n") == "note|2:3 3 8 8>10|");
  CHECK(rows("sep=:\nid:hand\na:3 3 8 8\n") == "3:3 3 8 8|");
  CHECK(rows("| id | hand |\n|---|---|\n| a | 3 3 8 8 |\n") == "3:3 3 8 8|");
}

TEST_CASE("columns that cannot be told apart need a flag") {
  const std::string two = "first,second\n1 2 3 4,3 3 8 8\n";
  const std::string five = "1,3,3,8,8\n2,1,1,1,1\n";
  for (const std::string& text : {two, "v,w,x,y,z\n" + five, std::string("id,x\n1234,3388\n")})
    CHECK_THROWS_WITH(rows(text), Catch::Matchers::EndsWith("choose with --hand-column"));
  RowOptions options;
  options.hand_column = "Second";
  CHECK(rows(two, options) == "2:3 3 8 8|");
  CHECK_THROWS_WITH(rows("id,hand\n1,3388\n", options), Catch::Matchers::EndsWith("'id', 'hand'"));
  options.hand_column = "2-5";
  CHECK(rows(five, options) == "note|1:3 3 8 8|2:1 1 1 1|");
  CHECK_THROWS_WITH(rows("hand\n3 3 8 8\n", answers()), Catch::Matchers::EndsWith("none of answers"));
  CHECK_THROWS_WITH(rows("hand,ann,bob\n1234,1*2*3*4,4*3*2*1\n", answers()),
                    Catch::Matchers::EndsWith("choose with --answer-column"));
}

TEST_CASE("an answer follows its hand on a line, or has a column") {
  for (const std::string start : {"3 3 8 8: ", "3 3 8 8 ", "3388 ", "3,3,8,8,", "3 3 8 8\t", "3 3 8 8 -> "})
    CHECK(rows(start + "8 / (3 - 8/3)\n", answers()) == "1:3 3 8 8=8 / (3 - 8/3)|");
  CHECK(rows("1 2 3 4 -> 10: 1+2+3+4\n3 3 8 8\n3 3 8 8 8: 24\n", answers()) ==
        "1:1 2 3 4>10=1+2+3+4|2:3 3 8 8=|3:bad|");
  CHECK(rows("1*2*3*4,1234\n", answers()).find("1:1 2 3 4=1*2*3*4|") != std::string::npos);
  CHECK(rows("hand,answer\n1234,\"1*2\n*3*4\"\n1111,\"open\n2222,\n4444,'-4×4\n", answers()) ==
        "2:1 2 3 4=1*2\n*3*4|4:bad|5:2 2 2 2=|6:4 4 4 4=-4×4|");
}

TEST_CASE("JSON is read as a list, a line at a time, or inside an object") {
  CHECK(
      rows("[\n[3,3,8,8],\n\"AJQK\",\n[1,2,3],\nnull,\n{\"id\":1234,\n\"cards\":[1,1,1,1],\"target\":4}]") ==
      "2:3 3 8 8|3:1 11 12 13|4:bad|5:bad|6:1 1 1 1>4|");
  CHECK(rows("{\"hand\":[3,3\n{\"hand\":\"3388\"}\n{\"id\":1234}\n[1,1,1,1]\n") ==
        "1:bad|2:3 3 8 8|3:bad|4:1 1 1 1|");
  CHECK(rows(R"({"name":"x","hands":["3 3 8 8","1111"]})") == "1:3 3 8 8|1:1 1 1 1|");
  CHECK_THROWS_WITH(rows("[\n\"3388\",\noops,\n\"1111\"]"),
                    Catch::Matchers::StartsWith("line 3: invalid JSON"));
  CHECK(rows(R"([{"hand":"1234","answer":"1*2*3*4"},{"hand":"1111","answer":null}])", answers()) ==
        "1:1 2 3 4=1*2*3*4|1:1 1 1 1=|");
  CHECK(rows("```json\n[\n\"3388\"\n]\n```\n") == "3:3 3 8 8|");
  CHECK(rows("3,8,8]}\n{\"hand\":\"3388\"}\n") == "1:bad|2:3 3 8 8|");
  CHECK(rows("[]").empty());
}

TEST_CASE("a row past a limit is refused, but a list on one line has none (slow)") {
  CHECK(rows("3388\n" + std::string(kLongestRow + 1, '1') + "\n1111\n") == "1:3 3 8 8|2:bad|3:1 1 1 1|");
  CHECK_THROWS_WITH(rows(std::string(100, '[')), Catch::Matchers::EndsWith("the limit is 32"));

  const std::string item = R"({"hand":"3388","pad":")" + std::string(kLongestRow / 2, 'z') + "\"}";
  CHECK(rows("[" + item + "," + item + "," + item + "]") == "1:3 3 8 8|1:3 3 8 8|1:3 3 8 8|");
  CHECK_THROWS_WITH(rows(std::string("PK\3\4\0", 5)), Catch::Matchers::EndsWith("save a workbook as CSV"));
}

TEST_CASE("a row is answered before the next one is waited for") {
  CHECK(dripped({"3 3 8 8\r\n", "1111\r\n"}) == "wait|1:3 3 8 8|wait|2:1 1 1 1|");
  CHECK(dripped({"id,hand\n", "a,3388\n", "b,1111\n"}) == "wait|wait|2:3 3 8 8|wait|3:1 1 1 1|");
  CHECK(dripped({"{\"hand\":3388}\n", "{\"hand\":1111}\n"}) == "wait|1:3 3 8 8|wait|2:1 1 1 1|");
}

TEST_CASE("the exit status tells the worst row, and the others are still answered") {
  CHECK(test::run({"solve", "--file", "-"}, "3 3 8 8\n").status == 0);
  CHECK(test::run({"solve", "--file", "-"}, "3 3 8 8\n1 1 1 1\n").status == 1);
  CHECK(test::run({"check", "--file", "-"}, "3 3 8 8: 3+3+8+8\n").status == 1);
  const test::Folder folder;
  const std::string path = test::write_file(folder / "hands.txt", "1 2 3 14\n3 3 8 8\n1 1 1 1\n");
  const test::Finished mixed = test::run({"solve", "--file", path});
  CHECK(mixed.status == 2);
  CHECK(mixed.out == "3 3 8 8: 8/(3-8/3)\n1 1 1 1: no solution\n");
  CHECK(mixed.err.starts_with(path + ":1: 14 is not in the deck"));
  CHECK(test::run({"solve", "--live", "--file", "-"}, "20 4\n50 50 -> 7\n").out ==
        "4 20: 20+4\n50 50 -> 7: no solution\n");
}

TEST_CASE("every answer case gets its reason through check --file") {
  const std::string path = MAKE24_SOURCE_DIR "/tests/cases/answers.tsv";
  const std::string cases = test::read_file(path);
  const std::vector<std::string_view> lines = split(trim(cases), '\n');
  const test::Finished checked = test::run({"check", "--json", "--file", path});
  CHECK(line_count(checked.out) == std::count_if(lines.begin(), lines.end(), [](std::string_view line) {
                                     return !line.starts_with('#');
                                   }) - 1);
  for (const std::string_view line : split(trim(checked.out), '\n')) {
    const auto verdict = nlohmann::json::parse(line);
    CHECK(verdict["reason"].get<std::string>() ==
          split(lines.at(verdict["line"].get<std::size_t>() - 1), '\t').at(2));
  }
}

TEST_CASE("the outside data files are read as they are") {
  const std::string folder = MAKE24_SOURCE_DIR "/../shared/reference/";
  if (!std::filesystem::exists(folder)) {
    std::cout << "SKIPPED: the outside data files are absent\n";
    return;
  }
  const test::Finished times = test::run({"solve", "--file", folder + "human-times.csv"});
  CHECK(times.status == 0);
  CHECK(line_count(times.out) == line_count(test::read_file(folder + "human-times.csv")) - 1);
  // The hands with a card worth 0 are outside the classic deck.
  CHECK(line_count(test::run({"solve", "--file", folder + "solutions-24.tsv"}).out) == 1362);
}

TEST_CASE("an answer key is not graded in place of the players' answers") {
  const std::string row = "\n3 3 8 8,8/(3-8/3),3+3+8+8\n";
  CHECK(rows("hand,solution,Student response" + row, answers()) == "2:3 3 8 8=3+3+8+8|");
  CHECK(rows("hand,correct_answer,answer" + row, answers()) == "2:3 3 8 8=3+3+8+8|");
  CHECK(rows("hand,key,answer" + row, answers()) == "2:3 3 8 8=3+3+8+8|");
  for (const std::string header : {"hand,solution,team1", "hand,answer,model_output"})
    CHECK_THROWS_WITH(rows(header + row, answers()),
                      Catch::Matchers::EndsWith("choose with --answer-column"));
  CHECK(rows(R"({"hand":[1,1,2,6],"solvable":true,"solutions":[]})", answers()) == "1:1 1 2 6=|");
}

TEST_CASE("one odd line does not change how a short file is read") {
  CHECK(rows("a;b;c;d\n3;3;8;8\n1;2;3;4,5\n") == "note|note|2:3 3 8 8|3:bad|");
  CHECK(rows("3,3,8,8\n1,2,3,4,5\n") == "1:3 3 8 8|2:bad|");
  CHECK(rows("d1,d2,d3,d4\n3,3,8,8\n") == "2:3 3 8 8|");
  CHECK(rows("Round 1, 2025\nrank,hand\n1,3 3 8 8\n") == "note|note|3:3 3 8 8|");
  CHECK(rows("1. 3 3 8 8\n2) 1 1 1 1\n1. 2. 3. 4.\n") == "1:3 3 8 8|2:1 1 1 1|3:1 2 3 4|");
}
