#include "solver/general/schedule.hpp"

#include <algorithm>
#include <cmath>

#include "table/rules/operators.hpp"

namespace make24 {
namespace {

// A bound on the numerator and denominator of any value of this many cards.
double largest_term(const Rules& rules, int cards) {
  if (rules.factorial > 0 || rules.roots) return kMaxStep;
  const double card = std::max({rules.deck.back().value, -rules.deck.front().value, rules.aces.back(), 2});
  if (cards == 1) return card;
  double largest = rules.allows(Operator::power) ? static_cast<double>(rules.power_limit) : 0;
  if (rules.join) largest = std::max(largest, std::pow(10, cards * std::floor(std::log10(card) + 1)));
  for (int small = 1; 2 * small <= cards; ++small)
    largest = std::max(largest, 2 * largest_term(rules, small) * largest_term(rules, cards - small));
  return largest;
}

double ways_to_choose(int chosen, int among) {
  return chosen == 0 ? 1 : ways_to_choose(chosen - 1, among - 1) * among / chosen;
}

}  // namespace

Schedule::Schedule(const Rules& game, const Groups& all_groups)
    : rules(&game), groups(&all_groups), open(game.cards) {
  for (int cards = 1; cards <= game.cards; ++cards) may_overflow[cards] = largest_term(game, cards) > 9e18;
  for (const Operator op : kOperators)
    if (game.allows(op)) steps_per_pair_ += commutes(op) && game.order == Order::any ? 0.5 : 1;
  readings_ = static_cast<double>(game.deck.size() + game.aces.size());
}

double Schedule::goals_to_open() const {
  const bool has_targets = open == rules->cards || rules->use == Use::any;
  // A value is also wanted as its square, and as the square of that.
  return (wanted[open] + (has_targets ? static_cast<double>(rules->target_count()) : 0)) *
         (rules->roots ? 3 : 1);
}

Stage Schedule::forwards() const {
  const int cards = listed + 1;
  const auto count = [&](int size) { return static_cast<double>(groups->count(size)); };
  double by_value = 0;
  double by_group = 0;
  for (int left = 1; left < cards; ++left) {
    const int right = cards - left;
    const double cuts = count(cards) * (rules->order == Order::fixed ? 1 : ways_to_choose(left, cards));
    by_value += values[left] * values[right];
    by_group += std::min(cuts, count(left) * count(right)) * values_per_group[left] * values_per_group[right];
  }
  // Going by value is for good, since it leaves no lists by group. So it has to be clearly cheaper.
  const bool grouped = cards == 1 || (values_per_group[listed] > 0 && by_group < 1.5 * by_value);
  const double orders = rules->order == Order::fixed ? 1 : std::tgamma(cards + 1);
  const double numbers =
      std::min(std::pow(readings_, cards),
               count(cards) * orders * std::pow(static_cast<double>(rules->aces.size()), cards));
  return {Stage::Kind::list, grouped,
          (grouped ? by_group : by_value) * steps_per_pair_ + (cards == 1 || rules->join ? numbers : 0)};
}

double Schedule::tries_backwards(int small_cards) const {
  const bool halves = 2 * small_cards == open;
  return goals_to_open() * values[small_cards] * steps_per_pair_ *
         (halves && rules->order == Order::fixed ? 1 : 2);
}

Stage Schedule::next() const {
  const Stage ahead = forwards();
  if (listed < std::max(open / 2, must_list[open])) return ahead;
  Stage back{Stage::Kind::backwards, false, 0};
  for (int small = 1; 2 * small <= open; ++small) back.tries += tries_backwards(small);
  // Only working backwards can tell whether a value that does not fit would have mattered.
  if (listed + 1 == open)
    return ahead.tries < back.tries && !may_overflow[listed]
               ? Stage{Stage::Kind::forwards, ahead.by_group, ahead.tries}
               : back;
  // A list stores a recipe for each try, while working backwards mostly finds nothing.
  return 2 * ahead.tries < back.tries && !may_overflow[listed + 1] ? ahead : back;
}

Forecast Schedule::forecast() const {
  Forecast total;
  for (Schedule future = *this; !future.done();) {
    const Stage stage = future.next();
    total.tries += stage.tries;
    if (stage.kind == Stage::Kind::list) {
      const int cards = ++future.listed;
      future.values[cards] = stage.tries;
      future.values_per_group[cards] =
          stage.by_group ? stage.tries / static_cast<double>(groups->count(cards)) : 0;
      total.goals += stage.tries;
      continue;
    }
    total.goals += future.goals_to_open();
    for (int small = 1; future.open - small > future.listed; ++small)
      future.wanted[future.open - small] += future.tries_backwards(small);
    --future.open;
  }
  return total;
}

}  // namespace make24
