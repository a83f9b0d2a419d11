// Tables that are read in place, and checked as they are read.
#include <algorithm>
#include <filesystem>

#include "../faults/read_only.hpp"
#include "make24/deal.hpp"
#include "store/writer.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/program.hpp"
#include "support/random.hpp"
#include "support/rows.hpp"
#include "support/solved.hpp"
#include "table/access.hpp"

using namespace make24;
using test::rules_of;

namespace {

// A copy of the table of targets 1 to 100.
std::string large_table(const test::Folder& folder) {
  static const std::string bytes =
      test::read_file(test::generate(folder / "large.db", rules_of({{"target", "1-100"}}), 2));
  REQUIRE(bytes.size() > kSmallTableBytes);
  return test::write_file(folder / "large.db", bytes);
}

// Opens a small file as a large one is opened, so that a test can afford to read all of it a thousand times.
Result<Table> open_unchecked(const std::string& path) {
  const std::optional<HeaderVerdict> header = inspect_file(path);
  if (!header || header->fault != TableFault::none) return Error{ErrorCode::unreadable_table, "a bad header"};
  return adopt_table(connect(path, SQLITE_OPEN_READONLY), path, Depth::head);
}

// Each way of reading, as far as it gets before it reports damage.
struct Readings {
  explicit Readings(const Table& table, const std::vector<Puzzle>& puzzles) {
    for (const Puzzle& puzzle : puzzles) {
      const Result<Puzzle> found = table.lookup(puzzle.hand, puzzle.target);
      right = right && (!found || *found == puzzle);
      refused = refused || !found;
    }
    std::size_t scanned = 0;
    const Status scan = table.scan(std::nullopt, true, [&](const Puzzle& puzzle) {
      right = right && scanned < puzzles.size() && puzzle == puzzles[scanned];
      ++scanned;
      return right;
    });
    right = right && (!scan || scanned == puzzles.size());
    Result<Dealer> dealer = Dealer::create(table, {});
    while (dealer && dealt.size() < 20) {
      const Result<Puzzle> puzzle = dealer->next();
      if (!puzzle) break;
      dealt.push_back(*puzzle);
    }
    try {
      const auto note = [&](const Statement& row) { figures.push_back(row.integer(0)); };
      for_each_row(table, "SELECT sum(solvable_deals * card) FROM solvability_by_card", note,
                   Depth::summaries);
      for_each_row(table, "SELECT sum(fewest_cards * target + coalesce(difficulty, 0)) FROM puzzles", note);
    } catch (const Failure&) {
      refused = true;
    }
  }

  bool right = true;
  bool refused = false;
  std::vector<Puzzle> dealt;
  std::vector<std::int64_t> figures;
};

template <typename List>
bool is_start_of(const List& start, const List& whole) {
  return start.size() <= whole.size() && std::equal(start.begin(), start.end(), whole.begin());
}

}  // namespace

TEST_CASE("none of 1,000 flipped bits gives a wrong lookup, scan, deal or figure (slow)") {
  const test::Folder folder;
  const Rules rules = GENERATE(
      rules_of({{"deck", "1-6x4"}, {"target", "21-24"}}),
      rules_of({{"deck", "1-5x3"}, {"cards", "3"}, {"target", "1-40"}, {"use", "any"}, {"keep", "none"}}));
  const std::string path = test::generate(folder / "t.db", rules);
  const std::string whole = test::read_file(path);
  const std::vector<Puzzle> puzzles = test::solved(rules);
  const Readings expected(or_throw(open_unchecked(path)), puzzles);
  REQUIRE((expected.right && !expected.refused && expected.dealt.size() == 20));

  // Most of a small file is SQL or empty, so the flips go to the pages of rows and to bytes that are in use.
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < whole.size(); ++place) {
    const bool sql = whole.substr(place / 4096 * 4096, 4096).find("CREATE ") != std::string::npos;
    if (sql ? place % 50 == 0 : whole[place] != 0) places.push_back(place);
  }
  test::Random random(1);
  int refused_while_reading = 0;
  for (int flip = 0; flip < 1000; ++flip) {
    std::string bytes = whole;
    const std::size_t place = places[random.bits() % places.size()];
    bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.between(0, 7)));
    const Result<Table> table = open_unchecked(test::write_file(path, bytes));
    if (!table) continue;
    const Readings found(*table, puzzles);
    INFO("byte " << place);
    REQUIRE(found.right);
    REQUIRE(is_start_of(found.dealt, expected.dealt));
    REQUIRE(is_start_of(found.figures, expected.figures));
    refused_while_reading += found.refused ? 1 : 0;
  }
  CHECK(refused_while_reading > 500);
}

