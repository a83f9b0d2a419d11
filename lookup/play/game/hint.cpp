// Hints from bare values.
#include "make24/hint.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "play/game/position.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_table.hpp"

namespace make24 {
namespace {

// Whether cards of the deck, side by side, give these digits.
bool deck_can_write(const Rules& rules, std::string_view digits) {
  return digits.empty() || std::any_of(rules.deck.begin(), rules.deck.end(), [&](const DeckCard& card) {
           const std::span<const int> values = readings_of(rules, &card.value);
           return std::any_of(values.begin(), values.end(), [&](int value) {
             const std::string head = std::to_string(value);
             return (rules.join ? digits.starts_with(head) : digits == head) &&
                    deck_can_write(rules, digits.substr(head.size()));
           });
         });
}

// After a step, any value may be a result, which is no ace and cannot be joined. So a route that needs
// neither is the safer one. `dealt` says that the cards were a hand of the rules' deck.
Result<Hint> hint_among_results(const Rules& rules, Position position, int target, bool dealt) {
  Result<Hint> next = play::searched_hint(rules, position, target);
  if (!next || next->solvable || (!rules.join && rules.aces == std::vector{1})) return next;

  for (Piece& slot : position) {
    const Fraction value = slot.value();
    if (value == 1 && (!dealt || rules.copies_of(1) > 0))
      slot.readings.insert(slot.readings.end(), rules.aces.begin(), rules.aces.end());
    slot.joinable = value.is_whole() && (!dealt || value == 1 || deck_can_write(rules, to_string(value)));
  }
  if (!dealt || rules.use == Use::any) return play::searched_hint(rules, position, target);
  // One value at least came from a step. It can be joined only if that step was a join.
  for (std::size_t made = 0; made < position.size() && next && !next->solvable; ++made) {
    Position guess = position;
    guess[made].readings = {position[made].value()};
    guess[made].joinable = position[made].joinable && position[made].value() >= 10;
    next = play::searched_hint(rules, guess, target);
  }
  return next;
}

// Nor does a value say which step made it. Where brackets are limited, the safer route takes for a sum each
// value that cannot be a card, or else the first one.
Result<Hint> hint_after_steps(const Rules& rules, std::span<const Fraction> values, int target, bool dealt) {
  Position position;
  for (const Fraction value : values) position.push_back(Piece::number(value, false));
  if (limits_brackets(rules) && !position.empty()) {
    const auto is_card = [&](Fraction value) {
      return value.is_whole() && (!dealt || deck_can_write(rules, to_string(value)));
    };
    const bool all_cards = std::all_of(values.begin(), values.end(), is_card);
    Position wary = position;
    for (Piece& piece : wary)
      if (all_cards ? &piece == wary.data() : !is_card(piece.value())) piece.bracketing.last = Chain::sum;
    Result<Hint> next = hint_among_results(rules, wary, target, dealt);
    // From left to right, a value that is no card is surely the result so far.
    if (!next || next->solvable || (rules.left_to_right && !all_cards)) return next;
  }
  return hint_among_results(rules, position, target, dealt);
}

// The values as a hand that the rules deal, if they are one.
std::optional<Hand> whole_hand(const Rules& rules, std::span<const Fraction> values) {
  const Result<Hand> hand = play::as_hand(rules, values);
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

Result<Hand> play::as_hand(const Rules& rules, std::span<const Fraction> values) {
  std::vector<int> cards;
  for (const Fraction value : values) {
    if (!value.is_whole() || value.abs() > kMaxCardValue)
      return bad_input(to_string(value) + " is not a card");
    cards.push_back(static_cast<int>(value.numerator()));
  }
  return arrange(rules, cards);
}

bool play::may_play_as_cards(const Rules& rules, std::span<const Fraction> values) {
  if (!rules.join && rules.aces == std::vector{1} && !limits_brackets(rules)) return true;
  // Only a factorial or a root leaves as many values as there were cards.
  return std::ssize(values) >= rules.cards &&
         ((rules.factorial == 0 && !rules.roots) || whole_hand(rules, values));
}

Result<Hint> hint(const Game& game, std::span<const Fraction> values, int target,
                  std::span<const int> found) {
  if (const Status status = admit_values(game, values, target); !status) return status.error();
  const Rules& rules = game.rules();
  if (game.table() == nullptr) {
    return play::may_play_as_cards(rules, values)
               ? play::searched_hint(rules, as_cards(rules, values), target)
               : hint_after_steps(rules, values, target, false);
  }
  if (const std::optional<Hand> hand = whole_hand(rules, values))
    return play::ranked_hint(game, *hand, target, as_cards(rules, values), found);
  if (!found.empty())
    return bad_input("ranks belong to a whole hand of the table, and these values are not one");
  return hint_after_steps(rules, values, target, true);
}

}  // namespace make24
