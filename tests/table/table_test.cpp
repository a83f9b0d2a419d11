// The file, and reading it.
#include <algorithm>
#include <filesystem>

#include "audit/verify.hpp"
#include "signing.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/random.hpp"
#include "support/solved.hpp"
#include "table/access.hpp"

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

}  // namespace

TEST_CASE("data/classic.db is current (if not, run scripts/update-data) and small") {
  CHECK(or_throw(Table::open(kClassicPath)).digest() == test::table_of({}).digest());
  CHECK(std::filesystem::file_size(kClassicPath) <= 300 * 1024);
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
  // The targets fill more than one row of marks.
  const Rules rules = rules_of({{"deck", "-10,-1,2x2,100"},
                                {"cards", "3"},
                                {"order", GENERATE("any", "fixed")},
                                {"target", "-895..3,98-101"},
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
  const Table table = or_throw(builtin_table());
  const std::string ours = sqlite3_sql(sqlite3_next_stmt(Session(table).connection(), nullptr));
  for (const std::string& query : {ours, plain}) {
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
  CHECK(after("PRAGMA user_version = 4")
            .starts_with("has a newer format: its layout version is 4, and this release reads up to 3"));
  CHECK(after("UPDATE meta SET value = 4 WHERE key = 'canonical'").starts_with("has a newer format"));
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

TEST_CASE("the error for a table that does not open has a typed cause") {
  const test::Folder folder;
  const auto fault = [](const std::string& path) { return Table::open(path).error().fault; };
  CHECK(fault(folder / "none.db") == TableFault::inaccessible);
  CHECK(fault(test::write_file(folder / "a", "deck = 1-13")) == TableFault::foreign);
  CHECK(fault(edited_classic(folder, "PRAGMA user_version = 99")) == TableFault::newer);
  CHECK(fault(edited_classic(folder, "DELETE FROM hands")) == TableFault::damaged);
  CHECK(fault(test::write_file(folder / "a", test::read_file(kClassicPath).substr(0, 5000))) ==
        TableFault::damaged);
}

TEST_CASE("a user's index, view, VACUUM or journal mode leaves the file valid") {
  const test::Folder folder;
  for (const char* sql : {"CREATE INDEX mine ON entries (target, rating); ANALYZE",
                          "CREATE VIEW hard AS SELECT * FROM puzzles; CREATE TABLE scores (n)",
                          "PRAGMA page_size = 1024; VACUUM", "PRAGMA journal_mode = WAL"})
    CHECK(or_throw(Table::open(edited_classic(folder, sql))).digest() == or_throw(builtin_table()).digest());
}

TEST_CASE("what a game adds may use collations, functions and syntax that only its own SQLite has") {
  const test::Folder folder;
  // Each is made in words that this SQLite knows, and then given the game's.
  const auto [sql, plain, foreign] = GENERATE(table<std::string, std::string, std::string>(
      {{"CREATE TABLE mine (name TEXT COLLATE NOCASE UNIQUE); INSERT INTO mine VALUES ('a')", "NOCASE",
        "LOCALIZED"},
       {"CREATE TABLE mine (name UNIQUE CHECK (name LIKE 'a')); INSERT INTO mine VALUES ('a')", "LIKE",
        "REGEXP"},
       {"CREATE TABLE mine (day UNIQUE CHECK (day = trim(day))); INSERT INTO mine VALUES ('a')", "trim",
        "our_date"},
       {"CREATE TABLE mine (n UNIQUE CHECK (n > 0)); INSERT INTO mine VALUES (1)", ">", "<"},
       {"CREATE TABLE mine (n PRIMARY KEY) WITHOUT ROWID", "WITHOUT ROWID", "NEWER"},
       {"CREATE INDEX mine ON hands (hand COLLATE NOCASE)", "NOCASE", "LOCALIZED"},
       {"CREATE INDEX mine ON entries (target) WHERE hand LIKE '1%'", "LIKE", "REGEXP"}}));
  const std::string path = edited_classic(
      folder, sql + "; PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '" + plain +
                  "', '" + foreign + "') WHERE name = 'mine'");
  INFO(sql);
  CHECK(or_throw(or_throw(Table::open(path)).lookup(*Hand::of({3, 3, 8, 8}))).solvable);
  CHECK(verify(or_throw(Table::open(path, Validation::full)), 0, {}).problems.empty());
}

TEST_CASE("a user's index that disagrees with our table is damage") {
  const test::Folder folder;
  CHECK(refusal(edited_classic(
            folder,
            "CREATE INDEX mine ON hands (card1); PRAGMA writable_schema = ON; UPDATE sqlite_master"
            " SET sql = replace(sql, 'card1', 'card2') WHERE name = 'mine'")) ==
        "is damaged: it fails SQLite's integrity check");
}

TEST_CASE("after any of 1,000 byte flips a small table is refused or right (slow)") {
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

TEST_CASE("a lookup keeps the order of the cards only where the rules do") {
  const Hand dealt = *Hand::in_order({8, 3, 8, 3});
  CHECK(or_throw(or_throw(builtin_table()).lookup(dealt)).hand == dealt.sorted());
  const Table fixed = test::table_of(rules_of({{"deck", "3x2,8x2"}, {"order", "fixed"}}));
  CHECK(or_throw(fixed.lookup(dealt)).solutions == std::vector<std::string>{"8/(3-8/3)"});
  CHECK(!or_throw(fixed.lookup(dealt.sorted())).solvable);
}

TEST_CASE("a rule that this release does not know means a newer release, not damage") {
  const test::Folder folder;
  const std::string sql = GENERATE("INSERT INTO rules VALUES ('jokers', '2')",
                                   "UPDATE rules SET value = 'some' WHERE key = 'keep'");
  const std::string path = edited_classic(folder, sql);
  test::sign_again(path, Keep::all);
  CHECK(refusal(path).starts_with("was made by a newer release: this one does not know the rule"));
  CHECK(test::run({"verify", path}).status == 2);
  CHECK(refusal(edited_classic(folder, "UPDATE rules SET key = 'kelp' WHERE key = 'keep'"))
            .starts_with("is damaged"));
}

TEST_CASE("a table that was dumped and reloaded is told its cure, and the cure works") {
  const test::Folder folder;
  const std::string path = edited_classic(folder, "PRAGMA application_id = 0; PRAGMA user_version = 0");
  const std::string message = refusal(path);
  REQUIRE(message.starts_with("is a make24 table that has lost the marks in its header"));
  test::sql(path, message.substr(message.find("PRAGMA")));
  CHECK(refusal(path) == "opened");
}

TEST_CASE("a path past SQLite's limit is refused with that cause") {
  const test::Folder folder;
  const std::string deep =
      folder / (std::string(200, 'a') + "/" + std::string(200, 'b') + "/" + std::string(200, 'c'));
  std::filesystem::create_directories(deep);
  const std::string cause = "its full path is too long for SQLite, whose limit is 512 bytes";
  CHECK(refusal(test::write_file(deep + "/t.db", test::read_file(kClassicPath))).find(cause) !=
        std::string::npos);
  CHECK(test::run({"generate", "-o", deep + "/new.db"}).err.find(cause) != std::string::npos);
}

TEST_CASE("a rule that changes no puzzle changes no deal") {
  const test::Folder folder;
  const std::string path = test::generate(folder / "t.db", rules_of({{"power-limit", "1000"}}));
  CHECK(test::run({"deal", "--db", path, "--seed", "2030-01-01", "--count", "3"}).out ==
        "3 4 5 10\n1 2 4 7\n2 10 11 13\n");
}
