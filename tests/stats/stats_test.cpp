// stats and report as a user runs them. tests/browser looks at the report's page.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "stats/display.hpp"
#include "stats/running.hpp"
#include "support/align.hpp"
#include "support/figures.hpp"

using namespace make24;
using nlohmann::json;
using test::check_refused;
using test::has;
using test::lines_of;
using test::output;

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

TEST_CASE("stats solves rules in place of a table, and leaves no file") {
  const test::Folder folder;
  const std::string file = test::write_file(folder / "my.ini", "deck = -2..3x2\ncards = 3\ntarget = -2..2\n");
  const std::string table = test::generate(folder / "t.db", *parse_rules(test::read_file(file)));
  const auto stay_in_folder = [&] {
    if (chdir(folder.path().c_str()) != 0 || setenv("TMPDIR", ".", 1) != 0) _exit(3);
  };
  CHECK(test::run({"stats", "my.ini", "--json"}, "", stay_in_folder).out ==
        output({"stats", table, "--json"}));
  CHECK(folder.names() == std::vector<std::string>{"my.ini", "t.db"});
  CHECK(output({"stats", "--deck", "-2..3x2", "--cards", "3", "--target", "-2"}) ==
        output({"stats", "--db", table, "--target", "-2"}));
  CHECK(output({"stats", "--preset", "classic"}) == output({"stats"}));
  check_refused({"stats", table, "--fractions", "no"}, "its own rules");
  check_refused({"stats", "classic", "make-ten"}, "compare");
  check_refused({"stats", "--deck", "1-3"}, "cannot draw 4 cards");
}

TEST_CASE("stats gives the published figures of the new rules") {
  const auto figures = [](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"stats", "--json", "--keep", "none"});
    const json stats = json::parse(output(flags));
    // Each hand has one pattern.
    for (const char* key : {"puzzles", "solvable", "deals", "solvable_deals"}) {
      std::int64_t sum = 0;
      for (const json& row : stats.at("by_pattern")) sum += row.at(key).get<std::int64_t>();
      CHECK(sum == stats.at(key));
    }
    return std::vector<std::int64_t>{stats.at("hands"), stats.at("solvable"), stats.at("solvable_deals"),
                                     stats.at("deals")};
  };
  using Figures = std::vector<std::int64_t>;
  CHECK(figures({"train"}) == Figures{10000, 5878, 5878, 10000});
  CHECK(figures({"--deck", "0-9", "--draw", "independent", "--target", "10"}) ==
        Figures{715, 552, 8147, 10000});
  CHECK(figures({"red-negative"}) == Figures{23075, 16908, 207243, 270725});
  // The target is one of the 2 cards that a hand leaves. Only 6 of the 11 solvable puzzles can be drawn.
  CHECK(figures({"--deck", "1-4", "--cards", "2", "--target", "1-4", "--target-card", "yes"}) ==
        Figures{6, 11, 6, 12});
}

TEST_CASE("stats names the new operators that a puzzle needs") {
  const std::string text = output({"stats", "--deck", "4x2", "--cards", "2", "--target", "6,28,44",
                                   "--factorial", "4", "--roots", "yes", "--join", "yes"});
  for (const char* row : {"factorials      33.33%", "square roots     0.00%", "joined cards    33.33%"})
    CHECK(has(text, row));
}

TEST_CASE("stats shows large tiles, cards, shapes and steps only where they vary") {
  const std::vector<std::string> tiles{"stats", "--deck", "1,2,3,25,50", "--cards", "3",
                                       "--use", "any",    "--target",    "50"};
  const std::string text = output(tiles);
  for (const char* title : {"by large tiles", "Fewest cards", "Cards used", "Shape"}) CHECK(has(text, title));
  const std::string classic = output({"stats"});
  for (const char* title : {"large tiles", "Fewest cards", "Cards used"}) CHECK_FALSE(has(classic, title));
  CHECK(has(classic, "Largest step"));

  const json stats = json::parse(output({"stats", "--json"}));
  for (const std::string key : {"shape", "cards_used"}) {
    std::string rows;
    for (const json& row : stats.at("by_" + key))
      rows += (row.at(key).is_string() ? row.at(key).get<std::string>() : row.at(key).dump()) + "|" +
              row.at("solutions").dump() + "\n";
    CHECK(rows == test::sql(test::kClassicPath,
                            "SELECT " + key + ", count(*) FROM solutions GROUP BY 1 ORDER BY 2 DESC, 1"));
  }
}

TEST_CASE("large tiles and solutions are weighed by the deals of their own puzzles") {
  const std::string target_card = GENERATE("no", "yes");
  const Rules rules = test::rules_of(
      {{"deck", "1-3x2,25,50"}, {"cards", "3"}, {"target", "1-3,25"}, {"target-card", target_card}});
  const Table table = test::table_of(rules);
  const std::optional<int> target = GENERATE(std::optional<int>(), std::optional(25));
  std::map<std::int64_t, Share> by_large;
  std::int64_t solution_deals = 0;
  REQUIRE(table.scan(target, true, [&](const Puzzle& puzzle) {
    const std::int64_t ways = deals(rules, puzzle.hand, puzzle.target);
    Share& share =
        by_large[std::count_if(puzzle.hand.begin(), puzzle.hand.end(), [](int card) { return card > 10; })];
    share = {share.part + (puzzle.solvable ? ways : 0), share.whole + ways};
    solution_deals += ways * std::ssize(puzzle.solutions);
    return true;
  }));
  const Statistics statistics = read_statistics(table, target);
  REQUIRE(statistics.by("large_tiles").rows.size() == 3);
  for (const Tally& row : statistics.by("large_tiles").rows) {
    CHECK(row.deals.part == by_large[*row.number].part);
    CHECK(row.deals.whole == by_large[*row.number].whole);
  }
  CHECK(statistics.by("shape").rows.at(0).deals.whole == solution_deals);
}

