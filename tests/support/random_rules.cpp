#include "support/random_rules.hpp"

#include "support/failure.hpp"

namespace test {

using namespace make24;

Rules random_rules(Random& random, int cards) {
  Rules rules;
  rules.cards = cards;
  do {
    std::string deck;
    for (int values = random.between(1, cards < 5 ? 5 : 3); values > 0; --values) {
      const int value = random.one_in(8) ? random.among<int>({25, 64, 100}) : random.between(0, 9);
      deck += std::to_string(value) + "x" + std::to_string(random.between(1, 3)) + ",";
    }
    or_throw(set_rule(rules, "deck", deck));
  } while (!validate(rules));
  const int first = random.among<int>({0, 0, 1, 2, 5, 20, 60});
  rules.targets = {{first, first + random.among<int>({0, 1, 3, 12})}};
  rules.operators = random.one_in(3) ? kFourOperators
                                     : static_cast<unsigned>(random.between(1, (1 << kOperators.size()) - 1));
  rules.power_limit = random.among<std::int64_t>({1, 30, 1000, 1'000'000});
  rules.fractions = random.one_in(2);
  rules.negatives = random.one_in(2);
  rules.use = random.one_in(3) ? Use::any : Use::all;
  rules.dedup = random.one_in(3) ? Dedup::algebraic : Dedup::distinct;
  rules.keep = random.among<Keep>({Keep::all, Keep::all, Keep::one, Keep::none});
  return rules;
}

Rules random_house_rules(Random& random, int cards) {
  for (;;) {
    Rules rules = random_rules(random, cards);
    rules.deck.resize(std::min<std::size_t>(rules.deck.size(), cards < 4 ? 3 : 2));
    if (rules.deck[0].value > 1 && random.one_in(2)) rules.deck.insert(rules.deck.begin(), {1, 2});
    // Two pairs, the one a factorial or a root of the other, give the most ways to cancel.
    if (cards == 4 && random.one_in(4))
      rules.deck = random.among<std::vector<DeckCard>>({{{3, 2}, {6, 2}}, {{2, 2}, {4, 2}}});
    if (random.one_in(4))
      rules.deck.insert(rules.deck.begin(), {-random.between(1, 4), random.between(1, 2)});
    if (random.one_in(5)) rules.targets.insert(rules.targets.begin(), {-6, -2});
    rules.order = random.one_in(3) ? Order::fixed : Order::any;
    rules.draw = random.one_in(4) ? Draw::independent : Draw::deck;
    rules.target_card = random.one_in(6);
    if (random.one_in(3)) rules.aces = random.among<std::vector<int>>({{1, 11}, {1, 14}, {4}, {0, 1, 2}});
    if (random.one_in(3)) rules.factorial = random.among<int>({1, 3, 4, 6, 13, 20});
    rules.roots = random.one_in(3);
    rules.join = random.one_in(3);
    if (random.one_in(5)) limit_brackets(random, rules);
    if (validate(rules)) return rules;
  }
}

void limit_brackets(Random& random, Rules& rules) {
  rules.operators &= kFourOperators;
  if (rules.operators == 0) rules.operators = kFourOperators;
  rules.factorial = 0;
  rules.roots = false;
  rules.left_to_right = random.one_in(3);
  rules.brackets = rules.left_to_right ? std::nullopt : std::optional(random.between(0, rules.cards / 2));
}

std::string rule_file_of(const Rules& rules) {
  std::string text;
  for (const auto& [key, value] : describe(rules)) text.append(key).append(" = ").append(value).append("\n");
  return text;
}

}  // namespace test
