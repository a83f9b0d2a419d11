// `verify`, on right tables and on those of a faulty generator: wrong rows under right hashes.
#include "audit/verify.hpp"

#include "play/expression/print.hpp"
#include "play/reading/parse.hpp"
#include "signing.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "table/access.hpp"

using namespace make24;
using test::rules_of;

namespace {

void renew_checksums(sqlite3* connection, Keep keep) {
  const Digest rules = digest_query(connection, kRulesSql).value();
  const bool marks = keep == Keep::none;
  Statement rows(connection, marks ? "SELECT hand, first_target, marks FROM marks"
                                   : "SELECT hand, target, fewest_cards, rating FROM entries WHERE rank = 1");
  Statement texts(connection,
                  "SELECT expression FROM solutions WHERE hand = ?1 AND target = ?2 ORDER BY rank");
  std::string updates = "BEGIN;";
  while (rows.next()) {
    const std::string hand(rows.text(0));
    const auto target = static_cast<int>(rows.integer(1));
    std::int64_t checksum = 0;
    if (marks) {
      checksum = marks_checksum(rules, hand, target, rows.text(2));
    } else {
      Digest hash = start_puzzle_hash(rules, hand, target, std::nullopt, rows.integer(2), rows.integer(3));
      for (texts.restart(hand, target); texts.on_row(); texts.next()) hash.add(texts.text(0));
      checksum = hash.checksum();
    }
    updates += std::string("UPDATE ") + (marks ? "marks" : "entries") +
               " SET checksum = " + std::to_string(checksum) + " WHERE hand = '" + hand +
               (marks ? "' AND first_target = " : "' AND rank = 1 AND target = ") + std::to_string(target) +
               ";";
  }
  REQUIRE(execute(connection, updates + "COMMIT"));
}

std::string problems_after(const Rules& rules, const std::string& sql) {
  const test::Folder folder;
  const std::string path = test::generate(folder / "t.db", rules);
  test::sql(path, sql);
  renew_checksums(connect(path, SQLITE_OPEN_READWRITE).get(), rules.keep);
  test::sign_again(path, rules.keep);
  std::string problems;
  for (const std::string& problem : verify(or_throw(Table::open(path)), std::nullopt, {2, {}}).problems)
    problems += problem + "\n";
  return problems;
}

void check_finds(const Rules& rules, const std::string& sql, const std::string& words) {
  const std::string problems = problems_after(rules, sql);
  INFO(sql << "\n" << problems);
  CHECK(problems.find(words) != std::string::npos);
}

}  // namespace

TEST_CASE("verify finds each kind of lie that a digest cannot") {
  const Rules rules = rules_of({{"deck", "1x2,3x2,5x2,8x2"}});
  const auto finds = [&](const std::string& sql, const std::string& words) {
    check_finds(rules, sql, words);
  };
  CHECK(problems_after(rules, "").empty());
  const std::string where = " WHERE hand = '3 3 8 8'";
  finds("UPDATE entries SET expression = '8*(3-8/3)'" + where, "3 3 8 8 (target 24): '8*(3-8/3)' is wrong");
  finds("UPDATE entries SET expression = '8*3'" + where, "'8*3' is wrong");
  finds("UPDATE entries SET expression = '8 / (3-8/3)'" + where, "not written as a stored solution is");
  finds("UPDATE entries SET expression = NULL, fewest_cards = 0, solution_count = 0" + where,
        "said to be unsolvable, but has a solution");
  finds("UPDATE entries SET rating = rating - 1" + where, "needs_fractions disagrees");
  finds("UPDATE entries SET rating = rating | 1 WHERE hand = '1 1 5 5'", "needs_fractions disagrees");
  finds("UPDATE entries SET rating = rating | 8" + where, "said to be needed");
  finds("UPDATE entries SET last_left = 9" + where, "last step");
  finds("UPDATE entries SET largest_step = 25" + where, "largest step");
  finds("UPDATE entries SET cards_left = 1" + where, "cards_used");
  finds("UPDATE entries SET fewest_cards = 3" + where, "fewest_cards disagrees");
  finds("UPDATE entries SET expression = '5*5-1*1' WHERE hand = '1 1 5 5'", "repeats another solution");
  finds("UPDATE hands SET deals = 2" + where, "does not follow from the deck");
  finds("UPDATE hands SET solvable_targets = 0" + where, "solvable_targets is wrong");
  finds("UPDATE targets SET solvable_deals = 1", "the row of targets is wrong");
  finds("DELETE FROM spread_by_fewest_cards", "spread_by_fewest_cards is missing");
  finds("DELETE FROM entries" + where, "3 3 8 8 for target 24 are missing");
  finds("DELETE FROM entries" + where + "; DELETE FROM hands" + where, "does not have every hand");
}

