// compare, as a user runs it.
#include "stats/running.hpp"

using namespace test;
using nlohmann::json;
using Words = std::vector<std::string>;

namespace {

std::vector<json> rows_of(Words arguments) {
  arguments.insert(arguments.begin(), {"compare", "--json"});
  std::vector<json> rows;
  for (const std::string& line : lines_of(output(arguments))) rows.push_back(json::parse(line));
  return rows;
}

Words names_of(const Words& arguments) {
  Words names;
  for (const json& row : rows_of(arguments)) names.push_back(row.at("name"));
  return names;
}

}  // namespace

TEST_CASE("compare gives every combination the figures that its table has") {
  const std::vector<json> rows = rows_of({"--vary", "deck=1-10x4 1-13x4", "--vary", "fractions=yes no"});
  REQUIRE(rows.size() == 4);
  CHECK(rows[0].at("solvable") == 566);
  CHECK(rows[3].at("solvable") == 1346);
  CHECK(rows[3].at("name") == "deck=1-13x4 fractions=no");
  CHECK(rows[3].at("rules").at("fractions") == "no");
  const json& classic = rows[2];
  const json stats = json::parse(output({"stats", "--json"}));
  for (const char* key :
       {"hands", "puzzles", "solvable", "deals", "solvable_deals", "hand_percent", "deal_percent"})
    CHECK(classic.at(key) == stats.at(key));
  CHECK(classic.at("mean_solutions") == 3017.0 / 1362);
  for (const json& level : stats.at("by_level"))
    CHECK(classic.at(level.at("level").get<std::string>() + "_percent") ==
          100 * level.at("puzzles").get<double>() / 1362);
  CHECK(classic.at("error").is_null());
}

TEST_CASE("compare takes presets, rule files and tables, and a rule flag applies to each") {
  const Folder folder;
  const std::string file = write_file(folder / "my.ini", "deck = 1-5x4\nkeep = one\n");
  const std::vector<json> rows = rows_of(
      {"make-ten", file, kClassicPath, "--preset", "whole-numbers", "--preset", "classic", "--cards", "2"});
  std::vector<int> hands;
  hands.reserve(rows.size());
  for (const json& row : rows) hands.push_back(row.at("hands"));
  CHECK(hands == std::vector{55, 15, 91, 91, 91});
  CHECK(rows[1].at("rules").at("keep") == "one");
  CHECK(rows[1].at("mean_solutions").is_null());
  CHECK(names_of({"--cards", "2", "--vary", "preset=classic make-ten", "--vary", "target=-5 5"}) ==
        Words{"classic target=-5", "classic target=5", "make-ten target=-5", "make-ten target=5"});
  CHECK(folder.names() == Words{"my.ini"});
}

TEST_CASE("compare counts only a pack's puzzles, under each rule set") {
  const Folder folder;
  const std::string pack = folder / "pack.db";
  output({"generate", "--order", "fixed", "--puzzles", "-", "-o", pack},
         "8 3 8 3\n1 2 3 4\n4 3 2 1\n1 1 1 1\n");
  const json own = rows_of({pack}).at(0);
  const json stats = json::parse(output({"stats", pack, "--json"}));
  for (const char* key : {"hands", "puzzles", "solvable", "deals", "solvable_deals"})
    CHECK(own.at(key) == stats.at(key));
  CHECK(own.at("hard_percent") == 100.0 / 3);
  const std::vector<json> rows = rows_of({pack, "--order", "any", "--vary", "fractions=yes no"});
  CHECK(rows.at(0).at("puzzles") == 3);
  CHECK(rows.at(0).at("solvable") == 2);
  CHECK(rows.at(1).at("solvable") == 1);
  CHECK(has(rows_of({pack, "--vary", "deck=1-9x4 1-4x4"}).at(1).at("error"), "deck = 1-4x4"));
}

