// Small groups of cards have all their values listed. The larger ones hold nearly all values, so they
// are searched backwards instead: given the goal and one operand, the operator's inverse says what the other
// must be.
#include "play/expression/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <unordered_map>

#include "play/expression/print.hpp"
#include "play/expression/ways.hpp"
#include "table/base/errors.hpp"

namespace make24::search {
namespace {

// Once it has a route, the search looks for an easier one for this many tries.
constexpr std::int64_t kPatience = 10'000;

// A group of more pieces is listed only while it has few values without one of them.
constexpr int kMostListed = 5;
constexpr int kFewValues = 3000;

bool is_tiny(Fraction value) { return value.is_zero() || value.abs() == 1; }

Bracketings all_bracketings(const Rules& rules) {
  const int most_pairs = std::min(rules.brackets.value_or(0), kMaxLiveCards - 1);
  return limits_brackets(rules) ? 2 * bit_of({Chain::product, static_cast<std::uint8_t>(most_pairs)}) - 1
                                : bit_of({});
}

// What a group must give.
struct Goal {
  Fraction value;
  Bracketings bracketings;  // those that the steps after it can take
  bool last = false;        // no step follows
};

class Search {
 public:
  Search(const Rules& rules, const Position& position, std::int64_t patience, unsigned operators = ~0U)
      : rules_(rules),
        ways_(rules, position, operators, patience > 0),
        count_(ways_.piece_count()),
        patience_(patience) {}

  // The easiest way to the goal among those with the fewest pieces, if that is fewer than `too_many`.
  int shortest(Fraction goal, int too_many = kMaxLiveCards + 1) {
    for (int size = fewest(); size <= count_ && size < too_many; ++size) {
      int best = kNoWay;
      for (Group group = 1; group <= all() && !may_stop(best); ++group)
        if (std::popcount(group) == size)
          ways_.keep_easier(best, way_to(group, {goal, all_bracketings(rules_), true}));
      if (best != kNoWay) return best;
    }
    return kNoWay;
  }

  // Calls visit(value, number of cards) for everything that the cards of a hand can make, some of it many
  // times.
  template <typename Visit>
  void each_value(const Visit& visit) {
    for (Group group = rules_.use == Use::any ? 1 : all(); group < all(); ++group) {
      const Ways::Range range = ways_.of(group);
      for (int index = range.begin; index < range.end; ++index)
        visit(ways_[index].value, std::popcount(group));
    }
    ways_.each_ending(all(), [&](const Way& way) { with_unary_steps(way.value, visit); });
    // One card cannot bring a value that does not fit back to a target, but two might.
    for (Group group = 1; group < all(); ++group) doubtful_ = doubtful_ || ways_.may_lack_values(group);
  }

  // The closest whole number to a target that cannot be reached, the lower of two.
  std::optional<Fraction> nearest_miss(int target) {
    // Most misses are near, and a search for one value costs a small part of a pass over all of them.
    for (const std::int64_t miss : {-1, 1, -2, 2, -3, 3})
      if (shortest(target + miss) != kNoWay) return target + miss;
    std::optional<Fraction> best;
    Fraction distance;
    each_value([&](Fraction value, int /*cards*/) {
      const std::optional<Fraction> gap = value.is_whole() ? subtract(value, target) : std::nullopt;
      if (!gap || (best && (gap->abs() > distance || (gap->abs() == distance && value >= *best)))) return;
      best = value;
      distance = gap->abs();
    });
    return best;
  }

  bool is_exhausted() const { return ways_.is_exhausted(); }
  // Whether what it has not found is surely not there.
  Status certainty(const std::string& question) const {
    if (!doubtful_ && !ways_.is_exhausted()) return Done{};
    return too_large("cannot tell " + question +
                     (ways_.is_exhausted() ? ": these rules give too many values to search"
                                           : ": some steps give numbers that do not fit in 64 bits"));
  }

  Route route(int way) const {
    Route route{{}, std::popcount(ways_[way].group)};
    ways_.write(ways_[way], route.expression);
    return route;
  }

 private:
  Group all() const { return (1U << count_) - 1; }
  int fewest() const { return rules_.use == Use::any ? 1 : count_; }
  bool may_stop(int way) const { return (way != kNoWay && tries_ >= patience_) || ways_.is_exhausted(); }

  // An inverse only proposes an operand: the step itself decides.
  void try_step(int& best, Operator op, int left, int right, const Goal& goal) {
    Way made;
    ++tries_;
    if (ways_.step(op, left, right, made, goal.last) && meets(made, goal) &&
        (best == kNoWay || made.effort < ways_[best].effort))
      best = ways_.keep(made);
  }

