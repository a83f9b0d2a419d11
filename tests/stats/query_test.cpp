// query as a user runs it, and the cells that it writes.
#include <algorithm>

#include "stats/running.hpp"
#include "support/csv.hpp"

using namespace make24;
using test::check_refused;
using test::output;

TEST_CASE("query prints a table, CSV or JSON, and keeps text as text") {
  const std::string sql =
      "SELECT '6/1' AS a, -5 AS a, NULL AS c, char(27, 155) || '\"é' AS d, x'00ff' AS e; -- end";
  CHECK(output({"query", sql}) ==
        "a    a_2  c  d               e\n"
        "6/1   -5     \\x1b\\xc2\\x9b\"é  00ff\n");
  CHECK(output({"query", "--format", "csv", sql}) ==
        "\uFEFFa,a_2,c,d,e\n'6/1,-5,,\"\x1b\u009b\"\"é\",00ff\n");
  CHECK(output({"query", "--json", sql}) ==
        R"({"a":"6/1","a_2":-5,"c":null,"d":"\u001b\u009b\"\u00e9","e":"00ff"})"
        "\n");
  CHECK(output({"query", "--csv", "SELECT solvable FROM targets WHERE target = :target"}) ==
        "solvable\n1362\n");
  CHECK(output({"query", "--csv", "SELECT name FROM pragma_table_info('rules')"}) == "name\nkey\nvalue\n");
  const std::string rows = output({"query", "SELECT * FROM solutions"});
  CHECK(std::count(rows.begin(), rows.end(), '\n') == 1 + 3017);
}

TEST_CASE("query aligns wide characters and accents") {
  CHECK(output({"query",
                "SELECT column1 AS a, 1 AS b FROM (VALUES ('二十四'), ('e\u0301'), ('（1）'), ('√♠'))"}) ==
        "a       b\n二十四  1\ne\u0301       1\n（1）   1\n√♠      1\n");
}

TEST_CASE("query reads SQL from a file or standard input, and raw CSV has no guard") {
  const test::Folder folder;
  const std::string sql = "\xEF\xBB\xBF-- a third\r\nSELECT '1/3' AS a,\r\n  '+' AS b;\r\n";
  const std::string file = test::write_file(folder / "q.sql", sql);
  CHECK(output({"query", "--csv", "--file", file}) == "a,b\n'1/3,'+\n");
  const std::string raw = "a,b\n1/3,+\n";
  CHECK(output({"query", test::kClassicPath, file, "--raw"}) == raw);
  CHECK(output({"query", "--csv", "--raw", "-"}, sql) == raw);
  CHECK(output({"query", "--raw"}, sql) == raw);
  check_refused({"query", folder / "lost.sql"}, "lost.sql");
  check_refused({"query", "--file", file, "SELECT 1"}, "not both");
  check_refused({"query", "--raw", "--json", "SELECT 1"}, "--raw is for CSV");
}

