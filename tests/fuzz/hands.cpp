#include <array>

#include "fuzz.hpp"
#include "make24/hint.hpp"
#include "make24/rules.hpp"

using namespace make24;

void fuzz(std::string_view input) {
  static const std::array kGames{*parse_rules("cards = 2"), Rules(), *parse_rules("cards = 6"),
                                 *parse_rules("deck = -13..-1x2,0-13x2\norder = fixed")};
  for (const Rules& rules : kGames) {
    const Result<Hand> hand = parse_hand(input, rules);
    require(hand || !hand.error().message.empty(), "a refusal has a cause");
    if (!hand || !admit(rules, *hand)) continue;
    const Result<Hand> again = parse_hand(to_string(*hand), rules);
    require(again && *again == *hand, "a printed hand reads back the same");
  }
  Rules powers;
  powers.operators |= bit(Operator::power);
  const Result<std::vector<Fraction>> values = parse_values(input, powers);
  if (!values || values->size() > 3) return;
  const Result<Hint> found = hint(*Game::from_rules(powers), *values, 24);
  const Result<bool> solvable = reachable(powers, *values, 24);
  require(!found || !solvable || found->solvable == *solvable, "a hint agrees with the search");
}
