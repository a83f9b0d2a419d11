// Finding what lies before a player in a written solution.
#include <algorithm>
#include <span>
#include <vector>

#include "play/game/position.hpp"

namespace make24::play {
namespace {

// Goes through the solution's terms, and tries each slot for each part. Operands stand before their step, so
// a slot is a part of the solution just where its terms appear in a row.
class Fitting {
 public:
  Fitting(const Rules& rules, const Position& position, const Expression& solution)
      : rules_(rules), position_(position), solution_(solution) {
    // What the player has worked out comes first, so that it is not made again from other cards.
    for (const bool worked : {true, false})
      for (std::size_t slot = 0; slot < position.size(); ++slot)
        if (!position[slot].empty() && position[slot].worked() == worked) slots_.push_back(slot);
  }

  // `next` is the first step among the terms that are passed.
  std::optional<Hint> fit(std::span<const Term> rest, Hint next) {
    if (rest.empty())
      return rules_.use == Use::any || chosen_.size() == slots_.size() ? std::optional(next) : std::nullopt;
    const Term& term = rest.front();
    if (!term.is_number()) {
      if (!next.step) next = hint_at(step_of(solution_, term));
      return fit(rest.subspan(1), next);
    }
    const auto whole = with_a_slot([&](const Piece& slot, Fraction reading) -> std::optional<Hint> {
      const std::vector<Term> part = slot.played_as(reading).terms;
      const auto same = [](const Term& a, const Term& b) {
        return a.kind == b.kind && a.op == b.op && a.value == b.value;
      };
      if (part.size() > rest.size() || !std::equal(part.begin(), part.end(), rest.begin(), same)) return {};
      return fit(rest.subspan(part.size()), next);
    });
    return whole || !rules_.join ? whole : spell(rest, next, std::nullopt);
  }

 private:
  // Writes the number that starts `rest` by joining cards. `head` is its digits so far.
  std::optional<Hint> spell(std::span<const Term> rest, const Hint& next, std::optional<Fraction> head) {
    return with_a_slot([&](const Piece& slot, Fraction reading) -> std::optional<Hint> {
      const Outcome digits = head ? apply(Operator::join, *head, reading) : Outcome{reading};
      const Fraction number = rest.front().value;
      if (!slot.joinable || !digits || !to_string(number).starts_with(to_string(digits.value))) return {};
      if (!head) return spell(rest, next, reading);
      // Joins come first, while everything is still a card.
      const bool joins = next.step && next.step->op == Operator::join;
      const Hint first = joins ? next : hint_at({*head, Operator::join, reading, digits.value});
      return digits.value == number ? fit(rest.subspan(1), first) : spell(rest, first, digits.value);
    });
  }

  // Chooses each slot that may come next, with each of its readings, until `go_on` gives a hint.
  template <typename GoOn>
  std::optional<Hint> with_a_slot(const GoOn& go_on) {
    for (const std::size_t slot : slots_) {
      const bool passed = rules_.order == Order::fixed && !chosen_.empty() && slot < chosen_.back();
      if (passed || std::find(chosen_.begin(), chosen_.end(), slot) != chosen_.end()) continue;
      chosen_.push_back(slot);
      for (const Fraction reading : position_[slot].readings)
        if (const std::optional<Hint> hint = go_on(position_[slot], reading)) return hint;
      chosen_.pop_back();
    }
    return std::nullopt;
  }

  // For a step on the slots that were chosen last.
  Hint hint_at(const Step& step) const {
    return {true, step, chosen_[chosen_.size() - (is_unary(step.op) ? 1 : 2)], chosen_.back()};
  }

  const Rules& rules_;
  const Position& position_;
  const Expression& solution_;
  std::vector<std::size_t> slots_;
  std::vector<std::size_t> chosen_;
};

}  // namespace

Hint hint_along(const Rules& rules, const Position& position, const Expression& solution) {
  return Fitting(rules, position, solution).fit(solution.terms, {true, std::nullopt, 0, 0}).value_or(Hint{});
}

}  // namespace make24::play
