// The views against plain counting, and the manual against the file.
#include <algorithm>
#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "table/base/text.hpp"
#include "table/rules/operators.hpp"

using namespace make24;

namespace {

std::string pattern_of(const Hand& hand) {
  static const std::map<std::multiset<std::ptrdiff_t>, std::string> kNames{
      {{}, "all different"},       {{2}, "pair"},
      {{2, 2}, "two pairs"},       {{2, 2, 2}, "three pairs"},
      {{3}, "three of a kind"},    {{2, 3}, "full house"},
      {{3, 3}, "two triples"},     {{4}, "four of a kind"},
      {{2, 4}, "four and a pair"}, {{5}, "five of a kind"},
      {{6}, "six of a kind"}};
  std::multiset<std::ptrdiff_t> groups;
  for (const int value : std::set(hand.begin(), hand.end()))
    groups.insert(std::count(hand.begin(), hand.end(), value));
  groups.erase(1);
  return kNames.at(groups);
}

// For each view, the rows that it should have: their keys, and their sums.
class Expected {
 public:
  void add(const std::string& view, const std::string& key, const std::vector<std::int64_t>& counts) {
    std::vector<std::int64_t>& sums = views_[view][key];
    sums.resize(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i) sums[i] += counts[i];
  }

  void check(const std::string& path, const std::string& view, const std::string& columns) {
    std::multiset<std::string> rows{""};
    for (const auto& [key, sums] : views_[view]) {
      std::string row = key;
      for (const std::int64_t sum : sums) row += "|" + std::to_string(sum);
      rows.insert(row);
    }
    const std::string found = test::sql(path, "SELECT " + columns + " FROM " + view);
    std::multiset<std::string> lines;
    for (const std::string_view line : split(found, '\n')) lines.emplace(line);
    INFO(view);
    CHECK(lines == rows);
  }

 private:
  std::map<std::string, std::map<std::string, std::vector<std::int64_t>>> views_;
};

void count(const Puzzle& puzzle, const Rules& rules, Expected& expected) {
  const std::int64_t ways = deals(rules, puzzle.hand, puzzle.target);
  const std::string target = std::to_string(puzzle.target);
  const std::vector<std::int64_t> counts{1, puzzle.solvable ? 1 : 0, ways, puzzle.solvable ? ways : 0};
  expected.add("solvability", "all", counts);
  expected.add("solvability_by_target", target, counts);
  std::set<std::pair<std::string, std::string>> groups{{"pattern", pattern_of(puzzle.hand)}};
  const Hand cards = puzzle.hand.sorted();
  for (std::size_t i = 0; i < cards.size(); ++i) {
    groups.emplace("card", std::to_string(cards[i]));
    for (std::size_t j = 0; j < i; ++j)
      groups.emplace("pair", std::to_string(cards[j]) + "|" + std::to_string(cards[i]));
  }
  for (const auto& [by, key] : groups) {
    expected.add("solvability_by_" + by, key, counts);
    expected.add("solvability_by_target_" + by, target + "|" + key, counts);
  }
  if (!puzzle.solvable) return;
  const auto spread = [&](const std::string& by, const std::string& key) {
    expected.add("spread_by_" + by, target + "|" + key, {1, ways});
  };
  spread("fewest_cards", std::to_string(*puzzle.fewest_cards));
  if (rules.keep != Keep::all) return;
  spread("solution_count", std::to_string(puzzle.solutions.size()));
  spread("level", std::string(to_string(*puzzle.level)));
  spread("difficulty", std::to_string(*puzzle.difficulty - *puzzle.difficulty % 100));
  if (*puzzle.needs_fractions) spread("need", "fractions");
  for (const OperatorRow& row : kOperatorTable)
    if ((*puzzle.needed_operators & bit(row.op)) != 0) spread("need", std::string(to_string(row.op)));
  if (puzzle.solutions.size() == 1)
    expected.add("one_solution_puzzles", target + "|" + to_string(puzzle.hand), {ways});
}

}  // namespace

