#include <algorithm>
#include <nlohmann/json.hpp>

#include "make24/deal.hpp"
#include "stats/running.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "table/base/text.hpp"

using namespace make24;
using nlohmann::json;
using test::has;

namespace {

std::size_t count_of(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += part.size()) ++count;
  return count;
}

// Small games that between them have every house rule.
const std::vector<std::vector<RuleText>> kHouseRules{
    {{"deck", "0,1x2,2-4"}, {"cards", "3"}, {"target", "2,6"}, {"join", "yes"}, {"order", "fixed"}},
    {{"deck", "-3..-1,2-4"}, {"cards", "3"}, {"target", "-6,6"}, {"use", "any"}, {"draw", "independent"}},
    {{"deck", "1-4x2,9"},
     {"cards", "2"},
     {"target", "2,6"},
     {"factorial", "6"},
     {"roots", "yes"},
     {"ace", "1,11"}},
    {{"deck", "1x2,2-6"}, {"cards", "3"}, {"target", "2,6"}, {"target-card", "yes"}}};

// Prints what the header knows about each "target card..." that it reads.
constexpr std::string_view kProbe = R"(
#include <make24/make24.h>
#include <stdio.h>
#include "table.h"
int main(void) {
  long target, i;
  int cards[M24_CARDS];
  for (i = 0; i < M24_HANDS; ++i)
    if (!m24_hand(i, cards) || m24_rank(cards, M24_CARDS) != i) return 1;
  if (m24_hand(M24_HANDS, cards) || m24_rank(cards, M24_CARDS - 1) != -1 || m24_rank(NULL, M24_CARDS) != -1) return 2;
  while (scanf("%ld", &target) == 1) {
    m24_puzzle puzzle;
    for (i = 0; i < M24_CARDS; ++i)
      if (scanf("%d", &cards[i]) != 1) return 3;
    puzzle = m24_lookup(cards, M24_CARDS, target);
    printf("%d %d %d %d", (int)puzzle.status, (int)puzzle.difficulty, puzzle.level, puzzle.needs_fractions);
    printf(" %d %d", puzzle.fewest_cards, puzzle.drawable);
    for (i = 0; m24_solution(puzzle, i); ++i) printf(" %s", m24_solution(puzzle, i));
    puts(m24_solution(puzzle, -1) ? " unchecked" : "");
  }
  return 0;
}
)";

std::string expected_line(const Table& table, const PuzzleFilter& filter, const std::vector<int>& cards,
                          int target) {
  const Result<Hand> hand = arrange(table.rules(), cards);
  if (!hand || !admit(table.rules(), *hand, target)) return "3 -1 -1 -1 -1 0\n";
  const Puzzle puzzle = *table.lookup(*hand, target);
  if (!filter.matches(puzzle)) return "2 -1 -1 -1 -1 0\n";
  std::string line = puzzle.solvable ? "1" : "0";
  for (const int figure :
       {puzzle.difficulty.value_or(-1), puzzle.level ? static_cast<int>(*puzzle.level) : -1,
        puzzle.needs_fractions ? static_cast<int>(*puzzle.needs_fractions) : -1,
        puzzle.fewest_cards.value_or(-1), deals(table.rules(), *hand, target) > 0 ? 1 : 0})
    line += " " + std::to_string(figure);
  for (const std::string& solution : puzzle.solutions) line += " " + solution;
  return line + "\n";
}

// Asks for every hand, reordered and with one card changed, at each of the targets.
void compare_header(const std::string& path, const std::vector<int>& targets, const std::string& standard,
                    const std::vector<RuleText>& filters = {}) {
  const test::Folder folder;
  std::vector<std::string> command{"export", "--db", path, "-o", folder / "table.h"};
  DealOptions options;
  for (const RuleText& filter : filters) {
    command.insert(command.end(), {"--" + filter.key, filter.value});
    REQUIRE(set_option(options, filter.key, filter.value));
  }
  REQUIRE(test::run(command).status == 0);
  const Table table = *Table::open(path);
  CHECK(has(test::read_file(folder / "table.h"), table.digest()));
  const std::string headers = MAKE24_SOURCE_DIR "/lookup/include";
  const test::Finished built =
      test::Process({MAKE24_C_COMPILER, "-x", standard == "c99" ? "c" : "c++", "-std=" + standard, "-Wall",
                     "-Wextra", "-Wconversion", "-pedantic", "-Werror", "-I", headers,
                     test::write_file(folder / "probe.c", kProbe), "-o", folder / "probe"})
          .wait();
  INFO(built.err);
  REQUIRE(built.status == 0);

  std::string questions;
  std::string expected;
  std::size_t turn = 0;
  const std::vector<Hand> hands = *table.hands();
  for (const Hand& hand : hands) {
    std::vector<int> cards(hand.begin(), hand.end());
    for (std::size_t step = ++turn % 24; step > 0; --step) std::next_permutation(cards.begin(), cards.end());
    for (const int last : {cards.back(), cards.front(), -1, 0, hand[hand.size() - 1] + 1}) {
      cards.back() = last;
      for (const int target : targets) {
        questions += std::to_string(target);
        for (const int card : cards) questions += " " + std::to_string(card);
        questions += "\n";
        expected += expected_line(table, options.filter, cards, target);
      }
    }
  }
  const test::Finished answered = test::Process({folder / "probe"}, questions).wait();
  CHECK(answered.status == 0);
  CHECK((answered.out == expected));
}

}  // namespace

