// The file, and reading it.
#include <algorithm>
#include <filesystem>

#include "audit/verify.hpp"
#include "store/writer.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/solved.hpp"
#include "table/source.hpp"

using namespace make24;
using test::kClassicPath;
using test::rules_of;

namespace {

Result<Table> from_text(const std::string& bytes) {
  return Table::from_bytes({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()});
}

std::string refusal(const std::string& path) {
  const Result<Table> table = Table::open(path);
  if (table) return "opened";
  CHECK(table.error().code == ErrorCode::unreadable_table);
  const std::string name = "'" + path + "' ";
  REQUIRE(table.error().message.starts_with(name));
  return table.error().message.substr(name.size());
}

bool holds(const Table& table, const std::vector<Puzzle>& puzzles) {
  return std::all_of(puzzles.begin(), puzzles.end(), [&](const Puzzle& puzzle) {
    const Result<Puzzle> found = table.lookup(puzzle.hand, puzzle.target);
    return found && *found == puzzle;
  });
}

std::string edited_classic(const test::Folder& folder, const std::string& sql) {
  std::string path = test::write_file(folder / "edited.db", test::read_file(kClassicPath));
  test::sql(path, sql);
  return path;
}

// What `verify` says of a table that a faulty generator wrote: wrong rows under a right digest.
std::string problems_after(const std::string& sql) {
  const test::Folder folder;
  const std::string path = edited_classic(folder, sql);
  sign(connect(path, SQLITE_OPEN_READWRITE).get(), Keep::all);
  std::string problems;
  for (const std::string& problem : verify(or_throw(Table::open(path)), std::nullopt, {}).problems)
    problems += problem + "\n";
  return problems;
}

Rules large_rules() { return rules_of({{"target", "1-100"}}); }

}  // namespace

TEST_CASE("data/classic.db is current (if not, run scripts/update-data) and small") {
  CHECK(or_throw(Table::open(kClassicPath)).digest() == test::table_of({}).digest());
  CHECK(std::filesystem::file_size(kClassicPath) <= 256 * 1024);
}

TEST_CASE("every way of opening gives what the solver found") {
  const std::vector<Puzzle> puzzles = test::solved({});
  for (const Table& table : {or_throw(Table::open(kClassicPath)),
                             or_throw(from_text(test::read_file(kClassicPath))), or_throw(builtin_table())}) {
    CHECK(table.rules() == Rules());
    CHECK(holds(table, puzzles));
    CHECK(or_throw(table.lookup(*Hand::of({8, 3, 8, 3}))).solutions == std::vector<std::string>{"8/(3-8/3)"});
    CHECK(table.lookup(*Hand::of({1, 2, 3, 14})).error().code == ErrorCode::outside_rules);
    CHECK(table.lookup(*Hand::of({1, 2, 3, 4}), 25).error().code == ErrorCode::outside_rules);
  }
}

TEST_CASE("a scan gives the puzzles in key order, under every keep rule") {
  const Rules rules = rules_of({{"deck", "0-2x2,10,100"},
                                {"cards", "3"},
                                {"target", "0-3,100"},
                                {"use", "any"},
                                {"keep", GENERATE("all", "one", "none")}});
  const Table table = test::table_of(rules);
  std::vector<Puzzle> expected = test::solved(rules);
  const auto scan = [&](std::optional<int> target, bool with_solutions) {
    std::vector<Puzzle> puzzles;
    or_throw(table.scan(target, with_solutions,
                        [&](const Puzzle& puzzle) { return puzzles.emplace_back(puzzle), true; }));
    return puzzles;
  };
  CHECK(holds(table, expected));
  CHECK((scan(std::nullopt, true) == expected));
  std::erase_if(expected, [](const Puzzle& puzzle) { return puzzle.target != 2; });
  for (Puzzle& puzzle : expected) puzzle.solutions.clear();
  CHECK((scan(2, false) == expected));
  CHECK(or_throw(table.hands()).size() == expected.size());
  CHECK(verify(table, std::nullopt, {}).problems.empty());
}