  static bool meets(const Way& way, const Goal& goal) {
    return way.value == goal.value && (bit_of(way.bracketing) & goal.bracketings) != 0;
  }

  // Those that the other operand may have, for the step to have one of the wanted.
  Bracketings beside(Bracketing known, bool on_left, Operator op, Bracketings wanted) const {
    if (!limits_brackets(rules_)) return wanted;
    Bracketings fitting = 0;
    for (Bracketings rest = all_bracketings(rules_); rest != 0; rest &= rest - 1) {
      const Bracketing other = first_in(rest);
      const auto made = bracketing_after(rules_, op, on_left ? known : other, on_left ? other : known);
      if (made && made->pairs < kMaxLiveCards && (bit_of(*made) & wanted) != 0) fitting |= bit_of(other);
    }
    return fitting;
  }

  bool is_listed(Group group) {
    if (ways_.is_built(group)) return true;
    if (std::popcount(group) > count_ - 2) return false;
    const Group rest = group & (group - 1);
    return std::popcount(group) <= kMostListed ||
           (is_listed(rest) && ways_.of(rest).end - ways_.of(rest).begin < kFewValues);
  }

  int listed_way_to(Group group, const Goal& goal) {
    const int way = ways_.find(group, goal.value, goal.bracketings);
    if (way == kNoWay) doubtful_ = doubtful_ || ways_.may_lack_values(group);
    return way;
  }

  int way_to(Group group, const Goal& goal) {
    ++tries_;
    if (std::has_single_bit(group)) return listed_way_to(group, goal);
    if (!allows_value(rules_, goal.value)) return kNoWay;
    // The last step of a solution has a cost of its own, so it is never taken from a list.
    if (!goal.last && is_listed(group)) return listed_way_to(group, goal);

    int best = kNoWay;
    const Ways::Range numbers = ways_.numbers(group);
    for (int index = numbers.begin; index < numbers.end; ++index)
      if (meets(ways_[index], goal)) ways_.keep_easier(best, index);
    ways_.each_split(group, [&](Operator op, Group left, Group right) {
      if (!may_stop(best)) end_with(op, left, right, goal, best);
    });
    for (const Operator op : ways_.unary_operators()) {
      const Inverse operand = row_of(op).left_operand(goal.value, 0);
      if (operand.count == Inverse::Count::unknown) return listed_way_to(group, goal);
      if (operand.count == Inverse::Count::none || operand.value == goal.value || may_stop(best)) continue;
      if (const int way = way_to(group, {operand.value, goal.bracketings}); way != kNoWay)
        try_step(best, op, way, kNoWay, goal);
    }
    return best;
  }

  // Tries each value of the smaller group as one operand, and looks for the other in the larger.
  void end_with(Operator op, Group left, Group right, const Goal& goal, int& best) {
    const bool left_known = std::popcount(left) < std::popcount(right);
    const Group small = left_known ? left : right;
    const Group large = left_known ? right : left;
    const Ways::Range knowns = ways_.of(small);
    doubtful_ = doubtful_ || ways_.overflows(small) || ways_.may_lack_values(small);

    for (int known = knowns.begin; known < knowns.end && !may_stop(best); ++known) {
      const Fraction value = ways_[known].value;
      const auto try_with = [&](int other) {
        try_step(best, op, left_known ? known : other, left_known ? other : known, goal);
      };
      ways_.count_inverse();
      const Bracketings fitting = beside(ways_[known].bracketing, left_known, op, goal.bracketings);
      if (fitting == 0) continue;
      const Inverse wanted =
          (left_known ? row_of(op).right_operand : row_of(op).left_operand)(goal.value, value);
      if (wanted.count == Inverse::Count::one) {
        if (const int other = way_to(large, {wanted.value, fitting}); other != kNoWay) try_with(other);
      } else if (wanted.count == Inverse::Count::unknown && !wants_forbidden_size(op, value) &&
                 !is_lost_in_zero(op, value, large)) {
        const Ways::Range others = ways_.of(large);
        for (int other = others.begin; other < others.end && !may_stop(best); ++other) try_with(other);
        // Of the powers with an operand that does not fit, only the likes of x^0 and 1^x are within the
        // limit.
        const bool takes_any_size = op != Operator::power || (is_tiny(value) && is_tiny(goal.value));
        doubtful_ = doubtful_ || ways_.may_lack_values(large) || (takes_any_size && ways_.overflows(large));
      }
    }
  }