TEST_CASE("the manual's comparison of brackets is what compare prints") {
  const std::string manual = read_file(MAKE24_SOURCE_DIR "/generator/stats/README.md");
  const std::string sweep = "brackets=0 1 any";
  CHECK(has(manual, "$ make24 compare --vary '" + sweep + "'\n" + output({"compare", "--vary", sweep})));
  const std::vector<json> rows = rows_of({"--vary", sweep});
  CHECK(rows.at(0).at("solvable") == 1362 - 653);
  CHECK(rows.at(1).at("solvable") == 1321);
  CHECK(rows.at(2).at("solvable") == 1362);
  CHECK(has(manual, "653 of the 1,362"));
}

TEST_CASE("compare reports refused rules in their row, and sorts them last") {
  const Words sweep{"compare", "--deck", "1-4", "--target", "4", "--vary", "cards=5 2 x 3"};
  const Words lines = lines_of(output(sweep));
  REQUIRE(lines.size() == 5);
  CHECK(lines[0].starts_with("cards  hands  by hand  by deal  solutions"));
  CHECK(has(lines[1], "5      refused: cannot draw 5 cards from a deck of 4"));
  CHECK(lines[2].starts_with("2          6   33.33%   33.33%       1.00"));
  CHECK(has(lines[3], "refused: "));

  Words sorted(sweep.begin() + 1, sweep.end());
  sorted.insert(sorted.end(), {"--sort", "by hand"});
  CHECK(names_of(sorted) == Words{"cards=2", "cards=3", "cards=5", "cards=x"});
  sorted.emplace_back("--reverse");
  CHECK(names_of(sorted) == Words{"cards=3", "cards=2", "cards=5", "cards=x"});
  CHECK(rows_of(sorted).back().at("rules").at("cards") == "x");
  CHECK(rows_of(sorted).back().at("solvable").is_null());
  CHECK(names_of({"--cards", "2", "--vary", "deck=1-10 1-9 -3..3", "--sort", "deck"}) ==
        Words{"deck=-3..3", "deck=1-9", "deck=1-10"});
  CHECK(run({"compare", "--vary", "cards=7 8"}).status == 2);
}

TEST_CASE("compare guards its CSV unless it is raw, and draws a page") {
  const Folder folder;
  Words sweep{"compare",  "--cards", "2",      "--deck",          "1-2",
              "--target", "3",       "--vary", "operators=+ <b>", "--csv"};
  const Words lines = lines_of(output(sweep));
  CHECK(lines.at(0) ==
        "operators,hands,puzzles,solvable,hand_percent,deals,solvable_deals,deal_percent,mean_solutions,"
        "easy_percent,medium_percent,hard_percent,error");
  CHECK(lines.at(1) == "'+,1,1,1,100.0,1,1,100.0,1.0,100.0,0.0,0.0,");
  sweep.insert(sweep.end(), {"--raw", "-o", folder / "page.html"});
  CHECK(lines_of(output(sweep)).at(1).starts_with("+,1,"));
  const std::string page = read_file(folder / "page.html");
  CHECK(has(page, "100"));
  CHECK(has(page, "&lt;b&gt;"));
}

TEST_CASE("compare refuses a command line that it cannot read") {
  check_refused({"compare", "--vary", "fractions"}, "a rule and its values");
  check_refused({"compare", "--vary", "fraction=yes no"}, "did you mean 'fractions'?");
  check_refused({"compare", "--vary", "deck=1-9, 25"}, "beside a comma");
  check_refused({"compare", "--vary", "cards=2", "--vary", "cards=3"}, "twice");
  check_refused({"compare", "--vary", "cards=2 3", "--cards", "3"}, "both set");
  check_refused({"compare", "--vary", "cards=2", "3"}, "in quotes");
  check_refused({"compare", "cards=2"}, "put --vary before");
  check_refused({"compare", "clasic"}, "did you mean 'classic'?");
  check_refused({"compare", "--sort", "luck"}, "deal_percent");
  check_refused({"compare", "-o", "rows.csv"}, "--csv >");
  std::string many;
  for (int value = 1; value <= 101; ++value) many += " " + std::to_string(value);
  check_refused({"compare", "--vary", "target=" + many, "--vary", "power-limit=" + many}, "at most 10,000");
}
