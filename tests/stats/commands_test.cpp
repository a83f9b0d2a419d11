// stats, query and report as a user runs them. tests/browser looks at the report's page.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "stats/display.hpp"
#include "support/catch.hpp"
#include "support/escape.hpp"
#include "support/program.hpp"

using namespace make24;
using nlohmann::json;

namespace {

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string output(const std::vector<std::string>& arguments) {
  const test::Finished finished = test::run(arguments);
  INFO(finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

void check_refused(const std::vector<std::string>& arguments, const std::string& cause) {
  const test::Finished finished = test::run(arguments);
  INFO(arguments.back() << ": " << finished.err);
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  CHECK(has(finished.err, cause));
}

}  // namespace

TEST_CASE("stats gives the classic figures in both weightings") {
  const json stats = json::parse(output({"stats", "--json"}));
  for (const auto& [key, figure] : std::map<std::string, int>{{"hands", 1820},
                                                              {"puzzles", 1820},
                                                              {"solvable", 1362},
                                                              {"solutions", 3017},
                                                              {"deals", 270725},
                                                              {"solvable_deals", 217817}})
    CHECK(stats.at(key).get<int>() == figure);
  std::vector<int> counts;
  for (const json& row : stats.at("by_solution_count")) counts.push_back(row.at("puzzles"));
  CHECK(counts == std::vector{515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1});
  std::map<std::string, int> needs;
  for (const json& row : stats.at("by_need")) needs[row.at("need")] = row.at("puzzles");
  CHECK(needs["fractions"] == 1362 - 1346);
  CHECK(needs["/"] == 199);
  CHECK(needs["+"] == 215);

  const std::string text = output({"stats"});
  CHECK(has(text, "74.84%  1,362 of 1,820 hands"));
  CHECK(has(text, "80.46%  217,817 of 270,725 deals"));
  CHECK(has(text, "  four of a kind          5     13   38.46%   38.46%  ███████▊\n"));
}

TEST_CASE("stats for one of many targets equals that target's own table") {
  const test::Folder folder;
  const auto table = [&](const std::string& targets) {
    return test::generate(folder / (targets + ".db"),
                          test::rules_of({{"deck", "1-6x4"}, {"target", targets}}));
  };
  const std::string many = table("20-30");
  const std::string own = table("25");
  CHECK(output({"stats", "--db", many, "--target", "25"}) == output({"stats", "--db", own}));
  CHECK(output({"stats", "--db", many, "--target", "25", "--json"}) ==
        output({"stats", "--db", own, "--json"}));
  const json all = json::parse(output({"stats", "--db", many, "--json"}));
  CHECK(all.at("target").is_null());
  CHECK(all.at("hands").get<int>() == 126);
  CHECK(all.at("deals").get<int>() == 11 * 10626);
  CHECK(all.at("by_target").size() == 11);
  check_refused({"stats", "--db", many, "--target", "31"}, "31 is not a target");
}

TEST_CASE("stats says what a table does not record, and shortens long lists") {
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "t.db", test::rules_of({{"cards", "2"}, {"target", "1-300"}, {"keep", "none"}}));
  const std::string text = output({"stats", "--db", path});
  CHECK(has(text, "keep = none"));
  CHECK(has(text, "the highest and lowest 10 of 300"));
  const json stats = json::parse(output({"stats", "--db", path, "--json"}));
  CHECK(stats.at("by_level").is_null());
  CHECK(stats.at("by_target").size() == 300);
}

TEST_CASE("rounding never turns a few into none or nearly all into all") {
  CHECK(percent_text({1, 100000}, 1) == "<0.1%");
  CHECK(percent_text({99999, 100000}, 2) == ">99.99%");
  CHECK(percent_text({7, 7}, 1) == "100.0%");
  CHECK(percent_text({0, 0}, 1) == "0.0%");
}

TEST_CASE("grouping keeps every puzzle") {
  Breakdown spread{Breakdown::Kind::spread, "", "", {}};
  for (const int number : {1, 4, 5, 8, 9, 20}) spread.rows.push_back({"", number, {number, 47}, {1, 6}});
  const auto shown = [](const Breakdown& grouped) {
    std::string text;
    for (const Tally& row : grouped.rows) text += row.label + ":" + std::to_string(row.puzzles.part) + " ";
    return text;
  };
  CHECK(shown(group_solution_counts(spread)) == "1:1 2:0 3:0 4:4 5-8:13 9-16:9 17-20:20 ");
  CHECK(shown(group_neighbours(spread, 4)) == "1-4:5 5-8:13 9-20:29 ");
  for (Tally& row : spread.rows) *row.number *= 100;
  CHECK(shown(group_difficulties(spread, 3)) == "0-799:10 800-1599:17 1600-2399:20 ");
}

TEST_CASE("query prints a table, CSV or JSON, and keeps text as text") {
  const std::string sql =
      "SELECT '6/1' AS a, -5 AS a, NULL AS c, char(27, 155) || '\"é' AS d, x'00ff' AS e; -- end";
  CHECK(output({"query", sql}) ==
        "a    a_2  c  d               e\n"
        "6/1   -5     \\x1b\\xc2\\x9b\"é  00ff\n");
  CHECK(output({"query", "--format", "csv", sql}) == "a,a_2,c,d,e\n'6/1,-5,,\"\x1b\u009b\"\"é\",00ff\n");
  CHECK(output({"query", "--json", sql}) ==
        R"({"a":"6/1","a_2":-5,"c":null,"d":"\u001b\u009b\"\u00e9","e":"00ff"})"
        "\n");
  CHECK(output({"query", "--csv", "SELECT solvable FROM targets WHERE target = :target"}) ==
        "solvable\n1362\n");
  CHECK(output({"query", "--csv", "SELECT name FROM pragma_table_info('rules')"}) == "name\nkey\nvalue\n");
  const std::string rows = output({"query", "SELECT * FROM solutions"});
  CHECK(std::count(rows.begin(), rows.end(), '\n') == 1 + 3017);
}

