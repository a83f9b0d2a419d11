#include "make24/deal.hpp"

#include <cmath>
#include <set>

#include "deal_options.hpp"
#include "play/game/drawing.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "table/base/mix.hpp"

using namespace make24;

namespace {

Result<Dealer> dealer_with(const std::vector<RuleText>& settings) {
  return Dealer::create(*builtin_table(), options_of(settings));
}

std::vector<Puzzle> deal(const std::vector<RuleText>& settings, std::size_t count) {
  Dealer dealer = *dealer_with(settings);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < count) puzzles.push_back(*dealer.next());
  return puzzles;
}

// The manual's specification of a pool, to the letter and with no regard for speed, for one target.
class SpecifiedPool {
 public:
  SpecifiedPool(const Table& table, bool solvable, std::uint64_t state)
      : table_(table), solvable_(solvable), random_(state), bag_(*table.hands()) {}

  Hand next() {
    for (;;) {
      std::uint64_t total = 0;
      for (const Hand& hand : bag_) total += weight(hand);
      std::uint64_t offset = random_.below(total);
      auto chosen = bag_.begin();
      for (; offset >= weight(*chosen); ++chosen) offset -= weight(*chosen);
      random_.below(1);
      const Hand hand = *chosen;
      bag_.erase(chosen);
      if (table_.lookup(hand)->solvable == solvable_) return hand;
    }
  }

 private:
  std::uint64_t weight(const Hand& hand) const {
    return static_cast<std::uint64_t>(deals(table_.rules(), hand));
  }

  Table table_;
  bool solvable_;
  Random random_;
  std::vector<Hand> bag_;
};

}  // namespace

