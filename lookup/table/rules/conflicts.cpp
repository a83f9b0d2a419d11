// Rules that cannot stand together.
#include <algorithm>

#include "table/base/errors.hpp"
#include "table/rules/brackets.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_file.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

// Whether `deals` fits in 64 bits for every puzzle.
bool countable(const Rules& rules) {
  const int copies = most_copies(rules);
  const bool shuffled = rules.draw == Draw::independent && rules.order == Order::any;
  double most = rules.target_card ? copies : 1;
  for (int place = 1; place <= rules.cards; ++place) most *= shuffled ? copies * place : copies;
  return most < 9e18;
}

}  // namespace

Status validate(const Rules& rules, const RuleOrigins& origins) {
  // `keys` are those of the rules involved.
  const auto conflict = [&](std::initializer_list<std::string> keys, const std::string& cause) {
    std::string where;
    for (const std::string& key : keys)
      if (const auto origin = origins.find(key); origin != origins.end())
        where += (where.empty() ? "" : " and ") + origin->second;
    return bad_input((where.empty() ? "" : where + ": ") + cause);
  };
  if (rules.draw == Draw::deck && deck_size(rules) < rules.cards + (rules.target_card ? 1 : 0)) {
    return conflict({"cards", "deck", "target-card"},
                    "cannot draw " + std::to_string(rules.cards) +
                        (rules.target_card ? " cards and a target" : " cards") + " from a deck of " +
                        std::to_string(deck_size(rules)) + cite(rules, "deck"));
  }
  if (rules.deck.empty() || rules.targets.empty() || rules.aces.empty())
    return conflict({}, "the deck, the targets and the ace's values each need at least one number");
  const auto is_target = [&](const DeckCard& card) { return rules.has_target(card.value); };
  if (rules.target_card && std::none_of(rules.deck.begin(), rules.deck.end(), is_target)) {
    return conflict({"target-card", "target", "deck"}, "the target is to be a card, but no card of the deck" +
                                                           cite(rules, "deck") + " is a target" +
                                                           cite(rules, "target"));
  }
  const bool negative_card = has_negative_cards(rules);
  if (!rules.negatives && (negative_card || rules.targets.front().first < 0)) {
    const std::string key = negative_card ? "deck" : "target";
    return conflict({"negatives", key}, "nothing may go below zero" + cite(rules, "negatives") + ", but a " +
                                            (negative_card ? "card" : "target") + " is negative" +
                                            cite(rules, key));
  }
  if (rules.brackets && rules.left_to_right) {
    return conflict(
        {"brackets", "precedence"},
        "working from left to right needs no brackets, so they cannot be limited" + cite(rules, "brackets"));
  }
  if (limits_brackets(rules) && (rules.allowed_operators() & ~(kFourOperators | bit(Operator::join))) != 0) {
    const std::string limit = rules.brackets ? "brackets" : "precedence";
    const std::string key = rules.roots ? "roots" : rules.factorial > 0 ? "factorial" : "operators";
    return conflict({limit, key},
                    "games do not agree on how a power, factorial or root counts under this rule" +
                        cite(rules, limit) + ", so it takes only + - * / and joins" + cite(rules, key));
  }
  if (!countable(rules)) {
    return conflict({"deck", "draw", "target-card"},
                    "a hand can be drawn in too many ways to count: use fewer copies" + cite(rules, "deck"));
  }
  return Done{};
}

Status validate(const Rules& rules) { return validate(rules, {}); }

}  // namespace make24