TEST_CASE("a large table is opened by a few pages, and its damage is found when it is read") {
  const test::Folder folder;
  const std::string path = large_table(folder);
  const std::string whole = test::read_file(path);
  const Hand hand = *Hand::of({3, 3, 8, 8});
  {
    const Table table = or_throw(Table::open(path));
    int pages = 0;
    int most = 0;
    sqlite3_db_status(Session(table).connection(), SQLITE_DBSTATUS_CACHE_MISS, &pages, &most, 0);
    CHECK((pages > 0 && pages <= 10));
    CHECK(or_throw(table.lookup(hand)).solutions == std::vector<std::string>{"8/(3-8/3)"});
  }

  std::string bytes = whole;
  bytes.at(bytes.find("8/(3-8/3)") + 1) = '*';
  test::write_file(path, bytes);
  CHECK(or_throw(Table::open(path))
            .lookup(hand)
            .error()
            .message.ends_with("is damaged: the rows of 3 3 8 8 for target 24 are missing or wrong"));
  CHECK(or_throw(Table::open(path)).lookup(hand, 22));
  CHECK(Table::open(path, Validation::full).error().message.ends_with("its rows do not match its digest"));
  CHECK(test::run({"verify", path, "--sample", "0"}).status == 1);
  CHECK(test::run({"export", "--db", path, "--target", "24", "--format", "csv"}).status == 2);
  CHECK(Table::open(test::write_file(path, whole.substr(0, whole.size() - 1)))
            .error()
            .message.find("is truncated") != std::string::npos);

  test::sql(test::write_file(path, whole),
            "DELETE FROM entries WHERE hand = '3 3 8 8' OR (hand = '2 4 8 10' AND rank = 5)");
  const Table table = or_throw(Table::open(path));
  CHECK(table.lookup(hand).error().code == ErrorCode::unreadable_table);
  CHECK(table.lookup(*Hand::of({2, 4, 8, 10})).error().code == ErrorCode::unreadable_table);
}

TEST_CASE("verify finds rows that were added to a large table (slow)") {
  const test::Folder folder;
  const std::string path = large_table(folder);
  test::sql(path, "INSERT INTO entries (hand, target, rank) VALUES ('1 1 1 14', 24, 1)");
  CHECK(test::run({"verify", path, "--sample", "0"}).out.starts_with("it has rows for a hand or target"));
}

TEST_CASE("a reader keeps its table when the file is replaced") {
  const test::Folder folder;
  for (const std::string& path : {test::generate(folder / "small.db", {}), large_table(folder)}) {
    const Table table = or_throw(Table::open(path));
    test::generate(path, rules_of({{"operators", "+"}}));
    for (const Puzzle& puzzle : test::solved({})) REQUIRE(or_throw(table.lookup(puzzle.hand, 24)) == puzzle);
  }
}

TEST_CASE("a large table in WAL mode is read from a folder that cannot be written") {
  const test::Folder folder;
  const std::string path = folder / "a table?#%20.db";
  std::filesystem::rename(large_table(folder), path);
  test::sql(path, "PRAGMA journal_mode = WAL");
  const test::Finished finished = test::run_in_read_only_folder(folder, {"solve", "--db", path, "3 3 8 8"});
  CHECK(finished.err.empty());
  CHECK(finished.out.find("8/(3-8/3)") != std::string::npos);
}
