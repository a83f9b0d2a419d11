// Packs: making one, and reading it as any table. publish/pack_test.cpp has statistics and exports.
#include <filesystem>
#include <set>

#include "../game/deal_options.hpp"
#include "../stats/running.hpp"
#include "audit/verify.hpp"
#include "make24/make24.hpp"
#include "signing.hpp"
#include "support/failure.hpp"
#include "support/random.hpp"
#include "support/solved.hpp"
#include "table/access.hpp"

using namespace make24;
using nlohmann::json;
using test::has;
using test::output;
using test::rules_of;

namespace {

using Words = std::vector<std::string>;

Words generating(const std::string& path, Words flags) {
  flags.insert(flags.begin(), {"generate", "--puzzles", "-", "-o", path});
  return flags;
}

std::string list_of(const std::vector<Puzzle>& puzzles) {
  std::string list;
  for (const Puzzle& puzzle : puzzles)
    list += to_string(puzzle.hand) + " -> " + std::to_string(puzzle.target) + "\n";
  return list;
}

// Some of a whole table's puzzles, against its order.
std::vector<Puzzle> every_nth(const Rules& rules, int step) {
  const std::vector<Puzzle> all = test::solved(rules);
  std::vector<Puzzle> some;
  for (auto place = std::ssize(all) - 1; place >= 0; place -= step) some.push_back(all[place]);
  return some;
}

Table pack_of(const std::string& path, const Rules& rules, const std::vector<Puzzle>& puzzles) {
  Words flags;
  for (const auto& [key, value] : describe(rules)) flags.push_back("--" + key + "=" + value);
  output(generating(path, flags), list_of(puzzles));
  return or_throw(Table::open(path));
}

// 1 1 1 1 has no solution, and 3 3 8 8 needs a fraction.
std::string four_levels(const test::Folder& folder) {
  output(generating(folder / "levels.db", {}), "4 7 8 8\n1 1 1 1\n8 3 8 3\n1 2 3 4\n");
  return folder / "levels.db";
}

std::set<int> numbers_of(const std::vector<Puzzle>& puzzles) {
  std::set<int> numbers;
  for (const Puzzle& puzzle : puzzles) numbers.insert(puzzle.number.value());
  return numbers;
}

}  // namespace

TEST_CASE("a pack holds what a whole table would, in the order given") {
  const test::Folder folder;
  std::vector<RuleText> changes = GENERATE(values<std::vector<RuleText>>(
      {{},
       {{"use", "any"}, {"fractions", "no"}, {"negatives", "no"}},
       {{"order", "fixed"}, {"draw", "independent"}, {"join", "yes"}},
       {{"target-card", "yes"}, {"ace", "1,11"}, {"operators", "+-*/^"}},
       {{"deck", "-2,0-3x2"}, {"factorial", "4"}, {"roots", "yes"}, {"dedup", "algebraic"}},
       {{"cards", "4"}, {"brackets", "1"}},
       {{"cards", "4"}, {"precedence", "left-to-right"}}}));
  const std::string keep = GENERATE("all", "one", "none");
  changes.insert(changes.begin(),
                 {{"deck", "1-4x2,9"}, {"cards", "3"}, {"target", "1-9,24"}, {"keep", keep}});
  const Rules rules = rules_of(changes);
  const std::vector<Puzzle> chosen = every_nth(rules, 7);
  const Table pack = pack_of(folder / "pack.db", rules, chosen);
  INFO(changes.back().key << ", keep = " << keep);
  REQUIRE(pack.rules() == rules);
  REQUIRE(pack.pack_size() == std::ssize(chosen));
  for (int number = 1; const Puzzle& puzzle : chosen) {
    REQUIRE(or_throw(pack.lookup_number(number)) == puzzle);
    REQUIRE(or_throw(pack.lookup(puzzle.hand, puzzle.target)).number == number++);
  }
  CHECK(or_throw(list_puzzles(pack, {})) == chosen);
  CHECK(verify(pack, std::nullopt, {}).problems.empty());

  const std::string whole = "ATTACH '" + test::generate(folder / "whole.db", rules) + "' AS whole; ";
  for (const std::string view : {"drawn_puzzles", "solutions"}) {
    CHECK(test::sql(folder / "pack.db", "SELECT * FROM " + view + " ORDER BY 1, 2, 3") ==
          test::sql(folder / "pack.db", whole + "SELECT * FROM whole." + view +
                                            " WHERE (hand, target) IN (SELECT hand, target FROM numbers)"
                                            " ORDER BY 1, 2, 3"));
  }
}