TEST_CASE("a sample of the solutions says that it is one") {
  const Statistics sampled = read_statistics(*builtin_table(), std::nullopt, 1100);
  CHECK(whole_text(Breakdown::Kind::solutions, sampled) == "the stored solutions of one hand in 3");
  CHECK(sampled.by("shape").rows.front().puzzles.whole > 800);
  CHECK(sampled.by("shape").rows.front().puzzles.whole < 1200);
}

TEST_CASE("a sample of the solutions does not fall in step with the last card") {
  const Table table = test::table_of(
      test::rules_of({{"deck", "0-9"}, {"draw", "independent"}, {"order", "fixed"}, {"target", "10"}}));
  const Statistics sampled =
      read_statistics(table, std::nullopt, read_statistics(table, std::nullopt).solutions / 10 + 1);
  REQUIRE(sampled.sampled_one_in == 10);
  const auto counted = static_cast<double>(sampled.by("cards_used").rows.at(0).puzzles.part);
  CHECK(std::abs(10 * counted / static_cast<double>(sampled.solutions) - 1) < 0.08);
}

TEST_CASE("stats reads the tables of release 1.0") {
  int tables = 0;
  for (const auto& file : std::filesystem::directory_iterator(MAKE24_SOURCE_DIR "/tests/table/saved")) {
    const std::string path = file.path().string();
    if (!path.ends_with(".db") || test::sql(path, "PRAGMA user_version") != "1\n") continue;
    ++tables;
    const json stats = json::parse(output({"stats", path, "--json"}));
    CHECK(stats.at("solvable").dump() + "\n" == test::sql(path, "SELECT sum(solvable) FROM puzzles"));
    CHECK(stats.at("by_shape").is_null());
    CHECK(has(output({"stats", path}), "by deal"));
  }
  CHECK(tables >= 4);
}

TEST_CASE("stats on 100 targets shows each of them in two screens") {
  const std::string text = output({"stats", "--deck", "1-13", "--cards", "3", "--target", "1-100"});
  CHECK(lines_of(text).size() <= 60);
  for (const std::string& line : lines_of(text)) CHECK(width_of(line) <= 80);
  CHECK(has(text, "\n91 "));
}

TEST_CASE("values near 99% get an axis that tells them apart") {
  const auto axis = [](const std::vector<int>& per_mille) {
    Breakdown breakdown;
    for (const int part : per_mille) breakdown.rows.push_back({"", {}, {part, 1000}, {}});
    const Axis found = axis_of(breakdown);
    return with_decimals(found.low, 1) + " " + with_decimals(found.high, 1);
  };
  CHECK(axis({991, 993, 996}) == "99.0 99.6");
  CHECK(axis({975, 1000}) == "97.4 100.0");
  CHECK(axis({380, 800}) == "0.0 100.0");
  CHECK(axis({990, 990}) == "0.0 100.0");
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
  const auto grouped_as = [&](const std::string& key) {
    Statistics statistics;
    statistics.breakdowns = {{spread.kind, key, "", spread.rows}};
    return shown(shown_breakdowns(statistics, 16, 3).at(0));
  };
  CHECK(grouped_as("solution_count") == "1:1 2:0 3:0 4:4 5-8:13 9-16:9 17-20:20 ");
  CHECK(shown(group_neighbours(spread, 4)) == "1-4:5 5-8:13 9-20:29 ");
  for (Tally& row : spread.rows) *row.number *= 100;
  CHECK(grouped_as("difficulty") == "0-799:10 800-1599:17 1600-2399:20 ");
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
  check_refused({"report", "--db", table, "-o", table}, "is no name for a page");
  check_refused({"report", "-o", folder / "link.html"}, "is a make24 table");
  CHECK((test::read_file(table) == before));
  check_refused({"report", "-o", folder / "missing/page.html"}, "its folder does not exist");
  check_refused({"report"}, "-o report.html");
}

TEST_CASE("query, report and export take rules in place of a table") {
  const test::Folder folder;
  const std::string file = test::write_file(folder / "my.ini", "deck = 1-5x2\ncards = 3\ntarget = 6-9\n");
  const std::string table = test::generate(folder / "t.db", *parse_rules(test::read_file(file)));
  const std::string sql = "SELECT * FROM solvability";
  CHECK(output({"query", file, sql}) == output({"query", table, sql}));
  CHECK(output({"query", "make-ten", "--raw"}, "SELECT solvable FROM solvability") == "solvable\n552\n");
  CHECK(output({"query", "--target", "36", "--raw", "SELECT solvable FROM targets WHERE target = :target"}) ==
        "solvable\n1270\n");
  for (const char* format : {"csv", "json", "c"})
    CHECK(output({"export", "--deck", "1-5x2", "--cards", "3", "--target", "6-9", "--format", format}) ==
          output({"export", table, "--format", format}));
  CHECK(has(output({"report", "make-ten", "-o", "-"}), "552 of 715 hands"));
  CHECK(has(output({"export", "make-ten", "--format", "worksheet"}), "--preset make-ten"));
  check_refused({"export", table, "--raw", "--cards", "2"}, "its own rules");
  check_refused({"query", "--rules", "-"}, "cannot both");
  CHECK(folder.names() == std::vector<std::string>{"my.ini", "t.db"});
}
