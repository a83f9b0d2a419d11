// Large jobs are finished in bounded memory or refused, and the shortcuts change no answer.
#include <sys/resource.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "solver/size.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "support/solved.hpp"

using namespace make24;
using Catch::Contains;
using test::rules_of;

namespace {

std::string refusal(const Rules& rules) {
  try {
    check_size(rules, count_groups(rules, rules.cards));
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "accepted";
}

// The program's dry run, which fails if it takes more memory than is promised.
test::Finished run_capped(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"generate", "--dry-run", "--threads", "1"});
  return test::run(flags, "", [] {
#ifndef MAKE24_SANITIZED  // a sanitizer reserves far more address space than it uses
    const rlimit limit{rlim_t{2200} << 20, rlim_t{2200} << 20};
    setrlimit(RLIMIT_AS, &limit);
#endif
  });
}

// Six cards, of the kinds whose plan is far larger than their number of puzzles suggests.
std::vector<std::string> job_near_the_limits(test::Random& random) {
  std::string deck = random.one_in(2) ? "0," : "1,";
  for (int values = random.among<int>({5, 5, 6, 18, 24}), value = 1; values > 0; --values)
    deck += std::to_string(value += random.between(1, random.one_in(2) ? 3 : 40)) + ",";
  const bool large_deck = std::ranges::count(deck, ',') > 9;
  std::vector<std::string> flags{
      "--cards",  "6",
      "--deck",   deck,
      "--keep",   large_deck ? "all" : random.among<std::string>({"all", "one", "none"}),
      "--target", random.among<std::string>({"0", "1", "24", "0-1000", "1-1000000"})};
  for (const auto& [flag, value] : std::vector<RuleText>{{"--operators", "+-*/^"},
                                                         {"--factorial", "13"},
                                                         {"--roots", "yes"},
                                                         {"--join", "yes"},
                                                         {"--dedup", "algebraic"},
                                                         {"--use", "any"},
                                                         {"--fractions", "no"}}) {
    if (random.one_in(4)) flags.insert(flags.end(), {flag, value});
  }
  return flags;
}

}  // namespace

TEST_CASE("a job is taken at each limit of size and refused past it, and every preset is taken") {
  for (const Preset& each : presets()) CHECK(refusal(or_throw(preset_rules(each.name))) == "accepted");
  const auto edge = [](std::vector<RuleText> changes, const std::string& key, const std::string& within,
                       const std::string& past) {
    changes.push_back({key, within});
    CHECK(refusal(rules_of(changes)) == "accepted");
    changes.back().value = past;
    return refusal(rules_of(changes));
  };
  CHECK(edge({{"cards", "3"}}, "deck", "1-227x3", "1-228x3") ==
        "the job is too large: about 2.001 million hands, and the limit is 2 million. Use fewer cards, or a "
        "deck with fewer values. A pack of chosen puzzles (generate --puzzles) can keep every solution");
  CHECK_THAT(edge({{"order", "fixed"}}, "deck", "1-37x4", "1-38x4"), Contains("million hands"));
  CHECK_THAT(edge({{"deck", "1-4"}}, "target", "1-1000000", "0-1000000"), Contains("million targets"));
  CHECK_THAT(edge({}, "target", "1-27472", "1-27473"),
             Contains("million puzzles") && Contains("Set keep to none"));
  CHECK_THAT(edge({{"keep", "none"}}, "target", "1-274725", "1-274726"), Contains("limit is 500 million"));
  CHECK_THAT(edge({{"cards", "6"}}, "deck", "1-3x998", "1-3x1000"), Contains("deals"));
  CHECK_THAT(edge({{"cards", "6"}}, "target", "24-25", "1-100"), Contains("Set keep to one or none"));
  Rules countdown = or_throw(preset_rules("countdown"));
  countdown.keep = Keep::all;
  CHECK_THAT(refusal(countdown), Contains("ways to write a solution"));
}

TEST_CASE("a hand with more solutions than fit in memory is refused, even among hands that have few") {
  Rules rules = rules_of({{"factorial", "13"}, {"roots", "yes"}, {"operators", "+-*/^"}});
  CHECK_THROWS_WITH(solve_live(rules, *Hand::of({2, 3, 4, 5, 6, 8}), 24), Contains("solutions of one hand"));
  rules = rules_of({{"factorial", "13"}, {"roots", "yes"}, {"deck", "1-4,6,9,47,59"}, {"cards", "6"}});
  CHECK(refusal(rules) == "accepted");
  CHECK_THROWS_WITH(solve_all(rules, {}), Contains("solutions of one hand"));
}