TEST_CASE("deal and query choose a campaign, which keeps its levels under other rules") {
  const test::Folder folder;
  const Words countdown{"--preset", "countdown"};
  output(generating(folder / "pool.db", countdown),
         output({"deal", "--preset", "countdown", "--count", "12", "--seed", "2027"}));
  const std::string easiest = "SELECT hand, target FROM puzzles ORDER BY difficulty LIMIT 8";
  const std::string levels = output({"query", folder / "pool.db", easiest, "--raw"});
  output(generating(folder / "campaign.db", countdown), levels);
  const json again = json::parse(output({"generate", "--puzzles", folder / "campaign.db", "--operators", "+-",
                                         "-o", folder / "2.db", "--json"}));

  const Table campaign = or_throw(Table::open(folder / "campaign.db"));
  const Table second = or_throw(Table::open(folder / "2.db"));
  Rules expected = or_throw(preset_rules("countdown"));
  expected.keep = Keep::all;
  CHECK(campaign.rules() == expected);
  or_throw(set_rule(expected, "operators", "+-"));
  CHECK(second.rules() == expected);
  CHECK(output({"query", folder / "2.db", "SELECT hand, target FROM numbered_puzzles", "--raw"}) == levels);
  std::vector<int> lost;
  for (int number = 1; number <= 8; ++number) {
    const Puzzle puzzle = or_throw(campaign.lookup_number(number));
    if (!or_throw(Game::from_rules(expected)).lookup(puzzle)->solvable) lost.push_back(number);
  }
  CHECK((!lost.empty() && lost.size() < 8));
  CHECK(again.at("unsolvable") == lost);
}

TEST_CASE("a thousand Countdown deals have the known solutions and levels (slow)") {
  const test::Folder folder;
  const std::string pack = folder / "pack.db";
  output(generating(pack, {"--preset", "countdown"}),
         output({"deal", "--preset", "countdown", "--count", "1000", "--seed", "p"}));
  CHECK(output({"query", pack, "--raw",
                "SELECT sum(solution_count) n, sum(level = 'hard') hard FROM puzzles"}) ==
        "n,hard\n15970,955\n");
}

TEST_CASE("a pack takes a deck that is too large for a table, and each refusal names that way") {
  const test::Folder folder;
  const Words deck{"--deck", "1-100", "--cards", "6", "--target", "1-1000000000"};
  output(generating(folder / "pack.db", deck), "100 3 17 58 71 96 -> 1234\n2 3 5 7 11 13 -> 30030\n");
  const Puzzle puzzle = or_throw(or_throw(Table::open(folder / "pack.db")).lookup_number(2));
  CHECK((puzzle.solutions.size() == 1 && puzzle.needed_operators == bit(Operator::multiply)));
  CHECK(output({"deal", "--db", folder / "pack.db", "--min-card", "2", "--max-card", "13"}) ==
        "2 3 5 7 11 13 -> 30030\n");
  CHECK(has(output({"verify", folder / "pack.db"}), "OK"));

  const std::string one = test::generate(folder / "one.db", rules_of({{"cards", "2"}, {"keep", "one"}}));
  for (const Words& command :
       std::vector<Words>{{"generate", "--dry-run", "--deck", "1-100", "--cards", "6"},
                          {"generate", "--dry-run", "--target", "1-100000"},
                          {"generate", "--dry-run", "--preset", "countdown", "--keep", "all"},
                          {"deal", "--preset", "countdown", "--level", "easy"},
                          {"deal", "--db", one, "--sort", "difficulty"}})
    test::check_refused(command, "generate --puzzles");
}