TEST_CASE("the C header agrees with the classic table on every hand") {
  compare_header(test::kClassicPath, {24}, "c99");
}

TEST_CASE("the C header serves any deck, many targets, filters and every keep") {
  const test::Folder folder;
  const auto table = [&](const std::string& keep) {
    return test::generate(
        folder / keep,
        test::rules_of(
            {{"deck", "0,1-3x2,7x3,50"}, {"cards", "3"}, {"target", "0-2,7,20-21"}, {"keep", keep}}));
  };
  const std::vector<int> targets{-1, 0, 1, 2, 3, 7, 19, 20, 21, 22};
  compare_header(table("all"), targets, "c++11", {{"target", "7"}, {"min-solutions", "1"}});
  compare_header(table("one"), targets, "c99");
  compare_header(table("none"), targets, "c99");
}

TEST_CASE("the C header serves every house rule") {
  const test::Folder folder;
  for (const std::vector<RuleText>& rules : kHouseRules) {
    INFO(rules.back().key);
    compare_header(test::generate(folder / "t.db", test::rules_of(rules)), {-7, -6, 2, 6}, "c99");
  }
}

TEST_CASE("JSON and JSON Lines hold what solve prints") {
  const json keyed = json::parse(test::run({"export", "--format", "json"}).out);
  CHECK(keyed.size() == 1820);
  CHECK(keyed["3 3 8 8"]["24"]["solutions"].dump() == R"x(["8/(3-8/3)"])x");
  CHECK(keyed["1 1 1 1"]["24"]["solvable"].dump() == "false");
  CHECK(test::run({"export", "--format", "json", "--min-solutions", "999"}).out == "{}\n");
  const std::string lines = test::run({"export", "--format", "jsonl", "--solvable", "yes"}).out;
  CHECK(count_of(lines, "\n") == 1362);
  CHECK(has(lines, test::run({"solve", "3388", "--json"}).out));
}

TEST_CASE("CSV keeps a spreadsheet from making dates, and both it and JSON Lines read back") {
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "t.db",
      test::rules_of({{"deck", "1-6x2"}, {"cards", "2"}, {"target", "4-6"}, {"dedup", "algebraic"}}));
  const std::string csv = test::run({"export", "--db", path, "--format", "csv"}).out;
  CHECK(has(csv, "'6/1"));
  CHECK(has(csv, ",'5-1,"));
  const std::string lines = test::run({"export", "--db", path, "--format", "jsonl"}).out;
  CHECK(json::parse(test::run({"export", "--db", path, "--format", "json"}).out)["1 5"].size() == 3);
  for (const std::string& text : {csv, lines}) {
    std::string again;
    const test::Finished solved = test::run({"solve", "--db", path, "--file", "-", "--json"}, text);
    for (const std::string_view line : split(trim(solved.out), '\n'))
      again.append(line.substr(0, line.rfind(",\"line\":"))).append("}\n");
    CHECK(again == lines);
    const test::Finished checked = test::run({"check", "--db", path, "--file", "-"}, text);
    CHECK(checked.status == 0);
    CHECK(count_of(checked.out, ": correct") == 63);
  }
}

TEST_CASE("CSV lists hands in numeric order, with 1.0's columns first, and --raw drops the guard") {
  const std::string csv = test::run({"export", "--format", "csv"}).out;
  CHECK(csv.starts_with(
      "hand,target,solvable,solution_count,needs_fractions,difficulty,level,solution,other_solutions,"
      "fewest_cards\n1 1 1 1,24,0,0,,,,no solution,,\n1 1 1 2,"));
  CHECK(has(csv, "hard,8/(3-8/3),,4\n"));
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "t.db",
      test::rules_of({{"deck", "-6,-1,1,6"}, {"cards", "2"}, {"target", "-6,6"}, {"use", "any"}}));
  std::string guarded = test::run({"export", path, "--format", "csv"}).out;
  CHECK(has(guarded, "\n'-6 -1,-6,1,"));
  std::erase(guarded, '\'');
  CHECK(test::run({"export", path, "--raw"}).out == guarded);
  CHECK(has(test::run({"export", "--format", "json", "--raw"}).err, "--raw is for --format csv"));
}

TEST_CASE("under each house rule, CSV and JSON Lines hold every puzzle and read back") {
  const test::Folder folder;
  for (const std::vector<RuleText>& rules : kHouseRules) {
    INFO(rules.back().key);
    const std::string path = test::generate(folder / "t.db", test::rules_of(rules));
    const std::size_t puzzles = std::stoul(test::sql(path, "SELECT count(*) FROM puzzles"));
    for (const char* format : {"csv", "jsonl"}) {
      const std::string text = test::run({"export", path, "--format", format}).out;
      const test::Finished checked = test::run({"check", "--db", path, "--file", "-"}, text);
      INFO(format + checked.err);
      CHECK(checked.status == 0);
      CHECK(count_of(checked.out, ": correct") == puzzles);
    }
  }
}