TEST_CASE("verify finds a wrong mark, by one search for each target or one for the hand") {
  const Rules rules = rules_of({{"deck", "1,2,7"},
                                {"cards", "2"},
                                {"target", GENERATE("1-4", "1-99")},
                                {"use", "any"},
                                {"keep", "none"}});
  const auto starting = [](const std::string& marks) {
    return "UPDATE marks SET marks = CAST('" + marks + "' || substr(marks, 5) AS BLOB) WHERE hand = '1 2'";
  };
  CHECK(problems_after(rules, starting("1120")).empty());
  check_finds(rules, starting("1122"), "1 2 (target 4): it is said to be solvable, but has no solution");
  check_finds(rules, starting("1100"), "1 2 (target 3): it is said to be unsolvable, but has a solution");
  check_finds(rules, starting("2120"), "1 2 (target 1): fewest_cards should be 1");
}

TEST_CASE("verify holds a table to its house rules") {
  const Rules fixed = rules_of({{"deck", "3,8"}, {"cards", "2"}, {"order", "fixed"}});
  check_finds(fixed, "UPDATE entries SET expression = '8*3' WHERE hand = '3 8'", "'8*3' is wrong");
  check_finds(fixed, "DELETE FROM entries WHERE hand = '8 3'; DELETE FROM hands WHERE hand = '8 3'",
              "does not have every hand");
  check_finds(rules_of({{"deck", "1-4"}, {"cards", "2"}, {"target", "1-4"}, {"target-card", "yes"}}),
              "UPDATE hand_totals SET total_deals = 4", "hand_totals is wrong");
}

TEST_CASE("verify passes a table of each house rule, and of all at once, under every keep") {
  const std::vector<RuleText> house{{"order", "fixed"}, {"draw", "independent"}, {"target-card", "yes"},
                                    {"ace", "1,11"},    {"factorial", "6"},      {"roots", "yes"},
                                    {"join", "yes"},    {"use", "any"}};
  const std::size_t rule = GENERATE(0, 1, 2, 3, 4, 5, 6, 7, 8);
  std::vector<RuleText> changes = rule < house.size() ? std::vector{house[rule]} : house;
  changes.insert(changes.end(), {{"deck", "-3,0,1x2,4x2"},
                                 {"cards", "3"},
                                 {"target", "-3,0,1,4"},
                                 {"keep", GENERATE("all", "one", "none")}});
  const Verification result = verify(test::table_of(rules_of(changes)), std::nullopt, {});
  for (const std::string& problem : result.problems) FAIL_CHECK(problem);
  CHECK(result.searched == result.unproven);
}

TEST_CASE("verify searches as many puzzles as it is asked to") {
  const Verification result = verify(or_throw(builtin_table()), 100, {});
  CHECK((result.unproven == 458 && result.searched == 100));
}

TEST_CASE("stored text is read with ordinary precedence, and printed as it was") {
  for (const auto& [text, value] : std::vector<std::pair<std::string, int>>{{"8-3-2", 3},
                                                                            {"2^3^2", 512},
                                                                            {"2^3!", 64},
                                                                            {"3!^2", 36},
                                                                            {"2*sqrt(9)!", 12},
                                                                            {"(-3)*8", -24},
                                                                            {"-3", -3}}) {
    Expression expression = or_throw(parse_expression(text));
    REQUIRE(evaluate(expression, {}).empty());
    CHECK(expression.value() == value);
    CHECK(to_string(expression) == text);
  }
}