TEST_CASE("a list with a fault is refused with its line, and the old pack stays") {
  const test::Folder folder;
  const std::string path = four_levels(folder);
  const std::string before = test::read_file(path);
  for (const auto& [list, cause] : std::vector<RuleText>{
           {"1 2 3 4\n1 2 3 14\n", "standard input:2: 14 is not in the deck"},
           {"1 2 3 4\n\n1 2 3\n", "standard input:3: 3 cards given"},
           {"hand,target\n1 2 3 4,25\n", "standard input:2: 25 is not a target"},
           {"1 2 3 4\n5 5 5 1\n4 3 2 1\n", "input:3: 1 2 3 4 is listed twice: it is also on line 1"},
           {"", "standard input"}}) {
    const test::Finished finished = test::run(generating(path, {}), list);
    INFO(finished.err);
    CHECK((finished.status == 2 && has(finished.err, cause)));
  }
  test::check_refused({"generate", "--puzzles", path, "--deck", "1-7x4", "-o", path},
                      "number 1: 8 is not in");
  CHECK(has(test::run(generating(path, {"--target", "1-99"}), "hand,target\n1 2 3 4,10\n3 3 8 8,\n").err,
            "input:3: choose a target"));
  test::check_refused({"generate", "--puzzles", test::kClassicPath, "-o", path}, "a whole table, not a pack");
  CHECK(test::read_file(path) == before);
  CHECK(folder.names() == Words{"levels.db"});

  const Table old = or_throw(Table::open(path));
  const std::string said = output({"generate", "--puzzles", path, "--fractions", "no", "-o", path});
  CHECK(said.starts_with("Number 2 has no solution: 1 1 1 1\nNumber 3 has no solution: 3 3 8 8\n4 hands"));
  CHECK(or_throw(old.lookup_number(3)).solvable);
  CHECK_FALSE(or_throw(or_throw(Table::open(path)).lookup_number(3)).solvable);
}

TEST_CASE("a pack checks, hints and plays its own puzzles, and any other is outside its rules") {
  const test::Folder folder;
  const std::string path = four_levels(folder);
  const Table pack = or_throw(Table::open(path));
  const Puzzle puzzle = or_throw(pack.lookup_number(4));
  CHECK(or_throw(check(pack, puzzle, puzzle.solutions.back())).rank == puzzle.solution_count);
  CHECK(or_throw(check(pack, or_throw(pack.lookup_number(2)), "no solution")).correct);
  CHECK(to_equation(or_throw(hint(pack, puzzle)).step.value()) ==
        to_equation(or_throw(steps(puzzle.solutions.front())).front()));
  Round round = or_throw(Round::start(pack, puzzle));
  while (!round.won()) or_throw(round.follow(or_throw(round.hint())));
  CHECK(or_throw(check(pack, puzzle, round.solution())).rank == 1);
  CHECK(output({"solve", "--db", path, "--number", "3"}) == "3 3 8 8:\n8/(3-8/3)\n");
  CHECK(json::parse(output({"solve", "--db", path, "8 8 3 3", "--json"})).at("number") == 3);

  Puzzle absent;
  absent.hand = *Hand::of({1, 5, 5, 5});
  absent.target = 24;
  const Game game = pack;
  for (const Error& error :
       {game.lookup(absent).error(), game.solve(absent).error(), game.nearest(absent).error(),
        check(pack, absent, "5*(5-1/5)").error(), check(pack, absent, "5+5+5+1").error(),
        check(pack, absent, "no solution").error(), hint(pack, absent).error(),
        Round::start(pack, absent).error()}) {
    CHECK(error.code == ErrorCode::outside_rules);
    CHECK(error.message == "the pack has no puzzle 1 5 5 5 with the target 24");
  }
  CHECK(has(check(pack, absent, "1", Language::zh).error().message, "题包"));
  for (const int number : {0, 5}) CHECK(pack.lookup_number(number).error().code == ErrorCode::outside_rules);
  test::check_refused({"solve", "--number", "1"}, "not a pack");
}

