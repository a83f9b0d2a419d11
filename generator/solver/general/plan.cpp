#include "solver/general/plan.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/mix.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

[[noreturn]] void overflow() {
  throw Failure("these rules give numbers that do not fit in 64 bits: lower power-limit, or use fewer cards");
}

auto order(const Goal& goal) {
  return std::tuple(goal.cards, goal.value.denominator(), goal.value.numerator());
}

void add_join(Goal& wanted, Operator op, Goal& left, Goal& right) {
  if (!commutes(op) || order(left) <= order(right)) wanted.joins.push_back({op, &left, &right});
}

bool is_possible(const Goal& goal) { return !goal.joins.empty() || goal.cards == 1; }

// A bound on the numerator and denominator of any value of this many cards, or infinity.
double largest_term(const Rules& rules, int cards) {
  if (cards == 1) return std::max(rules.deck.back().value, 2);
  double largest = rules.allows(Operator::power) ? static_cast<double>(rules.power_limit) : 0;
  for (int small = 1; 2 * small <= cards; ++small)
    largest = std::max(largest, 2 * largest_term(rules, small) * largest_term(rules, cards - small));
  return largest;
}

// The whole number nearest to a root. The caller raises it again to see whether the root is exact.
std::int64_t nearest_root(std::int64_t number, std::int64_t degree) {
  return degree == 1 ? number
                     : std::llround(std::pow(static_cast<double>(number), 1 / static_cast<double>(degree)));
}

}  // namespace

bool plans_negatives(const Rules& rules) {
  return rules.negatives && (rules.allows(Operator::power) || !rules.allows(Operator::add));
}

Plan::Plan(const Rules& rules) : rules_(rules), signed_(plans_negatives(rules)) {
  for (const DeckCard& card : rules.deck) levels_[1].possible.push_back(&goal(1, card.value));
  complete(rules.cards / 2);

  std::vector<Goal*> roots;
  for (int cards = rules.use == Use::any ? 1 : rules.cards; cards <= rules.cards; ++cards) {
    for (const TargetRange& range : rules.targets)
      for (int target = range.first; target <= range.last; ++target)
        if (Goal* root = partner(cards, {target})) roots.push_back(root);
  }
  for (int cards = rules.cards; cards > completed_; --cards) {
    if (forwards_is_cheaper(cards)) complete(cards);
    if (cards <= completed_) break;
    for (Goal& wanted : levels_[cards].goals)
      for (int small = 1; 2 * small <= cards; ++small)
        for (Goal* known : levels_[small].possible) work_backwards(wanted, *known);
  }
  drop_impossible_joins();
  for (Goal* root : roots)
    if (is_possible(*root)) mark_useful(*root);
}

std::size_t Plan::Level::slot_of(Fraction value) const {
  const auto bits =
      static_cast<std::uint64_t>(value.numerator()) ^ static_cast<std::uint64_t>(value.denominator()) << 32;
  std::size_t slot = mix(bits) & (slots.size() - 1);
  while (slots[slot] != nullptr && slots[slot]->value != value) slot = (slot + 1) & (slots.size() - 1);
  return slot;
}

const Goal* Plan::find_useful(int cards, Fraction value) const {
  const Goal* found = levels_[cards].slots[levels_[cards].slot_of(value)];
  return found != nullptr && found->number >= 0 ? found : nullptr;
}

Goal& Plan::goal(int cards, Fraction value) {
  Level& level = levels_[cards];
  Goal*& slot = level.slots[level.slot_of(value)];
  if (slot != nullptr) return *slot;
  slot = &level.goals.emplace_back(Goal{value, cards, -1, {}});
  if (2 * level.goals.size() > level.slots.size()) {
    level.slots.assign(4 * level.slots.size(), nullptr);
    for (Goal& held : level.goals) level.slots[level.slot_of(held.value)] = &held;
  }
  return level.goals.back();
}

bool Plan::allows(Fraction value) const {
  return allows_value(rules_, value) && (signed_ || !value.is_negative());
}

void Plan::complete(int cards) {
  while (completed_ < cards) {
    const int size = ++completed_;
    for (int left_cards = 1; left_cards < size; ++left_cards)
      for (Goal* left : levels_[left_cards].possible)
        for (Goal* right : levels_[size - left_cards].possible) work_forwards(*left, *right);
    for (Goal& made : levels_[size].goals)
      if (is_possible(made)) levels_[size].possible.push_back(&made);
  }
}

void Plan::work_forwards(Goal& left, Goal& right) {
  for (const Operator op : kOperators) {
    if (!rules_.allows(op) || (commutes(op) && order(right) < order(left))) continue;
    const Outcome outcome = apply(op, left.value, right.value, rules_.power_limit);
    if (outcome.fault == Fault::overflow) overflow();
    if (outcome && allows(outcome.value))
      add_join(goal(left.cards + right.cards, outcome.value), op, left, right);
  }
}

bool Plan::forwards_is_cheaper(int cards) const {
  // With powers, working forwards could overflow on a value that nothing wants.
  if (cards != completed_ + 1 || rules_.allows(Operator::power)) return false;
  std::size_t forwards = 0;
  std::size_t backwards = 0;
  for (int small = 1; 2 * small <= cards; ++small) {
    forwards += levels_[small].possible.size() * levels_[cards - small].possible.size();
    backwards += levels_[small].possible.size() * levels_[cards].goals.size();
  }
  // Forwards stores a join for each pair; backwards mostly finds nothing.
  return 2 * forwards < backwards;
}

