// The figures that the file adds to the solver's, read in plain SQL.
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/solved.hpp"

using namespace make24;
using test::rules_of;

namespace {

std::string answer(const std::vector<RuleText>& changes, const std::string& sql) {
  const test::Folder folder;
  return test::sql(test::generate(folder / "t.db", rules_of(changes)), sql);
}

}  // namespace

TEST_CASE("a solution has its shape, its cards and its largest step") {
  const std::string sql =
      "SELECT expression, shape, cards_used, largest_step, last_operator, last_left, last_right FROM "
      "solutions";
  const auto only = [&](const char* deck, const char* cards, const char* target,
                        std::vector<RuleText> rules = {}) {
    rules.insert(rules.end(), {{"deck", deck}, {"cards", cards}, {"target", target}});
    return answer(rules, sql);
  };
  CHECK(only("3x2,8x2", "4", "24") == "8/(3-8/3)|a/(b-c/d)|4|24|/|8|1/3\n");
  CHECK(only("1000,100,7", "3", "3") == "1000/100-7|a/b-c|3|10|-|10|7\n");
  CHECK(only("5,9", "2", "9", {{"use", "any"}}) == "9|a|1||||\n");
  CHECK(only("-3,9", "2", "-3", {{"use", "any"}, {"operators", "+"}}) == "-3|a|1||||\n");
  CHECK(only("-3,5", "2", "-8") == "(-3)-5|a-b|2|8|-|-3|5\n");
  CHECK(only("1,3", "2", "24", {{"factorial", "4"}, {"operators", "+"}}) == "(3+1)!|(a+b)!|2|24|!|4|\n");
  CHECK(only("9,7", "2", "4", {{"roots", "yes"}, {"operators", "+"}}) ==
        "sqrt(9+7)|sqrt(a+b)|2|16|sqrt|16|\n");
  CHECK(only("4x3", "3", "11", {{"join", "yes"}}) == "44/4|a/b|3|11|/|44|4\n");
}

TEST_CASE("a largest step that is not whole is still a number") {
  CHECK(answer({{"deck", "2x2,3,9"}, {"target", "3"}, {"operators", "-/"}, {"dedup", "algebraic"}},
               "SELECT expression, largest_step FROM solutions WHERE typeof(largest_step) = 'real'")
            .find("9/2-3/2|4.5\n") != std::string::npos);
}

TEST_CASE("the view of puzzles says the same under every keep, and a mark is one index search") {
  const auto with = [](const char* keep, const std::string& sql) {
    return answer({{"deck", "1,2,7,50"},
                   {"cards", "3"},
                   {"target", "1-950,1050"},
                   {"use", "any"},
                   {"fractions", "no"},
                   {"keep", keep}},
                  sql);
  };
  const std::string sql =
      "SELECT hand, target, solvable, fewest_cards, needs_fractions FROM puzzles ORDER BY 1, 2;"
      "SELECT * FROM spread_by_fewest_cards; SELECT * FROM solvability_by_target_pair";
  const std::string all = with("all", sql);
  CHECK(all.starts_with("1 2 50|1|1|1|0\n1 2 50|2|1|1|0\n1 2 50|3|1|2|0\n1 2 50|4|0||\n"));
  const std::string counted = "SELECT count(solution_count), min(solution_count) FROM puzzles";
  CHECK(with("all", counted) == "3804|0\n");
  CHECK(with("one", counted) == "0|\n");
  CHECK(with("none", counted) == "0|\n");
  CHECK((with("one", sql) == all));
  CHECK((with("none", sql) == all));
  CHECK(with("none", "SELECT count(*) FROM solutions; SELECT count(*) FROM marks") == "0\n8\n");
  CHECK(with("none", "EXPLAIN QUERY PLAN SELECT * FROM puzzles WHERE hand = '1 2 7' AND target = 5")
            .find("SCAN") == std::string::npos);
}

