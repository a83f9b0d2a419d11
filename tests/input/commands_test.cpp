// solve, check and hint on files and without a table, as a user runs them.
#include <nlohmann/json.hpp>

#include "make24/check.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

using nlohmann::json;
using test::run;

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::vector<json> objects_of(const test::Finished& finished) {
  std::vector<json> objects;
  for (const std::string_view line : make24::split(finished.out, '\n'))
    if (!line.empty()) objects.push_back(json::parse(line));
  return objects;
}

// Such as "correct wrong_value".
std::string reasons_of(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), {"check", "--json"});
  std::string reasons;
  for (const json& verdict : objects_of(run(arguments, input)))
    reasons += (reasons.empty() ? "" : " ") + verdict.at("reason").get<std::string>();
  return reasons;
}

const std::string kForm =
    "Timestamp,Name,4 6 1 1,1 2 3 4\n9:01,Ann,4*6*1*1,1*2*3*4\n9:02,=Bob,4*6,(1+3)*(2+4)\n";

}  // namespace

TEST_CASE("a run on a file ends with a count of what was answered and refused") {
  const test::Finished finished = run({"solve", "--file", "-"}, "# easy\n3 3 8 8\nbanana\n1 2 3 14\n");
  CHECK(has(finished.err, "outside the table, run: make24 solve --live --file -\n"));
  CHECK(finished.err.ends_with("standard input: 1 answered, 2 refused, 1 comment line skipped\n"));
}

TEST_CASE("a pupil whose name starts with # and a number is marked, not skipped") {
  const test::Finished finished = run({"check", "--file", "-"}, kForm + "#3 late,Cy,4*6,1*2*3*4\n");
  CHECK(finished.err.ends_with("6 answered, 0 refused\n"));
}

TEST_CASE(
    "bytes become text in the encoding that is named, and are refused with their line if they do not fit") {
  const std::string gbk =
      "\xCA\xD6\xC5\xC6,\xB4\xF0\xB0\xB8\n4 6 1 1,4\xA1\xC1"
      "6\xA1\xC2"
      "1\xA1\xC2"
      "1\n";
  CHECK(reasons_of({"--file", "-", "--encoding", "GBK"}, gbk) == "correct");
  std::string western = "name,hand,answer\n";
  for (int row = 0; row < 5000; ++row) western += "Ann,4 6 1 1,4*6*1*1\n";
  western += "Zo\xEB O\x92 Dea,4 6 1 1,4*6*1*1";
  const test::Folder folder;
  const std::string path = test::write_file(folder / "class.csv", western);
  const test::Finished refused = run({"check", "--file", path});
  CHECK(refused.status == 2);
  CHECK(refused.out.empty());
  CHECK(has(refused.err,
            "line 5002 is not text in UTF-8: name its encoding with --encoding, such as WINDOWS-1252, GBK or "
            "CP932"));
  const std::string sheet = run({"check", "--csv", "--file", path, "--encoding", "WINDOWS-1252"}).out;
  CHECK(sheet.starts_with("\uFEFFname,hand,"));
  CHECK(has(sheet, "\nZoë O’ Dea,"));
  CHECK(run({"check", "--raw", "--file", path, "--encoding", "WINDOWS-1252"}).out.starts_with("name,hand,"));
  CHECK(has(run({"solve", "--file", "-"}, "3388\n\xC3").err, "line 2 is not text"));
  CHECK(has(run({"solve", "--file", "-"}, std::string("3\0", 2)).err, "line 1 is not text"));
  CHECK(has(run({"solve", "--file", "-", "--encoding", "klingon"}, "3388\n").err,
            "unknown encoding 'klingon'"));
}

TEST_CASE("a read error is not the end of the file") {
  const test::Folder folder;
  const test::Finished finished = run({"solve", "--file", folder.path()});
  CHECK(finished.status == 2);
  CHECK(has(finished.err, "it is a folder"));
}

TEST_CASE("a cell may hold a reply of 1 MiB, with line breaks") {
  std::string reply;
  while (reply.size() < make24::kMaxReplyBytes - 100) reply += "That did not work, so I tried once more.\n";
  reply += "Answer: 1*2*3*4";
  reply.insert(0, make24::kMaxReplyBytes - reply.size(), 'I');
  CHECK(reasons_of({"--file", "-"}, "hand,answer\n1234,\"" + reply + "\"\n1234,\"I" + reply + "\"\n") ==
        "correct too_long");
}

TEST_CASE("check gives the rows back, refused ones too") {
  const std::string sheet = "id,name,hand,answer,reason\n7,=Ann,1 2 3 4,1+2+3+4,\"a, b\"\n8,Bob,1 2 3,1,\n";
  CHECK(run({"check", "--csv", "--file", "-"}, sheet).out ==
        "id,name,hand,answer,reason,correct,verdict_reason,detail,message,rank,value,distance\n"
        "7,'=Ann,1 2 3 4,1+2+3+4,\"a, b\",0,wrong_value,,\"that makes 10, not 24\",,10,14\n"
        "8,Bob,'1 2 3,1,,,refused,,\"3 cards given, but 4 are needed (cards = 4)\",,,\n");
  CHECK(has(run({"check", "--raw", "--file", "-"}, sheet).out, "\n7,=Ann,"));
  const json verdict = objects_of(run({"check", "--json", "--file", "-"},
                                      R"({"id":7,"tags":["a",null],"hand":"1234","answer":"1*2*3"})"))
                           .at(0);
  CHECK(verdict.at("cells") == json::parse(R"({"id":7,"tags":["a",null]})"));
  CHECK(verdict.at("detail") == "card_missing");
  CHECK(verdict.at("cards") == json{4});
  CHECK(objects_of(run({"check", "--json", "1234", "1*2\\\"q"})).at(0).at("reason") == "syntax");
  CHECK(objects_of(run({"check", "--json", "1234", "1/2+3+4"})).at(0).at("distance") == 16.5);
}