  // With an operand other than 0, a sum or product has an unknown inverse only when that does not fit. Rules
  // that limit the size of a step forbid such a value.
  bool wants_forbidden_size(Operator op, Fraction known) const {
    return (rules_.factorial > 0 || rules_.roots) && row_of(op).chain != Chain::none && !known.is_zero();
  }

  // 0*x and 0/x take any x. A group too large to list can be multiplied in one piece at a time instead.
  bool is_lost_in_zero(Operator op, Fraction known, Group other) const {
    return known.is_zero() && row_of(op).chain == Chain::product && rules_.allows(Operator::multiply) &&
           !limits_brackets(rules_) && std::popcount(other) > kMostListed;
  }

  template <typename Visit>
  void with_unary_steps(Fraction value, const Visit& visit) const {
    visit(value, count_);
    for (const Operator op : ways_.unary_operators())
      if (const Outcome next = apply(rules_, op, value);
          next && next.value != value && allows_value(rules_, next.value))
        with_unary_steps(next.value, visit);
  }

  const Rules& rules_;
  Ways ways_;
  int count_;
  std::int64_t patience_;
  std::int64_t tries_ = 0;
  bool doubtful_ = false;
};

Result<std::optional<Route>> find_route(const Rules& rules, const Position& position, Fraction goal,
                                        std::int64_t patience) {
  if (const int count = count_pieces(position); count == 0 || count > kMaxLiveCards)
    return bad_input(std::to_string(count) + " values given, but from 1 to " + std::to_string(kMaxLiveCards) +
                     " are needed");
  // A route with just + - * / is the plainer, so the other operators serve only to save cards.
  std::optional<Route> best;
  for (const unsigned operators : {kFourOperators, ~0U}) {
    Search search(rules, position, patience, operators);
    const int way = search.shortest(goal, best ? best->pieces : kMaxLiveCards + 1);
    if (way != kNoWay) best = search.route(way);
    const bool is_last = (rules.allowed_operators() & ~operators) == 0 || (best && patience == 0);
    if (way == kNoWay && (search.is_exhausted() || (is_last && !best)))
      if (const Status sure = search.certainty("whether " + to_string(goal) + " can be reached"); !sure)
        return sure.error();
    if (is_last) break;
  }
  return best;
}

}  // namespace

Result<bool> can_reach(const Rules& rules, const Position& position, Fraction goal) {
  const auto route = find_route(rules, position, goal, 0);
  if (!route) return route.error();
  return route->has_value();
}

Result<std::optional<Route>> easiest_route(const Rules& rules, const Position& position, Fraction goal) {
  return find_route(rules, position, goal, kPatience);
}

Result<std::optional<Nearest>> nearest(const Rules& rules, const Position& position, int target) {
  Result<std::optional<Route>> found = easiest_route(rules, position, target);
  if (found && !found->has_value()) {
    Search search(rules, position, 0);
    const std::optional<Fraction> miss = search.nearest_miss(target);
    if (const Status sure = search.certainty("what is nearest to " + std::to_string(target)); !sure)
      return sure.error();
    if (miss) found = easiest_route(rules, position, *miss);
  }
  if (!found) return found.error();
  const std::optional<Route>& route = *found;
  if (!route) return std::optional<Nearest>();
  const Fraction value = route->expression.value();
  return std::optional(
      Nearest{value, std::abs(value.numerator() - target), to_string(route->expression, rules)});
}

Result<std::vector<std::pair<int, int>>> wholes_within(const Rules& rules, const Position& position,
                                                       int first, int last) {
  Search search(rules, position, 0);
  std::unordered_map<int, int> fewest;
  search.each_value([&](Fraction value, int cards) {
    if (!value.is_whole() || value.numerator() < first || value.numerator() > last) return;
    int& known = fewest.try_emplace(static_cast<int>(value.numerator()), cards).first->second;
    known = std::min(known, cards);
  });
  if (const Status sure = search.certainty("which targets can be reached"); !sure) return sure.error();
  std::vector<std::pair<int, int>> wholes(fewest.begin(), fewest.end());
  std::sort(wholes.begin(), wholes.end());
  return wholes;
}

}  // namespace make24::search

namespace make24 {

Result<bool> reachable(const Rules& rules, std::span<const Fraction> values, int target) {
  return search::can_reach(rules, as_cards(rules, values), target);
}

}  // namespace make24