TEST_CASE("a lookup, ours or in plain SQL, is one index search and no sort") {
  const test::Folder folder;
  const std::string path = edited_classic(folder, "");
  const std::string plain =
      "SELECT expression FROM solutions WHERE hand = '3 3 8 8' AND target = 24 ORDER BY rank";
  CHECK(test::sql(path, plain) == "8/(3-8/3)\n");
  for (const std::string& query : {lookup_sql(or_throw(builtin_table()).source()), plain}) {
    const std::string plan = test::sql(path, "EXPLAIN QUERY PLAN " + query);
    INFO(plan);
    CHECK(std::count(plan.begin(), plan.end(), '\n') == 1);
    CHECK(plan.find("SEARCH") != std::string::npos);
    CHECK(plan.ends_with("USING PRIMARY KEY (hand=? AND target=?)\n"));
  }
}

TEST_CASE("a rule that changes no puzzle still changes the digest") {
  CHECK(test::table_of(rules_of({{"faces", "10,10,10"}})).digest() != test::table_of({}).digest());
}

TEST_CASE("a file that is not a whole table is refused with its name and the cause") {
  const test::Folder folder;
  const std::string classic = test::read_file(kClassicPath);
  CHECK(refusal(folder / "none.db") == "does not exist");
  CHECK(refusal(folder.path()) == "is a folder, not a table");
  CHECK(refusal(":memory:") == "does not exist");
  CHECK(refusal(test::write_file(folder / "a", "")) == "is empty");
  CHECK(refusal(test::write_file(folder / "a", "deck = 1-13")) ==
        "is not a make24 table: it is not an SQLite database");
  CHECK(refusal(test::write_file(folder / "a", classic.substr(0, classic.size() - 1)))
            .starts_with("is truncated"));
  test::sql(folder / "other.db", "CREATE TABLE solutions (hand)");
  CHECK(refusal(folder / "other.db") == "is not a make24 table: it is another program's SQLite database");
  const auto after = [&](const std::string& sql) { return refusal(edited_classic(folder, sql)); };
  CHECK(after("PRAGMA user_version = 2")
            .starts_with("has a newer format: its layout version is 2, and this release reads up to 1"));
  CHECK(after("UPDATE meta SET value = 2 WHERE key = 'canonical'").starts_with("has a newer format"));
  CHECK(after("DELETE FROM entries WHERE hand = '3 3 8 8'") ==
        "is damaged: its rows do not match its digest");
  CHECK(after("UPDATE hands SET deals = 2 WHERE hand = '1 1 1 1'") ==
        "is damaged: its rows do not match its digest");
  for (const char* sql : {"UPDATE rules SET value = 'no' WHERE key = 'fractions'", "DROP VIEW solutions",
                          "DROP VIEW puzzles; CREATE VIEW puzzles AS SELECT 1"})
    CHECK(after(sql) == "is damaged: its schema or rules do not match its digest");
  CHECK(after("DROP TABLE meta; CREATE VIEW meta AS WITH RECURSIVE m(key, value) AS (SELECT 1, 1 UNION ALL "
              "SELECT 1, 1 FROM m) SELECT * FROM m") == "is damaged: one of its SQL tables is missing");
}

TEST_CASE("a user's index, view, VACUUM or journal mode leaves the file valid") {
  const test::Folder folder;
  for (const char* sql : {"CREATE INDEX mine ON entries (target, difficulty); ANALYZE",
                          "CREATE VIEW hard AS SELECT * FROM puzzles; CREATE TABLE scores (n)",
                          "PRAGMA page_size = 1024; VACUUM", "PRAGMA journal_mode = WAL"})
    CHECK(or_throw(Table::open(edited_classic(folder, sql))).digest() == or_throw(builtin_table()).digest());
}

TEST_CASE("after any of 1,000 byte flips the table is refused or right") {
  const std::string classic = test::read_file(kClassicPath);
  const std::vector<Puzzle> puzzles = test::solved({});
  test::Random random(1);
  int refused = 0;
  for (int flip = 0; flip < 1000; ++flip) {
    std::string bytes = classic;
    // A tenth go to the header, which chance alone would miss.
    const std::size_t place = flip < 100 ? static_cast<std::size_t>(flip) : random.bits() % bytes.size();
    bytes[place] = static_cast<char>(bytes[place] ^
                                     (random.one_in(2) ? 1 << random.between(0, 7) : random.between(1, 255)));
    INFO("byte " << place);
    const Result<Table> table = from_text(bytes);
    REQUIRE((table ? holds(*table, puzzles) : table.error().code == ErrorCode::unreadable_table));
    refused += table ? 0 : 1;
  }
  CHECK(refused > 500);
}

