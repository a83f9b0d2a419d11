// What a game finds by searching, with a table or without.
#include <algorithm>
#include <cstdlib>

#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/game/position.hpp"
#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/rules/cite.hpp"

namespace make24 {

Status admit_any(const Rules& rules, const Hand& hand, int target, Language language) {
  if (hand.size() < kMinCards) {
    return outside_rules(
        say(messages::kTooFewCards, language, {std::to_string(kMinCards), std::to_string(kMaxLiveCards)}));
  }
  if (target < -kMaxTarget || target > kMaxTarget)
    return outside_rules(say(messages::kTargetTooFar, language, {std::to_string(target)}));
  const int least = std::min(target, *std::min_element(hand.begin(), hand.end()));
  if (least >= 0 || rules.negatives) return Done{};
  return outside_rules(say(messages::kCannotComeUp, language, {std::to_string(least)}) +
                       cite(rules, "negatives"));
}

Status search_solution(const Rules& rules, Puzzle& puzzle) {
  const auto found = search::easiest_route(rules, as_cards(rules, puzzle.hand), puzzle.target);
  if (!found) return found.error();
  const std::optional<search::Route>& route = *found;
  puzzle.solvable = route.has_value();
  if (route) {
    puzzle.solutions = {to_string(route->expression, rules)};
    puzzle.fewest_cards = route->pieces;
  } else {
    puzzle.solution_count = 0;
  }
  return Done{};
}

Result<Puzzle> Game::solve(const Hand& hand, int target) const {
  Result<Puzzle> puzzle = lookup(hand, target);
  if (puzzle && puzzle->solvable && puzzle->solutions.empty())
    if (const Status status = search_solution(rules(), *puzzle); !status) return status.error();
  return puzzle;
}

Result<std::optional<Nearest>> Game::nearest(const Hand& hand, int target) const {
  if (table() != nullptr) {
    const Result<Puzzle> puzzle = lookup(hand, target);
    if (!puzzle) return puzzle.error();
    if (!puzzle->solutions.empty() && rules().use == Use::all)
      return std::optional(Nearest{target, 0, puzzle->solutions.front()});
  }
  if (const Status status = admit(hand, target); !status) return status.error();
  return play::nearest_from(rules(), as_cards(rules(), arrange(rules(), hand)), target);
}

Result<std::optional<Nearest>> play::nearest_from(const Rules& rules, const Position& position, int target) {
  const auto found = search::nearest_route(rules, position, target);
  if (!found) return found.error();
  const std::optional<search::Route>& route = *found;
  if (!route) return std::optional<Nearest>();
  const Fraction value = route->expression.value();
  return std::optional(
      Nearest{value, std::abs(value.numerator() - target), to_string(route->expression, rules)});
}

Result<std::vector<int>> Game::reachable_targets(const Hand& hand, int first, int last) const {
  if (const Status status = admit_any(rules(), hand, 0, Language::en); !status) return status.error();
  if (first > last) return bad_input("the range of targets runs backwards");
  const auto wholes = search::wholes_within(rules(), as_cards(rules(), hand), first, last);
  if (!wholes) return wholes.error();
  std::vector<int> targets;
  for (const auto& [target, cards] : *wholes) targets.push_back(target);
  return targets;
}

}  // namespace make24