// The figures come from a separate program written from the specification in data/FORMAT.md.
TEST_CASE("the generator, its seeding and the bag give their known answers") {
  Random zero(0);
  CHECK(zero.next() == 0xE220A8397B1DCDAF);
  CHECK(zero.next() == 0x6E789E6AA1B965F4);
  CHECK(Random::from_text("二十四").next() == 0x72E028EA10ED3D08);

  Random dated = Random::from_text("0123456789abcdef2024-02-29");
  CHECK(dated.next() == 0x9F00F3A344FF760A);
  CHECK(dated.below(1000) == 198);
  // This bound rejects half of all outputs.
  for (const std::uint64_t expected : {5765306369056865540U, 1176027612530604402U, 4043152457756275438U})
    CHECK(dated.below((std::uint64_t{1} << 63) + 1) == expected);

  Random random = Random::from_text("urn");
  TicketBag bag({1, 1'000'000'000'000'000'000, 500'000'000'000'000'000, 3}, 2);
  for (const std::size_t expected : {2U, 5U, 3U, 4U, 6U, 0U, 7U, 1U, 3U, 5U, 2U, 4U})
    CHECK(bag.draw(random) == expected);
}

TEST_CASE("a discarded ticket never comes back") {
  Random random(1);
  TicketBag bag({1, 1}, 2);
  for (const std::size_t ticket : {0U, 1U, 2U, 2U}) bag.discard(ticket);
  for (int round = 0; round < 3; ++round) CHECK(bag.draw(random) == 3U);
  bag.discard(3);
  CHECK(!bag.draw(random));
}

TEST_CASE("a seeded sequence is the one that the manual specifies") {
  const Table table = *builtin_table();
  Random seeds = Random::from_text(
      "39dc1ab2a65c01e3"
      "2030-01-01");
  SpecifiedPool solvable(table, true, seeds.next());
  SpecifiedPool unsolvable(table, false, seeds.next());
  Random coin(seeds.next());
  for (const Puzzle& puzzle :
       deal({{"seed", "2030-01-01"}, {"unsolvable-share", "30%"}, {"weighting", "deck"}}, 30))
    CHECK(puzzle.hand == (coin.below(1'000'000) < 300'000 ? unsolvable : solvable).next());
  CHECK(deal({{"seed", "a"}}, 5) != deal({{"seed", "A"}}, 5));
}

TEST_CASE("no puzzle repeats until its pool is used up") {
  const auto check_pool = [](const std::vector<RuleText>& settings, std::size_t size) {
    CAPTURE(settings.back().key, settings.back().value);
    const PuzzleFilter filter = options_of(settings).filter;
    std::set<Hand> rounds[2];
    std::size_t dealt = 0;
    for (const Puzzle& puzzle : deal(settings, 2 * size)) {
      if (!filter.matches(puzzle)) FAIL(to_string(puzzle.hand));
      rounds[dealt++ / size].insert(puzzle.hand);
    }
    CHECK(rounds[0].size() == size);
    CHECK(rounds[0] == rounds[1]);
  };
  check_pool({{"weighting", "uniform"}}, 1362);
  check_pool({{"weighting", "deck"}}, 1362);
  check_pool({{"unsolvable-share", "natural"}}, 1820);
  check_pool({{"unsolvable-share", "1"}}, 458);
  check_pool({{"solvable", "no"}}, 458);
  check_pool({{"needs_fractions", "Yes"}}, 16);
  check_pool({{"max-solutions", "1"}}, 515);
  check_pool({{"min-solutions", "9"}, {"max-solutions", "10"}}, 5);
  check_pool({{"target", "24"}, {"min-solutions", "11"}}, 1);
  for (const Puzzle& puzzle : deal({{"level", "hard"}}, 20)) CHECK(puzzle.level == Level::hard);
}

TEST_CASE("shares and weights hold over many deals") {
  int unsolvable = 0;
  for (const Puzzle& puzzle : deal({{"unsolvable-share", "1/4"}, {"level", "easy"}}, 4000))
    unsolvable += puzzle.solvable ? 0 : 1;
  CHECK(std::abs(unsolvable - 1000) < 100);

  int heavy = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    Random random(mix(seed));
    heavy += TicketBag({1, 3}, 5).draw(random).value_or(0) >= 5 ? 1 : 0;
  }
  CHECK(std::abs(heavy - 3000) < 100);
}

TEST_CASE("impossible options are refused with their cause") {
  const Error empty = dealer_with({{"min-solutions", "12"}}).error();
  CHECK(empty.code == ErrorCode::empty_pool);
  CHECK(empty.message == "no puzzle in the table is solvable and has a solution count of at least 12");
  CHECK(dealer_with({{"solvable", "no"}, {"level", "easy"}}).error().code == ErrorCode::empty_pool);
  CHECK(dealer_with({{"target", "25"}}).error().code == ErrorCode::outside_rules);
  CHECK(dealer_with({{"min-solutions", "3"}, {"max-solutions", "2"}}).error().code == ErrorCode::bad_input);
  CHECK(dealer_with({{"solvable", "yes"}, {"unsolvable-share", "0.5"}}).error().code == ErrorCode::bad_input);
  CHECK(fit(options_of({{"level", "easy"}}).filter,
            test::table_of(test::rules_of({{"cards", "2"}, {"keep", "one"}})))
            .error()
            .message.starts_with(
                "this table does not record levels (keep = one): generate one with keep = all"));

  DealOptions options;
  for (const RuleText& bad : std::vector<RuleText>{{"colour", "red"},
                                                   {"level", "tough"},
                                                   {"target", "one"},
                                                   {"target", "2147483648"},
                                                   {"solvable", "maybe"},
                                                   {"unsolvable-share", "25"},
                                                   {"weighting", "fair"},
                                                   {"level", "easy,tough"},
                                                   {"level", ""},
                                                   {"needs-operators", "%"},
                                                   {"large-tiles", "3-1"},
                                                   {"sort", "size"},
                                                   {"skip", "-1"}})
    CHECK(!set_option(options, bad.key, bad.value));
  CHECK(set_option(options, "unsolvable-share", "0.0033333333333333335"));
  for (const double share : {-0.1, 1.1, std::nan("")}) {
    options.unsolvable_share = share;
    CHECK(!Dealer::create(*builtin_table(), options));
  }
}

TEST_CASE("a dealer spans all targets, and finds a rare puzzle among many") {
  const Table table =
      test::table_of(test::rules_of({{"cards", "2"}, {"target", "1-3,150-400"}, {"keep", "none"}}));
  std::set<std::pair<Hand, int>> solvable;
  REQUIRE(table.scan(std::nullopt, false, [&](const Puzzle& puzzle) {
    if (puzzle.solvable) solvable.emplace(puzzle.hand, puzzle.target);
    return true;
  }));
  Dealer dealer = *Dealer::create(table, options_of({{"weighting", "deck"}}));
  std::set<std::pair<Hand, int>> dealt;
  for (std::size_t round = 0; round < solvable.size(); ++round) {
    const Puzzle puzzle = *dealer.next();
    dealt.emplace(puzzle.hand, puzzle.target);
  }
  CHECK(dealt == solvable);
  CHECK(Dealer::create(table, options_of({{"target", "169"}}))->next()->hand == *Hand::of({13, 13}));

  // One puzzle in 27,391 is solvable, so the dealer soon stops drawing and reads the table through.
  const Table sparse = test::table_of(test::rules_of({{"cards", "2"}, {"target", "157-457"}}));
  for (const char* seed : {"a", "b", "c"}) {
    Dealer rare = *Dealer::create(sparse, options_of({{"seed", seed}}));
    for (int round = 0; round < 2; ++round) CHECK(rare.next()->target == 169);
  }
  CHECK(Dealer::create(sparse, options_of({{"min-solutions", "2"}})).error().code == ErrorCode::empty_pool);
}