TEST_CASE("marking ends with totals: for each pupil of a form, for each column, or by a named one") {
  CHECK(run({"check", "--file", "-"}, kForm).out.ends_with("\n\nAnn: 2 of 2 right\n=Bob: 1 of 2 right\n"));
  const test::Finished sheet = run({"check", "--file", "-", "--csv"}, kForm);
  CHECK(sheet.out.starts_with("Timestamp,Name,hand,answer,correct,"));
  CHECK(has(sheet.out, "'9:02,'=Bob,4 6 1 1,4*6,0,wrong_cards,card_missing,"));
  CHECK(has(sheet.err, "\nAnn: 2 of 2 right\n"));
  CHECK(run({"check", "--file", "-", "--answer-column", "David,Peter"},
            "hand,David,Peter\n1234,1*2*3*4,1+2+3+4\n")
            .out.ends_with("David: 1 of 1 right\nPeter: 0 of 1 right\n"));
  const std::string teams = "team,hand,answer\nred,1234,1*2*3*4\nblue,1234,1\nred,12,1\n";
  CHECK(run({"check", "--file", "-", "--total-by", "team"}, teams)
            .out.ends_with("red: 1 of 1 right, and 1 not marked\nblue: 0 of 1 right\n"));
  CHECK(has(run({"check", "--file", "-", "--total-by", "class"}, teams).err,
            "'class' is not among the columns"));
}

TEST_CASE("with --live a file may mix hands of any size") {
  const std::string mixed =
      "{\"nums\":[41,17,6],\"target\":64,\"answer\":\"41+17+6\"}\n"
      "{\"nums\":[90,2],\"target\":-88,\"answer\":\"2-90\"}\n"
      "{\"nums\":[1,1,1,1,1],\"answer\":\"no solution\"}\n";
  CHECK(reasons_of({"--live", "--file", "-"}, mixed) == "correct correct correct");
  CHECK(reasons_of({"--live", "--cards", "3", "--file", "-"}, mixed) == "correct");
  CHECK(run({"hint", "--live", "--file", "-"}, "8 1/3\n50 2 -> 7\n").out ==
        "8 1/3: 8/(1/3) = 24\n50 2 -> 7: 7 cannot be reached from here\n");
}

TEST_CASE("outside the classic table, the error ends with a command that works") {
  for (const std::vector<std::string>& words : std::vector<std::vector<std::string>>{
           {"solve", "20", "4"},
           {"solve", "--db", test::kClassicPath, "--target", "-24", "--steps", "-3", "8", "1", "1"},
           {"solve", "--db", test::kClassicPath, "--fractions", "no", "4611"},
           {"check", "--json", "20 4", "(20+4)"},
           {"check", "--db", test::kClassicPath, "--target", "10", "1234", "--", "-(-1-2-3-4)"},
           {"hint", "--db", test::kClassicPath, "--target", "10", "5", "2"}}) {
    const std::string error = run(words).err;
    INFO(error);
    const std::string command = error.substr(error.rfind(": make24 ") + 8);
    CHECK(test::Process({"/bin/sh", "-c", "'" MAKE24_PROGRAM "'" + command}).wait().status == 0);
  }
}

TEST_CASE(
    "solve gives the nearest miss, the reachable targets, and a solution that the table does not keep") {
  const json miss = objects_of(run({"solve", "--live", "--preset", "countdown", "--target", "831",
                                    "--nearest", "--json", "1 3 7 10 25 50"}))
                        .at(0);
  CHECK(miss.at("nearest") == 830);
  CHECK(miss.at("distance") == 1);
  CHECK(run({"check", "--live", "--preset", "countdown", "--target", "830", "1 3 7 10 25 50",
             miss.at("nearest_solution")})
            .status == 0);
  CHECK(run({"solve", "--nearest", "1111"}).out.starts_with("no solution; the nearest is 4, 20 away: "));
  CHECK(run({"solve", "--reachable", "2", "6"}).out == "3\n4\n8\n12\n");
  CHECK(run({"solve", "--reachable", "--target", "-5..3,12", "--json", "2", "6"}).out ==
        "{\"hand\":[2,6],\"reachable\":[-4,3,12]}\n");
  const test::Folder folder;
  const std::string bare =
      test::generate(folder / "bare.db", test::rules_of({{"cards", "2"}, {"keep", "none"}}));
  CHECK(run({"solve", "--db", bare, "3", "8"}).out == "3*8\n");
}

TEST_CASE("a fixed order is kept from the words and from a file, and messages come in Chinese") {
  CHECK(run({"solve", "--live", "--order", "fixed", "--target", "3", "--file", "-"}, "6 2\n2 6\n").out ==
        "6 2: 6/2\n2 6: no solution\n");
  CHECK(reasons_of({"--live", "--order", "fixed", "8 3", "3*8"}) == "wrong_cards");
  CHECK(run({"check", "--language", "zh", "1234", "1+2+3+4"}).out == "结果是 10，不是 24\n");
}