TEST_CASE("every view counts the target card, and a puzzle that cannot be drawn has no deals") {
  const Rules rules = rules_of({{"deck", "-2,1x3,2x2,5"},
                                {"cards", "3"},
                                {"target", "-2,1,2,5"},
                                {"target-card", "yes"},
                                {"draw", GENERATE("deck", "independent")},
                                {"order", GENERATE("any", "fixed")},
                                {"keep", GENERATE("all", "none")}});
  std::string each;
  std::int64_t all = 0;
  std::int64_t solvable = 0;
  std::int64_t holding_five = 0;
  for (const Puzzle& puzzle : test::solved(rules)) {
    const std::int64_t ways = deals(rules, puzzle.hand, puzzle.target);
    each += std::to_string(ways) + "\n";
    all += ways;
    solvable += puzzle.solvable ? ways : 0;
    holding_five += puzzle.solvable && puzzle.hand.sorted()[2] == 5 ? ways : 0;
  }
  const test::Folder folder;
  const std::string path = test::generate(folder / "t.db", rules);
  const auto line = [](std::int64_t number) { return std::to_string(number) + "\n"; };
  CHECK(test::sql(
            path,
            "SELECT deals * target_draws FROM hands JOIN drawn_puzzles USING (hand) ORDER BY hand, target") ==
        each);
  CHECK((each.find("\n0\n") != std::string::npos) == (rules.draw == Draw::deck));
  for (const std::string view : {"", "_by_target", "_by_pattern", "_by_target_pattern"})
    CHECK(test::sql(path, "SELECT sum(deals), sum(solvable_deals) FROM solvability" + view) ==
          std::to_string(all) + "|" + line(solvable));
  for (const std::string view : {"card", "target_card"})
    CHECK(test::sql(path, "SELECT sum(solvable_deals) FROM solvability_by_" + view + " WHERE card = 5") ==
          line(holding_five));
  CHECK(test::sql(path, "SELECT card, other_card, deals, solvable_deals FROM solvability_by_pair") ==
        test::sql(path,
                  "SELECT card, other_card, sum(deals), sum(solvable_deals) FROM solvability_by_target_pair "
                  "GROUP BY 1, 2"));
  CHECK(test::sql(path, "SELECT sum(deals) FROM spread_by_fewest_cards") == line(solvable));
  CHECK(test::sql(path, "SELECT sum(deals) FROM spread_by_level") ==
        (rules.keep == Keep::all ? line(solvable) : "\n"));
}

TEST_CASE("a puzzle may need a factorial, a root or a join") {
  CHECK(answer({{"deck", "4x2"},
                {"cards", "2"},
                {"target", "6,28,44"},
                {"factorial", "4"},
                {"roots", "yes"},
                {"join", "yes"}},
               "SELECT target, need FROM puzzle_needs WHERE need IN ('!', 'sqrt', '||') ORDER BY 1") ==
        "28|!\n44|||\n");
  CHECK(answer({{"deck", "4x2"}, {"cards", "2"}, {"target", "6"}, {"roots", "yes"}},
               "SELECT needs_root, needs_factorial, needs_join FROM puzzles") == "1|0|0\n");
}

TEST_CASE("generate, its dry run, info and diff give the share of hands and of deals") {
  const test::Folder folder;
  const std::string path = folder / "t.db";
  const auto prints = [](const std::vector<std::string>& arguments, const std::string& text) {
    const std::string out = test::run(arguments).out;
    INFO(out);
    CHECK(out.find(text) != std::string::npos);
  };
  const std::string shares = "Solvable: 78.02% of hands, 83.06% of deals\n";
  const std::string keys = R"("deals":270725,"solvable_deals":224870)";
  prints({"generate", "--ace", "1,11", "--dry-run"}, shares);
  prints({"generate", "--ace", "1,11", "--dry-run", "--json"}, keys);
  prints({"generate", "--ace", "1,11", "-o", path}, shares);
  prints({"info", "--db", path}, "\nace = 1,11\n");
  prints({"info", "--db", path, "--json"}, keys);
  prints({"diff", test::kClassicPath, path}, "  ace: 1 -> 1,11\n");
  prints({"diff", test::kClassicPath, path},
         "  solvable, by deal        80.46%        83.06%         +2.61\n");
  prints({"diff", test::kClassicPath, path, "--json"}, keys);
}