TEST_CASE("a table cut to any length is refused") {
  const std::string classic = test::read_file(kClassicPath);
  const std::span bytes(reinterpret_cast<const unsigned char*>(classic.data()), classic.size());
  std::size_t opened = 0;
  for (std::size_t size = 0; size < bytes.size(); ++size)
    opened += Table::from_bytes(bytes.first(size)) ? 1 : 0;
  CHECK(opened == 0);
}

TEST_CASE("a large table is opened by a few pages, and full validation catches its damage") {
  const test::Folder folder;
  const std::string path = test::generate(folder / "large.db", large_rules(), 2);
  const std::string whole = test::read_file(path);
  REQUIRE(whole.size() > kSmallTableBytes);
  {
    const Table table = or_throw(Table::open(path));
    int pages = 0;
    int most = 0;
    sqlite3_db_status(table.source().connection.get(), SQLITE_DBSTATUS_CACHE_MISS, &pages, &most, 0);
    CHECK((pages > 0 && pages <= 10));
    CHECK(or_throw(table.lookup(*Hand::of({3, 3, 8, 8}))).solutions == std::vector<std::string>{"8/(3-8/3)"});
  }

  std::string bytes = whole;
  bytes.at(bytes.find("8/(3-8/3)") + 1) = '*';
  test::write_file(path, bytes);
  CHECK(Table::open(path));
  CHECK(Table::open(path, Validation::full).error().message.ends_with("its rows do not match its digest"));
  CHECK(refusal(test::write_file(path, whole.substr(0, whole.size() - 1))).starts_with("is truncated"));

  test::sql(test::write_file(path, whole),
            "DELETE FROM entries WHERE hand = '3 3 8 8' OR (hand = '2 4 8 10' AND rank = 5)");
  const Table table = or_throw(Table::open(path));
  CHECK(table.lookup(*Hand::of({3, 3, 8, 8})).error().code == ErrorCode::unreadable_table);
  CHECK(table.lookup(*Hand::of({2, 4, 8, 10})).error().code == ErrorCode::unreadable_table);
}

TEST_CASE("a reader keeps its table when the file is replaced") {
  const test::Folder folder;
  const std::vector<Puzzle> puzzles = test::solved({});
  for (const Rules& rules : {Rules(), large_rules()}) {
    const Table table = or_throw(Table::open(test::generate(folder / "t.db", rules, 2)));
    test::generate(folder / "t.db", rules_of({{"operators", "+"}}));
    CHECK(holds(table, puzzles));
  }
}

TEST_CASE("verify finds each kind of lie that a digest cannot") {
  const auto finds = [](const std::string& sql, const std::string& words) {
    const std::string problems = problems_after(sql);
    INFO(problems);
    CHECK(problems.find(words) != std::string::npos);
  };
  CHECK(problems_after("").empty());
  const std::string where = " WHERE hand = '3 3 8 8'";
  finds("UPDATE entries SET expression = '8*(3-8/3)'" + where, "3 3 8 8 (target 24): '8*(3-8/3)' is wrong");
  finds("UPDATE entries SET expression = '8*3'" + where, "'8*3' is wrong");
  finds("UPDATE entries SET expression = NULL, solvable = 0, solution_count = 0" + where,
        "said to be unsolvable, but has a solution");
  finds("UPDATE entries SET needs_fractions = 0" + where, "needs_fractions disagrees");
  finds("UPDATE entries SET needs_operators = 1" + where, "said to be needed");
  finds("UPDATE entries SET last_left = 9" + where, "last step");
  finds("UPDATE entries SET expression = '5*5-1*1' WHERE hand = '1 1 5 5'", "repeats another solution");
  finds("UPDATE hands SET deals = 1" + where, "does not follow from the deck");
  finds("UPDATE hands SET solvable_targets = 0" + where, "solvable_targets is wrong");
  finds("UPDATE targets SET solvable_deals = 1", "the row of targets is wrong");
  finds("DELETE FROM entries" + where, "1819 puzzles instead of 1820");
  finds("DELETE FROM entries" + where + "; DELETE FROM hands" + where, "does not have every hand");
}