TEST_CASE("a puzzle whose target card cannot be drawn is marked") {
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "t.db",
      test::rules_of({{"deck", "1x2,2,3"}, {"cards", "2"}, {"target", "1-3"}, {"target-card", "yes"}}));
  const json keyed = json::parse(test::run({"export", path, "--format", "json"}).out);
  CHECK(keyed["1 2"]["1"]["drawable"].dump() == "true");
  CHECK(keyed["1 2"]["2"]["drawable"].dump() == "false");
  const std::string csv = test::run({"export", path, "--format", "csv", "--target", "2"}).out;
  CHECK(has(csv, ",fewest_cards,drawable\n"));
  CHECK(count_of(csv, ",0\n") == 2);
  CHECK(count_of(test::run({"report", path, "--target", "2", "-o", "-"}).out, ", never dealt") == 2);
}

TEST_CASE("a table of layout 1 exports what its views hold") {
  for (const char* name : {"layout-1.db", "layout-1-keep-none.db", "layout-1-powers.db"}) {
    const std::string path = MAKE24_SOURCE_DIR "/tests/table/saved/" + std::string(name);
    std::string rows;
    std::string csv = test::run({"export", path, "--format", "csv", "--raw"}).out;
    csv.erase(0, csv.find('\n'));
    for (const std::string_view line : split(trim(csv), '\n')) {
      const std::vector<std::string_view> cells = split(line, ',');
      rows.append(cells[0]).append("|").append(cells[1]).append("|").append(cells[2]).append("\n");
    }
    CHECK(trim(rows) == trim(test::sql(path,
                                       "SELECT hand, target, solvable FROM puzzles JOIN hands USING (hand) "
                                       "ORDER BY card1, card2, card3, card4, card5, target")));
    CHECK(test::run({"export", path, "--format", "worksheet"}).status == 0);
    CHECK(test::run({"report", path, "-o", "-"}).status == 0);
  }
}

TEST_CASE("a changed solution in a large table of either layout is never published") {
  const test::Folder folder;
  for (const std::string& sound :
       {test::kClassicPath, std::string(MAKE24_SOURCE_DIR "/tests/table/saved/layout-1.db")}) {
    const std::string solution(trim(test::sql(
        sound, "SELECT expression FROM solutions WHERE rank = 1 ORDER BY length(expression) DESC LIMIT 1")));
    std::string bytes = test::read_file(sound);
    // Every copy, since a page may hold a stale one.
    for (std::size_t at = 0; (at = bytes.find(solution, at)) != std::string::npos; ++at)
      bytes[bytes.find_first_of("0123456789", at)] ^= 1;
    bytes.resize(kSmallTableBytes + 4096);
    const std::string path = test::write_file(folder / "t.db", bytes);
    REQUIRE(Table::open(path));
    for (const char* name : {"out.csv", "out.json", "out.jsonl", "out.h", "out.html"}) {
      const test::Finished refused =
          test::run({name == std::string("out.html") ? "report" : "export", path, "-o", folder / name});
      CHECK(refused.status == 2);
      CHECK(has(refused.err, "is damaged"));
    }
    CHECK(folder.names() == std::vector<std::string>{"t.db"});
  }
}

TEST_CASE("a refused export leaves the file as it was") {
  const test::Folder folder;
  const std::string bytes = test::read_file(test::kClassicPath);
  const std::string table = test::write_file(folder / "t.db", bytes);
  const std::string misnamed = test::write_file(folder / "t.csv", bytes);
  CHECK(has(test::run({"export", "-o", misnamed}).err, "is a make24 table"));
  CHECK((test::read_file(misnamed) == bytes));
  const std::string old = test::write_file(folder / "old.csv", "old");
  CHECK(test::run({"export", table, "-o", old, "--target", "25"}).status == 2);
  CHECK(has(test::run({"export", "-o", old, "--count", "5"}).err, "--format worksheet"));
  CHECK(has(test::run({"export", "-o", old, "--format", "cvs"}).err, "did you mean 'csv'"));
  CHECK(test::read_file(old) == "old");
  CHECK(folder.names() == std::vector<std::string>{"old.csv", "t.csv", "t.db"});
}

TEST_CASE("a C header past its limit is refused before a byte is written (slow)") {
  const test::Folder folder;
  const std::string path = test::generate(
      folder / "t.db",
      test::rules_of({{"deck", "1-200"}, {"cards", "2"}, {"target", "1-51"}, {"keep", "none"}}));
  const test::Finished refused = test::run({"export", "--db", path, "--format", "c"});
  CHECK(has(refused.err, "at most 1,000,000 puzzles"));
  CHECK(refused.out.empty());
  CHECK(test::run({"export", "--db", path, "--format", "c", "--target", "24"}).status == 0);
}