TEST_CASE("overflow is an error, not an unsolvable puzzle, unless the value is only swallowed") {
  const Rules powers = rules_of({{"operators", "+-*/^"}});
  Rules huge = powers;
  huge.power_limit = kMaxPowerLimit;
  CHECK_THROWS_WITH(
      solve_live(huge, *Hand::of({10, 10, 18, 18, 24}), 24),
      "these rules give numbers that do not fit in 64 bits: lower power-limit, or use fewer cards");
  CHECK(solve_live({}, *Hand::of({1000, 1000, 1000, 1000, 1000, 1000}), kMaxTarget).solvable);
  CHECK(solve_live(powers, *Hand::of({1, 2, 9, 10, 10, 11}), 1).solvable);
}

TEST_CASE("a job that is done in slices gives the same rows") {
  test::Random random(1);
  for (int round = 0; round < 80; ++round) {
    const Rules rules = round % 2 == 0 ? test::random_rules(random, 4) : test::random_house_rules(random, 3);
    INFO(test::rule_file_of(rules));
    SolveOptions cramped;
    cramped.threads = 2;
    cramped.memory = random.among<double>({0, 20'000, 100'000});
    REQUIRE((test::solved(rules, cramped) == test::solved(rules)));
    REQUIRE((solve_all(rules, cramped) == solve_all(rules, {})));
  }
}

TEST_CASE("swallowing cards one at a time solves what listing every value does (slow)") {
  test::Random random(2);
  for (int round = 0; round < 150; ++round) {
    Rules rules = test::random_rules(random, round % 10 == 0 ? 6 : 5);
    or_throw(set_rule(rules, "deck",
                      random.among<std::string>({"0x5,3", "0,1,2x2,7x2", "1x2,5x3,11", "0x2,4x2,9x2"})));
    or_throw(set_rule(rules, "target", "0,1,7"));
    rules.power_limit = 1000;
    rules.order = random.one_in(3) ? Order::fixed : Order::any;
    rules.keep = Keep::all;
    INFO(test::rule_file_of(rules));
    const std::vector<Puzzle> listed = test::solved(rules);
    rules.keep = Keep::none;
    REQUIRE(
        std::ranges::equal(listed, test::solved(rules), {}, &Puzzle::fewest_cards, &Puzzle::fewest_cards));
  }
}

TEST_CASE("target 0 from a large deck, and one hand with a million targets, are finished (slow)") {
  const auto summary = [](const std::vector<std::string>& flags) { return run_capped(flags).out; };
  CHECK_THAT(summary({"--deck", "0-20", "--cards", "6", "--target", "0", "--keep", "none"}),
             Contains("54,264 solvable"));
  CHECK_THAT(summary({"--deck", "0,500-540", "--cards", "5", "--target", "0", "--keep", "none"}),
             Contains("293,204 solvable"));
  CHECK_THAT(summary({"--deck", "2,3,5,7,11", "--cards", "5", "--target", "1-1000000"}),
             Contains(" 436 solvable"));
  CHECK_THAT(summary({"--deck", "1-4", "--target", "1-1000000"}), Contains(" 31 solvable"));
  // The far target rules the bitsets out.
  for (const char* targets : {"1-100000", "1-100001", "1-100001,999999999"}) {
    CHECK_THAT(summary({"--deck", "3,6,25,50,75,100", "--cards", "6", "--fractions", "no", "--keep", "none",
                        "--target", targets}),
               Contains("9,120 solvable"));
  }
}

TEST_CASE("random jobs near the limits are finished under a memory cap, or refused (slow)") {
  test::Random random(3);
  int finished = 0;
  int refused = 0;
  for (int round = 0; round < 10; ++round) {
    const std::vector<std::string> flags = job_near_the_limits(random);
    const test::Finished run = run_capped(flags);
    INFO(std::accumulate(flags.begin(), flags.end(), std::string(),
                         [](const auto& all, const auto& flag) { return all + " " + flag; }));
    if (run.status != 0) REQUIRE_THAT(run.err, Contains("the job is too large"));
    ++(run.status == 0 ? finished : refused);
  }
  CHECK(finished >= 3);
  CHECK(refused >= 3);
}