TEST_CASE("query has median, stdev and numeric order") {
  const auto answer = [](const std::string& select, const std::string& values, const std::string& rest = "") {
    return output({"query", "--raw", "SELECT " + select + " AS a FROM (VALUES " + values + ") " + rest})
        .substr(2);
  };
  CHECK(answer("median(column1)", "(9), (1), (NULL), (2)") == "2.0\n");
  CHECK(answer("median(column1)", "(9), (1), (3), (2)") == "2.5\n");
  CHECK(answer("median(column1) IS NULL", "(NULL)") == "1\n");
  CHECK(answer("stdev(column1)", "(1000000001), (1000000004), (1000000007)") == "3.0\n");
  CHECK(answer("stdev(column1) IS NULL", "(5)") == "1\n");
  CHECK(answer("median(column1)", "(1, 1), (3, 1), (7, 2)", "GROUP BY column2") == "2.0\n7.0\n");
  check_refused({"query", "SELECT median(last_right) FROM solutions"}, "need numbers");
  CHECK(answer("column1", "('1 1 10'), ('1 1 2'), ('-1 2'), ('1 1'), ('-13 2')",
               "ORDER BY a COLLATE numeric") == "-13 2\n-1 2\n1 1\n1 1 2\n1 1 10\n");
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

TEST_CASE("a CSV cell is guarded only if a spreadsheet would change it") {
  for (const std::string text :
       {"6/1", "1-5", "8/4/2", "1 2 3", "1 2",  "(6)",  "=1+1",  "+",  "-",    "-1+5",
        "@a",  " =1", "007",   "1e5",   "1.50", "3:30", "Mar 1", "5%", "TRUE", "1234567890123456",
        "'a"}) {
    CHECK(csv_text(text) == "'" + text);
    CHECK(unguarded("'" + text) == text);
  }
  for (const std::string text :
       {"", "3 3 8 8", "easy", "24", "-5", "0.5", "8/(3-8/3)", "4*6", "1+2", "9-3-2-1", "P1", "E5"}) {
    CHECK(csv_text(text) == text);
    CHECK(unguarded(text) == text);
  }
  CHECK(csv_text("\tx") == "\"'\tx\"");
  CHECK(csv_text("a,\"b\"") == "\"a,\"\"b\"\"\"");
  CHECK(unguarded("'easy'") == "'easy'");
}

TEST_CASE("query warns of the views and columns that a table cannot fill") {
  const test::Folder folder;
  const auto table = [&](const std::string& keep) {
    return test::generate(folder / (keep + ".db"), test::rules_of({{"cards", "2"}, {"keep", keep}}));
  };
  const auto warning = [](const std::string& path, const std::string& sql) {
    const test::Finished finished = test::run({"query", path, sql});
    CHECK(finished.status == 0);
    return finished.err;
  };
  const std::string all = table("all");
  const std::string one = table("one");
  const std::string saved = MAKE24_SOURCE_DIR "/tests/table/saved/";
  const std::vector<std::pair<std::string, std::string>> unfilled{
      {"SELECT avg(solution_count) FROM puzzles", "solution_count"},
      {"WITH p AS (SELECT Level, hand FROM PUZZLES) SELECT hand FROM p WHERE level = 'hard'", "level"},
      {"SELECT count(*) FROM one_solution_puzzles", "rated_puzzles and the views over it"},
      {"SELECT * FROM spread_by_need", "rated_puzzles and the views over it"}};
  const std::vector<std::string> none{table("none"), saved + "layout-1-keep-none.db",
                                      saved + "layout-2-keep-none.db"};
  for (const auto& [sql, name] : unfilled) {
    INFO(sql);
    CHECK(warning(all, sql).empty());
    CHECK(warning(one, sql) ==
          "make24: warning: this table (keep = one) cannot fill " + name +
              "; that needs keep = all or, for a game too large for that, a pack (generate --puzzles)\n");
    for (const std::string& path : none) CHECK(test::has(warning(path, sql), "cannot fill " + name + ";"));
  }
  CHECK(warning(one, "SELECT count(*) FROM solutions").empty());
  for (const std::string& path : none) {
    CHECK(test::has(warning(path, "SELECT count(*) FROM solutions"), "cannot fill the view solutions;"));
    CHECK(warning(path, "SELECT * FROM solvability_by_target_card").empty());
    CHECK(warning(path, "SELECT sum(solvable) FROM puzzles").empty());
  }
}

TEST_CASE("where solutions are not counted, no exported puzzle has a count") {
  for (const std::string name : {"layout-1-keep-none.db", "layout-2-keep-none.db"}) {
    const std::string path = MAKE24_SOURCE_DIR "/tests/table/saved/" + name;
    const std::string lines = output({"export", path, "--format", "jsonl"});
    CHECK(test::has(lines, R"("solvable":false,"solutions":[],"solution_count":null)"));
    CHECK_FALSE(test::has(lines, R"("solution_count":0)"));
    CHECK(test::has(output({"export", path, "--raw"}), ",0,,,,,no solution"));
  }
}
