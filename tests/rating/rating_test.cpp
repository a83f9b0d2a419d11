#include "rating/rating.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <vector>

#include "play/cost/logarithm.hpp"
#include "support/catch.hpp"
#include "table/rules/operators.hpp"

namespace make24 {
namespace {

// One way to reach a value, built up with ordinary operators.
struct Way {
  Fraction value;
  int cards = 1;
  Cost inner = 0;  // as a part of something longer
  Cost whole = 0;  // as the whole solution
};

Way card(int value) { return {value}; }

Way join(Operator op, const Way& a, const Way& b) {
  const Fraction result = apply(op, a.value, b.value).value;
  const auto cost = [&](bool last) {
    return a.inner + b.inner + step_cost({op, a.value, b.value, result, a.cards, b.cards, last});
  };
  return {result, a.cards + b.cards, cost(false), cost(true)};
}

Way operator+(const Way& a, const Way& b) { return join(Operator::add, a, b); }
Way operator-(const Way& a, const Way& b) { return join(Operator::subtract, a, b); }
Way operator*(const Way& a, const Way& b) { return join(Operator::multiply, a, b); }
Way operator/(const Way& a, const Way& b) { return join(Operator::divide, a, b); }

std::vector<RatedStep> ordinary_and_extreme_steps() {
  constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();
  std::vector<Fraction> values{-7, -1, 0, 1, 2, 3, 12, 13, 24, 999, 1000, kHuge, -kHuge};
  values.insert(values.end(), {*Fraction::of(8, 3), *Fraction::of(-1, 2), *Fraction::of(kHuge - 1, kHuge)});
  std::vector<RatedStep> steps;
  for (const Operator op : kOperators) {
    for (const Fraction a : values) {
      for (const Fraction b : values) {
        const Outcome outcome = apply(op, a, b);
        if (!outcome) continue;
        for (const bool last : {false, true}) {
          steps.push_back({op, a, b, outcome.value, 1, 1, last});
          steps.push_back({op, a, b, outcome.value, 1, 5, last});
          steps.push_back({op, a, b, outcome.value, 3, 2, last});
        }
      }
    }
  }
  return steps;
}

TEST_CASE("fixed-point logarithms are within a unit of the real ones") {
  for (std::uint64_t x = 1; x < std::uint64_t{1} << 63; x += x / 50 + 1) {
    REQUIRE(std::abs(log2_cost(x) - kCostUnit * std::log2(static_cast<double>(x))) < 1);
  }
}

TEST_CASE("twice the ways in are one bit easier") {
  CHECK(soft_minimum(std::vector<Cost>{700}) == 700);
  CHECK(soft_minimum(std::vector<Cost>(2, 700)) == 700 - kCostUnit);
  CHECK(soft_minimum(std::vector<Cost>(1 << 16, 700)) == 700 - 16 * kCostUnit);
  CHECK(soft_minimum(std::vector<Cost>{1'000'000, -700}) == -700);
}

TEST_CASE("the soft minimum follows its formula, in any order") {
  std::mt19937 random(24);
  for (int round = 0; round < 500; ++round) {
    std::vector<Cost> costs(1 + random() % 40);
    double sum = 0;
    for (Cost& cost : costs) {
      cost = static_cast<Cost>(random() % 10'000) - 1000;
      sum += std::exp2(-static_cast<double>(cost) / kCostUnit);
    }
    const Cost soft = soft_minimum(costs);
    REQUIRE(std::abs(soft + kCostUnit * std::log2(sum)) < 1);
    std::sort(costs.begin(), costs.end());
    REQUIRE(soft_minimum(costs) == soft);
    REQUIRE(soft <= costs[0]);
  }
}

TEST_CASE("a step's cost is positive, bounded, and blind to the order of + and *") {
  for (const RatedStep& step : ordinary_and_extreme_steps()) {
    INFO(to_string(step.left) << ' ' << symbol(step.op) << ' ' << to_string(step.right));
    const Cost cost = step_cost(step);
    REQUIRE(cost > 0);
    REQUIRE(cost < 1 << 16);
    if (commutes(step.op)) {
      REQUIRE(cost == step_cost({step.op, step.right, step.left, step.result, step.right_cards,
                                 step.left_cards, step.last}));
    }
  }
}

TEST_CASE("the cheapest writing is the one that a person would write") {
  const Way one = card(1);
  const Way four = card(4);
  const Way five = card(5);
  const Way six = card(6);
  const Way other_five = card(5);
  const Cost natural = (four * six + (five - other_five)).whole;
  CHECK(natural < ((four + (five - other_five)) * six).whole);
  CHECK(natural < ((four + five - other_five) * six).whole);
  CHECK(natural < (four * six * (five / other_five)).whole);
  CHECK(natural < (four * six - (five - other_five)).whole);
  CHECK((four * six + (one - one)).whole < ((four - one + one) * six).whole);
  CHECK((four * six * one).whole < (four * six / one).whole);
  CHECK((six * four / card(8)).whole < (six / card(8) * four).whole);
  CHECK((card(13) - five + four).whole < (four - five + card(13)).whole);
}

TEST_CASE("a card that changes nothing never makes a writing cheaper") {
  for (const int a : {2, 3, 7, 11, 13, 75, 999}) {
    for (const int b : {2, 3, 7, 11, 13, 75, 999}) {
      for (const Operator op : {Operator::add, Operator::subtract, Operator::multiply, Operator::divide}) {
        INFO(a << symbol(op) << b);
        const Way bare = join(op, card(a), card(b));
        REQUIRE(bare.whole < (bare * card(1)).whole);
        REQUIRE(bare.whole < (bare + (card(5) - card(5))).whole);
        REQUIRE(bare.whole < join(op, card(a) * card(1), card(b)).whole);
      }
    }
  }
}

TEST_CASE("difficulty rises with the cost, from zero and through every level") {
  const Hand hand = *Hand::of({2, 5, 7, 10});
  Rating previous = rate(hand, -30 * kCostUnit);
  CHECK(previous.difficulty == 0);
  std::vector<Level> levels{previous.level};
  for (Cost cost = 0; cost < 40 * kCostUnit; cost += kCostUnit / 4) {
    const Rating rating = rate(hand, cost);
    REQUIRE(rating.difficulty > previous.difficulty);
    if (rating.level != previous.level) levels.push_back(rating.level);
    previous = rating;
  }
  CHECK(levels == std::vector{Level::easy, Level::medium, Level::hard});
}

TEST_CASE("a hand of different values is harder to search than a hand of pairs") {
  constexpr Cost kCost = 10 * kCostUnit;
  CHECK(rate(*Hand::of({5, 7, 11, 13}), kCost).difficulty > rate(*Hand::of({5, 5, 7, 7}), kCost).difficulty);
}

}  // namespace
}  // namespace make24