TEST_CASE("a pack deals each puzzle that matches once, by seed or by day") {
  const test::Folder folder;
  const Rules rules = rules_of({{"deck", "1-6x4,25"}, {"target", "20-29"}, {"use", "any"}});
  const Table pack = pack_of(folder / "pack.db", rules, every_nth(rules, 13));
  const std::vector<Puzzle> all = or_throw(list_puzzles(pack, {}));
  for (std::vector<RuleText> filter :
       std::vector<std::vector<RuleText>>{{{"weighting", "deck"}},
                                          {{"target", "24"}},
                                          {{"target", "22-25"}, {"min-card", "2"}, {"max-card", "6"}},
                                          {{"level", "easy"}, {"large-tiles", "1"}},
                                          {{"level", "hard"}, {"relative-levels", "yes"}},
                                          {{"min-difficulty", "700"}, {"max-solutions", "3"}},
                                          {{"fewest-cards", "3"}, {"needs-operators", "*"}},
                                          {{"solvable", "no"}}}) {
    INFO(filter.front().key);
    filter.insert(filter.begin(), {"solvable", "yes"});
    DealOptions options = options_of(filter);
    const PuzzleFilter fitted = or_throw(fit(options.filter, pack));
    std::vector<Puzzle> matching = all;
    std::erase_if(matching, [&](const Puzzle& puzzle) { return !fitted.matches(puzzle); });
    REQUIRE(matching.size() > 1);
    for (const char* day : {"", "2027-07-20"}) {
      options.day = day;
      Dealer dealer = or_throw(Dealer::create(pack, options));
      for (int pass = 0; pass < 2; ++pass)
        CHECK(numbers_of(or_throw(dealer.take(matching.size()))) == numbers_of(matching));
    }
  }
  Dealer unsolvable = or_throw(Dealer::create(pack, options_of({{"unsolvable-share", "1"}})));
  CHECK_FALSE(or_throw(unsolvable.next()).solvable);
  CHECK(Dealer::create(pack, options_of({{"min-difficulty", "9999"}})).error().code == ErrorCode::empty_pool);
}

TEST_CASE("a pack finds a puzzle by its hand or its number with index searches") {
  const test::Folder folder;
  const std::string path = four_levels(folder);
  Words queries{"SELECT * FROM numbered_puzzles WHERE number = 3",
                "SELECT * FROM numbered_puzzles WHERE hand = '3 3 8 8' AND target = 24"};
  const Table pack = or_throw(Table::open(path));
  const Session session(pack);
  for (sqlite3_stmt* ours = nullptr; (ours = sqlite3_next_stmt(session.connection(), ours)) != nullptr;)
    queries.emplace_back(sqlite3_sql(ours));
  CHECK(queries.size() == 5);
  for (const std::string& query : queries) {
    const std::string plan = test::sql(path, "EXPLAIN QUERY PLAN " + query);
    INFO(plan);
    CHECK((has(plan, "SEARCH") && !has(plan, "SCAN entries") && !has(plan, "SCAN numbers")));
  }
  // Release 1.1 calls any layout past 2 newer.
  CHECK(test::sql(path, "PRAGMA user_version") == "3\n");
}

TEST_CASE("info and diff know a pack's numbers, and verify finds a puzzle that has none") {
  const test::Folder folder;
  const std::string path = four_levels(folder);
  const json info = json::parse(output({"info", "--db", path, "--json"}));
  CHECK((info.at("pack") == true && info.at("puzzles") == 4 && info.at("solvable") == 3));
  output(generating(folder / "other.db", {}), "4 7 8 8\n3 3 8 8\n1 5 5 5\n1 2 3 4\n");
  CHECK(test::run({"diff", path, folder / "other.db", "--all"})
            .out.starts_with(
                "1 1 1 1 -> 24 (number 2): went\n1 5 5 5 -> 24 (number 3): came; gained 5*(5-1/5)\n"
                "3 3 8 8 -> 24 (number 2): changed only in number\n\n"));
  const json beside_whole = json::parse(test::run({"diff", path, test::kClassicPath, "--json"}).out);
  CHECK((beside_whole.at("came") == 1816 && beside_whole.at("changed_figures") == 0));

  const std::string whole = test::read_file(path);
  for (const char* lie :
       {"DELETE FROM numbers WHERE number = 4", "UPDATE numbers SET number = 9 WHERE number = 1",
        "UPDATE numbers SET target = 25 WHERE number = 2",
        "UPDATE meta SET value = 5 WHERE key = 'puzzles'"}) {
    test::sql(test::write_file(path, whole), lie);
    test::sign_again(path, Keep::all);
    INFO(lie);
    CHECK(test::run({"verify", path}).status == 1);
  }
}

