// Hints from bare values.
#include "make24/hint.hpp"

#include <algorithm>

#include "play/game/position.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/rules/cite.hpp"

namespace make24 {
namespace {

play::Position as_cards(const Rules& rules, std::span<const Fraction> values) {
  play::Position position;
  for (const Fraction value : values) position.push_back(play::Slot::of(search::card_piece(rules, value)));
  return position;
}

play::Position as_results(std::span<const Fraction> values) {
  play::Position position;
  for (const Fraction value : values) position.push_back(play::Slot::of({{value}, false}));
  return position;
}

// The values as a hand that the rules deal, if they are one.
std::optional<Hand> whole_hand(const Rules& rules, std::span<const Fraction> values) {
  if (std::ssize(values) != rules.cards) return std::nullopt;
  std::vector<int> cards;
  for (const Fraction value : values) {
    if (!value.is_whole() || value.abs() > kMaxCardValue) return std::nullopt;
    cards.push_back(static_cast<int>(value.numerator()));
  }
  const Result<Hand> hand = arrange(rules, cards);
  return hand && admit(rules, *hand) ? std::optional(*hand) : std::nullopt;
}

Status admit_values(const Game& game, std::span<const Fraction> values, int target) {
  const Rules& rules = game.rules();
  for (const Fraction value : values) {
    if (allows_value(rules, value)) continue;
    return outside_rules(say(messages::kCannotComeUp, Language::en, {to_string(value)}) +
                         cite(rules, rules.fractions || value.is_whole() ? "negatives" : "fractions"));
  }
  if (game.table() == nullptr) return Done{};
  if (std::ssize(values) > rules.cards) {
    return outside_rules(std::to_string(values.size()) + " values given, but a hand has at most " +
                         std::to_string(rules.cards) + cite(rules, "cards"));
  }
  return admit_target(rules, target);
}

}  // namespace

Result<Hint> hint(const Rules& rules, std::span<const Fraction> values, int target) {
  // After a step, a value may be a result, which is no ace and cannot be joined. So a route that needs
  // neither is the safer one.
  if (std::ssize(values) < rules.cards && (rules.join || rules.aces != std::vector{1})) {
    Result<Hint> plain = play::searched_hint(rules, as_results(values), target);
    if (!plain || plain->solvable) return plain;
  }
  return play::searched_hint(rules, as_cards(rules, values), target);
}

Result<Hint> hint(const Game& game, std::span<const Fraction> values, int target,
                  std::span<const int> found) {
  if (const Status status = admit_values(game, values, target); !status) return status.error();
  const Rules& rules = game.rules();
  if (game.table() == nullptr) return hint(rules, values, target);
  if (const std::optional<Hand> hand = whole_hand(rules, values))
    return play::ranked_hint(game, *hand, target, as_cards(rules, values), found);
  if (!found.empty())
    return bad_input("ranks belong to a whole hand of the table, and these values are not one");
  return hint(rules, values, target);
}

Result<Hint> hint(const Table& table, std::span<const Fraction> values, int target) {
  return hint(Game(table), values, target);
}

}  // namespace make24
