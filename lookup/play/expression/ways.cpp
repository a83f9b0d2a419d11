#include "play/expression/ways.hpp"

#include <optional>
#include <utility>

#include "table/base/mix.hpp"

namespace make24::search {

Ways::Ways(const Rules& rules, const Position& position, unsigned operators, bool rated)
    : rules_(rules), rated_(rated), joins_(rules.join && (operators & bit(Operator::join)) != 0) {
  ways_.reserve(128);
  for (const Piece& piece : position)
    if (!piece.empty()) pieces_.push_back(&piece);
  groups_.resize(std::size_t{1} << pieces_.size());
  // A join takes numbers only, so `numbers` makes those.
  for (const OperatorRow& row : kOperatorTable)
    if (rules.allows(row.op) && (operators & bit(row.op)) != 0 && row.op != Operator::join)
      (is_unary(row.op) ? unary_ : binary_).push_back(row.op);
}

int Ways::write(const Way& way, Expression& out) const {
  if (way.left == kNoWay) return first_of(way.group).write(way.value, out);
  if (way.op == Operator::join) return out.number(way.value);
  const int left = write((*this)[way.left], out);
  if (way.right == kNoWay) return out.unary(way.op, left, way.value);
  return out.step(way.op, left, write((*this)[way.right], out), way.value);
}

int Ways::keep(const Way& way) {
  ways_.push_back(way);
  return count() - 1;
}

// A shortcut for `fractions = no` and `negatives = no`, under which about half of all steps are banned. It
// knows only whole numbers, and only two operators.
bool Ways::is_surely_banned(Operator op, Fraction left, Fraction right) const {
  if (!left.is_whole() || !right.is_whole()) return false;
  if (op == Operator::subtract) return !rules_.negatives && left.numerator() < right.numerator();
  return op == Operator::divide && !rules_.fractions &&
         (right.is_zero() || left.numerator() % right.numerator() != 0);
}

bool Ways::step(Operator op, int left, int right, Way& made, bool last) {
  static constexpr Way kNothing;
  const Way& a = (*this)[left];
  const Way& b = right == kNoWay ? kNothing : (*this)[right];
  ++work_;
  const std::optional<Bracketing> bracketing = bracketing_after(rules_, op, a.bracketing, b.bracketing);
  if (!bracketing || is_surely_banned(op, a.value, b.value)) return false;
  const Outcome outcome = apply(rules_, op, a.value, b.value);
  const auto group = static_cast<std::uint16_t>(a.group | b.group);
  if (outcome.fault == Fault::overflow) note_overflow(group);
  if (!outcome || !allows_value(rules_, outcome.value) || (right == kNoWay && outcome.value == a.value))
    return false;
  const auto cards = static_cast<std::uint8_t>(a.cards + b.cards);
  made = {outcome.value, a.effort + b.effort, left, right, group, op, cards, *bracketing};
  if (rated_) made.effort += step_effort(rules_, {op, a.value, b.value, made.value, a.cards, b.cards, last});
  return true;
}

Ways::Range Ways::numbers(Group group) {
  Lists& lists = groups_[group];
  if (std::exchange(lists.numbered, true)) return lists.numbers;
  std::vector<Way> made;
  if (std::has_single_bit(group)) {
    for (const Fraction value : first_of(group).readings)
      made.push_back({value, 0, kNoWay, kNoWay, static_cast<std::uint16_t>(group), Operator::add,
                      static_cast<std::uint8_t>(first_of(group).worked() ? 2 : 1),
                      first_of(group).bracketing});
  } else if (joins_) {
    for (Group last = 1; last < group; last *= 2) {
      if ((group & last) == 0 || (rules_.order == Order::fixed && last != std::bit_floor(group))) continue;
      if (!first_of(last).joinable || !first_of(group ^ last).joinable) continue;
      const Range heads = numbers(group ^ last);
      const Range tails = numbers(last);
      Way joined;
      for (int head = heads.begin; head < heads.end && !is_exhausted(made.size()); ++head)
        for (int tail = tails.begin; tail < tails.end; ++tail)
          if (step(Operator::join, head, tail, joined)) made.push_back(joined);
    }
  }
  lists.numbers.begin = count();
  ways_.insert(ways_.end(), made.begin(), made.end());
  lists.numbers.end = count();
  return lists.numbers;
}

Ways::Range Ways::of(Group group) {
  Lists& lists = groups_[group];
  if (lists.built) return lists.values;
  // What it is made from comes first, so that its own ways stand together.
  numbers(group);
  each_split(group, [&](Operator, Group left, Group right) {
    of(left);
    of(right);
  });
  lists.values.begin = count();
  lists.places.assign(std::popcount(group) < 3 ? 16 : 256, kNoWay);
  each_ending(group, [&](const Way& way) { offer(way); });
  Way made;
  for (int index = lists.values.begin; index < count() && !is_exhausted(); ++index)
    for (const Operator op : unary_)
      if (step(op, index, kNoWay, made)) offer(made);
  lists.values.end = count();
  lists.built = true;
  return lists.values;
}

int Ways::find(Group group, Fraction value, Bracketings wanted) {
  of(group);
  int best = kNoWay;
  for (; wanted != 0; wanted &= wanted - 1, ++work_)
    keep_easier(best, place_of(group, value, first_in(wanted)));
  return best;
}

void Ways::note_overflow(Group group) {
  if (std::exchange(groups_[group].overflows, true)) return;
  for (Group larger = group + 1; larger < groups_.size(); ++larger)
    if ((larger & group) == group) groups_[larger].may_lack_values = true;
}

// Where the value is, or else the free place where it would go.
int& Ways::place_of(Group group, Fraction value, Bracketing bracketing) {
  std::vector<int>& places = groups_[group].places;
  const std::uint64_t key = static_cast<std::uint64_t>(value.numerator()) * kGamma +
                            static_cast<std::uint64_t>(value.denominator());
  for (auto place = static_cast<std::size_t>(mix(key));; ++place) {
    int& held = places[place & (places.size() - 1)];
    if (held == kNoWay || ((*this)[held].value == value && (*this)[held].bracketing == bracketing))
      return held;
  }
}

void Ways::offer(const Way& way) {
  int& held = place_of(way.group, way.value, way.bracketing);
  if (held != kNoWay) {
    if (way.effort < (*this)[held].effort) ways_[static_cast<std::size_t>(held)] = way;
    return;
  }
  held = keep(way);
  Lists& lists = groups_[way.group];
  if (2 * (count() - lists.values.begin) < std::ssize(lists.places)) return;
  lists.places.assign(lists.places.size() * 4, kNoWay);
  for (int index = lists.values.begin; index < count(); ++index)
    place_of(way.group, (*this)[index].value, (*this)[index].bracketing) = index;
}

}  // namespace make24::search
