// Statistics, the report and the exports of a pack. export_test.cpp compiles a header for a whole table.
#include "stats/running.hpp"

using nlohmann::json;
using test::has;
using test::lines_of;
using test::output;

namespace {

// 1 2 3 25 comes twice, and 1 1 1 1 cannot make 50.
std::string small_pack(const test::Folder& folder, const std::string& order = "any") {
  output({"generate", "--deck", "1-9x4,25,50", "--target", "20-60", "--order", order, "--puzzles", "-", "-o",
          folder / "pack.db"},
         "hand,target\n3 3 8 8,24\n1 2 3 25,55\n1 1 1 1,50\n1 2 3 25,31\n1 2 25 50,25\n");
  return folder / "pack.db";
}

constexpr std::string_view kPackProbe = R"(
#include <stdio.h>
#include "pack.h"
int main(void) {
  const int shuffled[] = {25, 3, 1, 2}, absent[] = {1, 2, 3, 4};
  int cards[M24_CARDS];
  long i, target;
  for (i = 0; m24_hand(i, cards); ++i)
    if (m24_rank(cards, M24_CARDS) != i) return 1;
  if (i != M24_HANDS || m24_lookup(absent, 4, 24).status != M24_OUTSIDE_RULES) return 2;
  if (m24_lookup(shuffled, 4, 24).status != M24_OUTSIDE_RULES) return 3;
  for (i = 0; m24_puzzle_at(i, cards, &target); ++i) {
    const m24_puzzle puzzle = m24_lookup(cards, M24_CARDS, target);
    printf("%d,%d,%ld,%s\n", (int)puzzle.number, cards[3], target, puzzle.stored_count ? m24_solution(puzzle, 0) : "");
  }
  printf("%d of %d\n", (int)m24_lookup(shuffled, 4, 31).number, M24_PUZZLES);
  return 0;
}
)";

}  // namespace

TEST_CASE("the statistics of a pack count only its puzzles") {
  const test::Folder folder;
  const std::string pack = small_pack(folder);
  const json stats = json::parse(output({"stats", pack, "--json"}));
  CHECK(stats.at("hands") == 4);
  for (const char* key : {"by_target", "by_pattern", "by_large_tiles"}) {
    for (const auto& [figure, total] :
         {std::pair{"puzzles", 5}, {"solvable", 4}, {"deals", 36 + 64 + 1 + 64 + 16}}) {
      int sum = 0;
      for (const json& row : stats.at(key)) sum += row.at(figure).get<int>();
      CHECK(sum == total);
      CHECK(stats.at(figure) == total);
    }
  }
  CHECK(output({"stats", pack}).starts_with("A pack's 5 puzzles: 4 hands"));
  CHECK(has(output({"stats", pack, "--target", "55"}), "1 of 1 puzzles"));
  test::check_refused({"stats", pack, "--target", "56"}, "no puzzle with the target 56");
  const std::string page = output({"report", pack, "-o", "-"});
  CHECK(has(page, "4 of 5 puzzles"));
  CHECK_FALSE(has(page, "every target"));
}

TEST_CASE("a pack is exported in the order of its numbers") {
  const test::Folder folder;
  const std::string pack = small_pack(folder);
  const std::vector<std::string> csv = lines_of(output({"export", pack, "--raw"}));
  const std::vector<std::string> lines = lines_of(output({"export", pack, "--format", "jsonl"}));
  REQUIRE(csv.size() == 6);
  CHECK(csv[0].ends_with(",fewest_cards,number"));
  CHECK(csv[4].starts_with("1 2 3 25,31,1,"));
  for (std::size_t number = 1; number <= 5; ++number) {
    CHECK(csv[number].ends_with("," + std::to_string(number)));
    CHECK(json::parse(lines.at(number - 1)).at("number") == number);
  }
  const auto keyed = nlohmann::ordered_json::parse(output({"export", pack, "--format", "json"}));
  CHECK(keyed.begin().key() == "3 3 8 8");
  CHECK(keyed.at("1 2 3 25").at("55").at("number") == 2);
  CHECK(keyed.at("1 2 3 25").at("31").at("number") == 4);

  const std::string sheet = output({"export", pack, "--format", "worksheet", "--skip", "1"});
  std::size_t at = 0;
  for (const char* part :
       {"write “no solution”", ">2.<", "= 55", ">3.<", "= 50", ">4.<", "= 31", ">5.<", "= 25"})
    CHECK((at = sheet.find(part, at)) != std::string::npos);
  CHECK_FALSE(has(sheet, "= 24"));
  CHECK_FALSE(has(sheet, "--seed"));
  test::check_refused({"export", pack, "--format", "worksheet", "--min-solutions", "99"},
                      "no puzzle in the table has a solution count of at least 99");
  test::check_refused({"export", pack, "--format", "worksheet", "--skip", "5"}, "--skip passes over every");
}

TEST_CASE("the C header of a pack holds only the puzzles that match") {
  const test::Folder folder;
  const auto check_header = [&](const std::string& order, const std::string& fewest,
                                const std::string& last) {
    const std::string pack = small_pack(folder, order);
    output({"export", pack, "--min-solutions", fewest, "-o", folder / "pack.h"});
    const test::Finished built =
        test::Process({MAKE24_C_COMPILER, "-std=c99", "-Wall", "-Wextra", "-Wconversion", "-pedantic",
                       "-Werror", test::write_file(folder / "probe.c", kPackProbe), "-o", folder / "probe"})
            .wait();
    INFO(built.err);
    REQUIRE(built.status == 0);
    const test::Finished answered = test::Process({folder / "probe"}).wait();
    CHECK(answered.status == 0);
    CHECK(
        answered.out ==
        test::sql(
            pack,
            "SELECT printf('%d,%d,%d,%s', number, card4, target, expression) FROM numbered_puzzles"
            " JOIN hands USING (hand) LEFT JOIN (SELECT * FROM solutions WHERE rank = 1) USING (hand, target)"
            " WHERE solution_count >= " +
                fewest + " ORDER BY number") +
            last);
  };
  check_header("any", "0", "4 of 5\n");
  check_header("any", "1", "4 of 4\n");
  check_header("any", "99", "0 of 0\n");
  check_header("fixed", "0", "0 of 5\n");
}