// The goal for the other operand of a step, or null if there can be none.
Goal* Plan::partner(int cards, Outcome value) {
  if (value.fault == Fault::overflow && cards > completed_ && largest_term(rules_, cards) > 9e18) overflow();
  if (!value || !allows(value.value)) return nullptr;
  if (cards > completed_) return &goal(cards, value.value);
  return levels_[cards].slots[levels_[cards].slot_of(value.value)];
}

// Finds the joins of `wanted` that have `known`, the side with fewer cards, as an operand. When both sides
// have as many, it finds those with `known` on the left.
void Plan::work_backwards(Goal& wanted, Goal& known) {
  const int rest = wanted.cards - known.cards;
  const bool either_side = rest != known.cards;
  const auto on_left = [&](Operator op, Operator inverse, Fraction a, Fraction b) {
    if (!rules_.allows(op)) return;
    if (Goal* other = partner(rest, apply(inverse, a, b))) add_join(wanted, op, known, *other);
  };
  const auto on_right = [&](Operator op, Operator inverse) {
    if (!rules_.allows(op) || !either_side) return;
    if (Goal* other = partner(rest, apply(inverse, wanted.value, known.value)))
      add_join(wanted, op, *other, known);
  };
  on_left(Operator::add, Operator::subtract, wanted.value, known.value);
  on_left(Operator::subtract, Operator::subtract, known.value, wanted.value);
  on_right(Operator::subtract, Operator::add);
  if (!known.value.is_zero()) {
    on_left(Operator::multiply, Operator::divide, wanted.value, known.value);
    on_left(Operator::divide, Operator::divide, known.value, wanted.value);
    on_right(Operator::divide, Operator::multiply);
  } else if (wanted.value.is_zero()) {
    join_with_any(wanted, Operator::multiply, known, true);
    join_with_any(wanted, Operator::divide, known, true);
  }
  if (rules_.allows(Operator::power)) invert_power(wanted, known);
}

void Plan::invert_power(Goal& wanted, Goal& known) {
  const int rest = wanted.cards - known.cards;
  const Fraction size = wanted.value.abs();
  const auto gives_wanted = [&](Fraction base, Fraction exponent) {
    const Outcome outcome = apply(Operator::power, base, exponent, rules_.power_limit);
    return outcome && outcome.value == wanted.value;
  };

  // As the base. Powers of 0, 1 and -1 repeat; any other base has at most one exponent, near the logarithm.
  if (known.value.is_zero() || known.value.abs() == 1) {
    if (known.value.abs() == size) join_with_any(wanted, Operator::power, known, true);
  } else if (!size.is_zero()) {
    const auto height = [](Fraction value) {
      return std::log(static_cast<double>(std::max(std::abs(value.numerator()), value.denominator())));
    };
    const std::int64_t times = std::llround(height(size) / height(known.value));
    const std::int64_t exponent = (size < 1) == (known.value.abs() < 1) ? times : -times;
    Goal* other = gives_wanted(known.value, exponent) ? partner(rest, {exponent}) : nullptr;
    if (other != nullptr) add_join(wanted, Operator::power, known, *other);
  }

  // As the exponent.
  if (rest == known.cards || !known.value.is_whole()) return;
  if (known.value.is_zero()) {
    if (wanted.value == 1) join_with_any(wanted, Operator::power, known, false);
    return;
  }
  const std::int64_t degree = std::abs(known.value.numerator());
  Fraction root =
      *Fraction::of(nearest_root(size.numerator(), degree), nearest_root(size.denominator(), degree));
  if (known.value.is_negative() && !root.is_zero()) root = root.reciprocal();
  for (const Fraction base : {root, -root}) {
    Goal* other = gives_wanted(base, known.value) ? partner(rest, {base}) : nullptr;
    if (other != nullptr) add_join(wanted, Operator::power, *other, known);
    if (root.is_zero()) break;
  }
}

// For steps such as 0*x and 1^x, whose result does not determine the other operand.
void Plan::join_with_any(Goal& wanted, Operator op, Goal& known, bool known_is_left) {
  if (!rules_.allows(op)) return;
  complete(wanted.cards - known.cards);
  for (Goal* other : levels_[wanted.cards - known.cards].possible) {
    Goal& left = known_is_left ? known : *other;
    Goal& right = known_is_left ? *other : known;
    const Outcome outcome = apply(op, left.value, right.value, rules_.power_limit);
    if (!outcome || outcome.value != wanted.value) continue;
    // 0*x and x*0 are one step, and the other order is not reached from x.
    const bool swap = commutes(op) && order(right) < order(left);
    add_join(wanted, op, swap ? right : left, swap ? left : right);
  }
}

void Plan::drop_impossible_joins() {
  for (Level& level : levels_) {
    for (Goal& held : level.goals)
      std::erase_if(held.joins,
                    [](const Join& join) { return !is_possible(*join.left) || !is_possible(*join.right); });
  }
}

void Plan::mark_useful(Goal& goal) {
  if (goal.number >= 0) return;
  std::vector<Goal*>& useful = levels_[goal.cards].useful;
  goal.number = static_cast<std::int32_t>(useful.size());
  useful.push_back(&goal);
  const auto key = [](const Join& join) {
    return std::tuple(join.op, order(*join.left), order(*join.right));
  };
  std::sort(goal.joins.begin(), goal.joins.end(),
            [&](const Join& a, const Join& b) { return key(a) < key(b); });
  const auto same = [](const Join& a, const Join& b) {
    return a.op == b.op && a.left == b.left && a.right == b.right;
  };
  goal.joins.erase(std::unique(goal.joins.begin(), goal.joins.end(), same), goal.joins.end());
  for (const Join& join : goal.joins) {
    mark_useful(*join.left);
    mark_useful(*join.right);
  }
}

}  // namespace make24