TEST_CASE("query refuses everything but one read") {
  const test::Folder folder;
  const std::string before = test::read_file(test::kClassicPath);
  const std::string path = test::write_file(folder / "t.db", before);
  for (const std::string& sql : std::vector<std::string>{
           "DELETE FROM hands", "WITH a AS (SELECT 1) UPDATE hands SET deals = 0", "DROP VIEW puzzles",
           "CREATE TEMP TABLE t (a)", "ATTACH '" + folder / "new.db" + "' AS a", "VACUUM",
           "VACUUM INTO '" + folder / "new.db" + "'", "PRAGMA query_only = OFF", "PRAGMA user_version = 9",
           "COMMIT", "SAVEPOINT a", "ANALYZE", "SELECT load_extension('" + folder / "none" + "')"})
    check_refused({"query", "--db", path, sql}, "only reads");
  check_refused({"query", "--db", path, "SELECT 1; DELETE FROM hands"}, "one statement");
  check_refused({"query", "SELECT 1; SELECT 2"}, "one statement");
  check_refused({"query", " "}, "needs an SQL statement");
  check_refused({"query", "SELECT ?"}, ":target");
  check_refused({"query", "SELECT nothing_here FROM hands"}, "no such column: nothing_here");
  check_refused({"query", "SELECT 1", "--format", "xml"}, "table, csv or json");
  CHECK(folder.names() == std::vector<std::string>{"t.db"});
  CHECK((test::read_file(path) == before));
}

TEST_CASE("damage that opening a large table misses is reported") {
  const test::Folder folder;
  std::string bytes = test::read_file(test::kClassicPath);
  const std::size_t root =
      std::stoul(test::sql(test::kClassicPath, "SELECT rootpage FROM sqlite_master WHERE name = 'hands'"));
  bytes.replace((root - 1) * 4096, 4096, 4096, '\0');
  bytes.resize(kSmallTableBytes + 4096);
  const std::string path = test::write_file(folder / "t.db", bytes);
  REQUIRE(Table::open(path));
  check_refused({"stats", "--db", path}, "is damaged");
  check_refused({"query", "--db", path, "SELECT * FROM hands"}, "is damaged");
  check_refused({"report", "--db", path, "-o", folder / "page.html"}, "is damaged");
  CHECK(folder.names() == std::vector<std::string>{"t.db"});
}

TEST_CASE("report replaces a page, but never a table") {
  const test::Folder folder;
  const std::string page = test::write_file(folder / "page.html", "old");
  output({"report", "-o", page});
  CHECK(has(test::read_file(page), "<code>8/(3-8/3)</code>"));
  CHECK((test::read_file(page) == output({"report", "-o", "-"})));

  const std::string before = test::read_file(test::kClassicPath);
  const std::string table = test::write_file(folder / "t.db", before);
  std::filesystem::create_symlink(table, folder / "link.html");
  check_refused({"report", "--db", table, "-o", table}, "is a make24 table");
  check_refused({"report", "-o", folder / "link.html"}, "is a make24 table");
  CHECK((test::read_file(table) == before));
  check_refused({"report", "-o", folder / "missing/page.html"}, "its folder does not exist");
  check_refused({"report"}, "-o report.html");
}

TEST_CASE("a CSV cell is guarded only if a spreadsheet would change it") {
  for (const std::string text :
       {"6/1", "1-5", "8/4/2", "1 2 3", "1 2",  "(6)",  "=1+1",  "+",  "-",    "-1+5",
        "@a",  " =1", "007",   "1e5",   "1.50", "3:30", "Mar 1", "5%", "TRUE", "1234567890123456",
        "'a"}) {
    CHECK(csv_text(text) == "'" + text);
    CHECK(unguard_csv_text("'" + text) == text);
  }
  for (const std::string text :
       {"", "3 3 8 8", "easy", "24", "-5", "0.5", "8/(3-8/3)", "4*6", "1+2", "9-3-2-1"}) {
    CHECK(csv_text(text) == text);
    CHECK(unguard_csv_text(text) == text);
  }
  CHECK(csv_text("\tx") == "\"'\tx\"");
  CHECK(csv_text("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(unguard_csv_text("'easy'") == "'easy'");
  CHECK(escape_html("<a b=\"c\">&'") == "&lt;a b=&quot;c&quot;&gt;&amp;&#39;");
}