TEST_CASE("every view agrees with counting the puzzles one by one") {
  const Rules rules = test::rules_of(GENERATE(values<std::vector<RuleText>>({
      {{"cards", "2"}, {"deck", "0-4x2,9"}, {"target", "0-6"}},
      {{"cards", "3"}, {"deck", "0-5x3"}, {"target", "1,8,9,1000"}, {"operators", "+-*/^"}},
      {{"deck", "1x2,3x4,5x3,8x5"}, {"target", "23-24"}},
      {{"cards", "5"}, {"deck", "1-5x5"}, {"target", "70-72"}, {"keep", "one"}, {"fractions", "no"}},
      {{"cards", "6"}, {"deck", "1-6x6"}, {"target", "400-401"}, {"keep", "none"}, {"fractions", "no"}},
      {{"deck", "-2..2x2"}, {"target", "-3..3"}, {"order", "fixed"}, {"use", "any"}},
      {{"cards", "3"},
       {"deck", "1-3,4x2"},
       {"target", "1-4"},
       {"draw", "independent"},
       {"target-card", "yes"}},
      {{"cards", "3"},
       {"deck", "1-3x2,7,9"},
       {"target", "1-3,7,9"},
       {"target-card", "yes"},
       {"keep", "none"}},
      {{"cards", "2"},
       {"deck", "1-9x2"},
       {"target", "10-30"},
       {"factorial", "5"},
       {"roots", "yes"},
       {"join", "yes"},
       {"ace", "1,11"}},
  })));
  const test::Folder folder;
  const std::string path = test::generate(folder / "table.db", rules);
  Expected expected;
  REQUIRE(Table::open(path)->scan(std::nullopt, true, [&](const Puzzle& puzzle) {
    count(puzzle, rules, expected);
    return true;
  }));

  const auto check_solvability = [&](const std::string& view, const std::string& keys) {
    expected.check(path, view, keys + ", puzzles, solvable, deals, solvable_deals");
    CHECK(test::sql(path,
                    "SELECT max(abs(hand_percent * puzzles - 100 * solvable)"
                    " + abs(deal_percent * deals - 100 * solvable_deals)) < 1e-4 FROM " +
                        view) == "1\n");
  };
  check_solvability("solvability", "'all'");
  check_solvability("solvability_by_target", "target");
  for (const std::string by : {"card", "pair", "pattern"}) {
    const std::string keys = by == "pair" ? "card, other_card" : by;
    check_solvability("solvability_by_" + by, keys);
    check_solvability("solvability_by_target_" + by, "target, " + keys);
  }
  for (const std::string by : {"solution_count", "level", "difficulty", "need", "fewest_cards"})
    expected.check(path, "spread_by_" + by, "target, " + by + ", puzzles, deals");
  expected.check(path, "one_solution_puzzles", "target, hand, deals");
}

TEST_CASE("a view reads no entries, or only those of the target asked for") {
  const std::string views = test::sql(test::kClassicPath,
                                      "SELECT name FROM sqlite_master WHERE type = 'view'"
                                      " AND name NOT IN ('puzzles', 'drawn_puzzles', 'solutions')");
  REQUIRE(views.size() > 1);
  for (const std::string_view name : split(trim(views), '\n')) {
    const std::string view(name);
    const bool by_target = !test::sql(test::kClassicPath,
                                      "SELECT 1 FROM pragma_table_info('" + view + "') WHERE name = 'target'")
                                .empty();
    const std::string plan = test::sql(test::kClassicPath, "EXPLAIN QUERY PLAN SELECT * FROM " + view +
                                                               (by_target ? " WHERE target = 24" : ""));
    INFO(view << '\n' << plan);
    const bool searches = plan.find("(hand=? AND target=? AND rank=?)") != std::string::npos;
    CHECK(searches == (by_target && view != "solvability_by_target"));
    CHECK(searches == (plan.find("entries") != std::string::npos));
  }
}

TEST_CASE("the manual's example queries give the answers that it states") {
  const test::Folder folder;
  const std::vector<std::string> tables{
      test::kClassicPath,
      test::generate(folder / "targets.db", test::rules_of({{"target", "1-100"}, {"keep", "none"}}))};
  struct Example {
    std::string table;
    std::string sql;
    std::string answer;
  };
  std::vector<Example> examples;
  std::size_t blocks = 0;
  bool in_block = false;
  const std::string manual = test::read_file(MAKE24_SOURCE_DIR "/data/README.md");
  for (const std::string_view line : split(manual, '\n')) {
    if (line.starts_with("```")) {
      in_block = line == "```sql";
      blocks += in_block ? 1 : 0;
    } else if (in_block && line.starts_with("--> ")) {
      examples.back().answer.append(line.substr(4)).append("\n");
    } else if (in_block && !line.empty() && !line.starts_with("--")) {
      examples.push_back({tables.at(blocks - 1), std::string(line), {}});
    }
  }
  REQUIRE(blocks == tables.size());
  REQUIRE(examples.size() >= 10);
  for (const Example& example : examples) {
    INFO(example.sql);
    CHECK(test::sql(example.table, example.sql) == example.answer);
  }

  const std::string manuals = manual + test::read_file(MAKE24_SOURCE_DIR "/data/FORMAT.md");
  const std::string names =
      test::sql(test::kClassicPath,
                "SELECT t.name FROM sqlite_master t UNION SELECT c.name FROM sqlite_master t,"
                " pragma_table_info(t.name) c WHERE t.name != 'entries' AND c.name NOT GLOB 'card[2-5]'");
  for (const std::string_view name : split(trim(names), '\n')) {
    INFO("The manual must list " << name);
    CHECK(manuals.find("`" + std::string(name) + "`") != std::string::npos);
  }
}