// A pack past kSmallTableBytes is opened as this one is the second time.
TEST_CASE("no flipped bit makes a small or large pack give a wrong puzzle, or lose one (slow)") {
  const test::Folder folder;
  const std::string path = folder / "pack.db";
  const Rules rules = rules_of({{"deck", "1-6x4"}, {"target", "21-24"}});
  const std::vector<Puzzle> chosen = every_nth(rules, 11);
  const std::vector<Puzzle> deals =
      or_throw(or_throw(Dealer::create(pack_of(path, rules, chosen), {})).take(5));
  const std::string whole = test::read_file(path);
  std::vector<std::size_t> places;  // in use, on the pages of rows and of the index
  for (std::size_t page = 4096; page < whole.size(); page += 4096)
    if (!has(whole.substr(page, 4096), "SELECT "))
      for (std::size_t place = page; place < page + 4096; ++place)
        if (whole[place] != 0) places.push_back(place);

  test::Random random(1);
  int refused = 0;
  const auto require_right = [&](const auto& result, const auto& is_right) {
    refused += result ? 0 : 1;
    REQUIRE((result ? is_right(*result) : result.error().code == ErrorCode::unreadable_table));
  };
  for (int flip = 0; flip < 500; ++flip) {
    std::string bytes = whole;
    const std::size_t place = places[random.bits() % places.size()];
    bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.between(0, 7)));
    test::write_file(path, bytes);
    INFO("byte " << place);
    for (const Result<Table>& pack :
         {Table::open(path), adopt_table(connect(path, SQLITE_OPEN_READONLY), path, Depth::head)}) {
      if (!pack) continue;
      for (int number = 1; const Puzzle& puzzle : chosen) {
        const auto is_it = [&](const Puzzle& found) { return found == puzzle && found.number == number; };
        require_right(pack->lookup_number(number), is_it);
        require_right(pack->lookup(puzzle.hand, puzzle.target), is_it);
        ++number;
      }
      Result<Dealer> dealer = Dealer::create(*pack, {});
      require_right(dealer ? dealer->take(5) : dealer.error(),
                    [&](const auto& dealt) { return dealt == deals; });
    }
  }
  CHECK(refused > 300);
}

TEST_CASE("the example builds a game whose weeks get harder from Monday to Sunday") {
  const test::Folder folder;
  const std::string build = std::filesystem::path(MAKE24_PROGRAM).parent_path();
  const test::Finished built =
      test::Process({"/bin/sh", "-c", R"(cd "$1" && PATH="$2:$PATH" "$3"/lookup/examples/week/build.sh 2)",
                     "sh", folder.path(), build, MAKE24_SOURCE_DIR})
          .wait();
  REQUIRE(built.err.empty());
  const std::vector<Puzzle> days = or_throw(list_puzzles(or_throw(Table::open(folder / "week.db")), {}));
  REQUIRE(days.size() == 14);
  for (std::size_t day = 0; day < 14; ++day)
    for (std::size_t other = 0; other < 14; ++other)
      if (day % 7 < other % 7) CHECK(days[day].difficulty.value() <= days[other].difficulty.value());

  // Whatever the date, one of these answers is right.
  std::string answers;
  for (const Puzzle& day : days) answers += day.solutions.front() + "\n";
  const test::Finished played =
      test::Process({build + "/lookup/examples/make24_week", folder / "week.db"}, answers).wait();
  CHECK((played.out.starts_with("Make ") && has(played.out, "correct: solution 1 of")));
}
