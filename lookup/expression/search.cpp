// The textbook search: merge any two values, and recurse. It shares nothing with the generator's solver but
// the arithmetic, so it can confirm what that finds.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "make24/hint.hpp"
#include "rules/operators.hpp"

namespace make24 {
namespace {

using Values = std::array<Fraction, kMaxCards>;

// A way to merge two values. Hints try them in this order.
struct Move {
  Operator op;
  bool reversed;
};

constexpr Move kMoves[] = {{Operator::multiply, false}, {Operator::add, false},
                           {Operator::subtract, false}, {Operator::subtract, true},
                           {Operator::divide, false},   {Operator::divide, true},
                           {Operator::power, false},    {Operator::power, true}};

// An unreduced fraction modulo 2^64. Equal fractions have equal cross products here too, so a mismatch proves
// a miss, at the cost of a few multiplications and with no overflow to mind.
struct Residue {
  std::uint64_t above;
  std::uint64_t below;

  static Residue of(Fraction value) {
    return {static_cast<std::uint64_t>(value.numerator()), static_cast<std::uint64_t>(value.denominator())};
  }
};

// Not for powers.
Residue merge(Operator op, Residue a, Residue b) {
  if (op == Operator::multiply) return {a.above * b.above, a.below * b.below};
  if (op == Operator::divide) return {a.above * b.below, a.below * b.above};
  const std::uint64_t left = a.above * b.below;
  const std::uint64_t right = b.above * a.below;
  return {op == Operator::add ? left + right : left - right, a.below * b.below};
}

// Whether its magnitude is a square, a cube or a higher power.
bool is_perfect_power(std::int64_t number) {
  number = std::abs(number);
  for (std::int64_t base = 2; base * base <= number; ++base) {
    std::int64_t power = base * base;
    while (power < number) power *= base;
    if (power == number) return true;
  }
  return number <= 1;
}

class Search {
 public:
  Search(const Rules& rules, std::span<const Fraction> values, int target)
      : rules_(rules),
        count_(values.size()),
        target_(target),
        target_is_power_(rules.allows(Operator::power) && is_perfect_power(target)) {
    std::copy(values.begin(), values.end(), start_.begin());
  }

  // Looks for a route of at most `steps` steps whose results may be fractions, or negative, only as stated.
  bool run(bool fractions, bool negatives, std::size_t steps) {
    fractions_ = fractions;
    negatives_ = negatives;
    const auto* const end = start_.cbegin() + count_;
    if (may_stop(count_) && std::find(start_.cbegin(), end, target_) != end) return true;
    return steps > 0 && from(start_, count_, steps);
  }

  // Of the last successful run.
  const Hint& first_step() const { return hint_; }
  bool overflow_may_hide_route() const { return hidden_; }

 private:
  bool may_stop(std::size_t count) const { return count == 1 || rules_.use == Use::any; }

  bool from(const Values& values, std::size_t count, std::size_t steps) {
    const auto repeats = [&](std::size_t first, std::size_t index) {
      return std::find(&values[first], &values[index], values[index]) != &values[index];
    };
    for (std::size_t i = 0; i + 1 < count; ++i) {
      if (repeats(0, i)) continue;
      for (std::size_t j = i + 1; j < count; ++j)
        if (!repeats(i + 1, j) && from_pair(values, count, steps, i, j)) return true;
    }
    return false;
  }

  bool from_pair(const Values& values, std::size_t count, std::size_t steps, std::size_t i, std::size_t j) {
    // The result goes last, after the values that stay.
    Values rest;
    std::size_t kept = 0;
    for (std::size_t k = 0; k < count; ++k)
      if (k != i && k != j) rest[kept++] = values[k];

    for (const Move move : kMoves) {
      if (!rules_.allows(move.op) || (move.reversed && values[i] == values[j])) continue;
      const std::size_t left = move.reversed ? j : i;
      const std::size_t right = move.reversed ? i : j;
      if (kept <= 1 && !may_finish(move.op, values[left], values[right], kept == 1 ? rest.data() : nullptr))
        continue;
      const Outcome outcome = apply(move.op, values[left], values[right], rules_.power_limit);
      if (outcome.fault == Fault::overflow && steps > 1 && (kept > 1 || may_want_unrepresentable(rest[0])))
        hidden_ = true;
      const Fraction result = outcome.value;
      if (!outcome || (!fractions_ && !result.is_whole()) || (!negatives_ && result.is_negative())) continue;
      rest[kept] = result;
      if ((result == target_ && may_stop(kept + 1)) || (steps > 1 && from(rest, kept + 1, steps - 1))) {
        // Outer calls overwrite this on the way out, which leaves the first step.
        hint_ = {true, Step{values[left], move.op, values[right], result}, left, right};
        return true;
      }
    }
    return false;
  }

  // False only when this step, and a last one with `other` if there is one, surely miss the target.
  bool may_finish(Operator op, Fraction left, Fraction right, const Fraction* other) const {
    if (op == Operator::power || (other != nullptr && may_end_in_power(*other))) return true;
    const auto hits = [&](Residue value) { return value.above == Residue::of(target_).above * value.below; };
    const Residue a = merge(op, Residue::of(left), Residue::of(right));
    if (other == nullptr) return hits(a);
    const Residue b = Residue::of(*other);
    return hits(merge(Operator::add, a, b)) || hits(merge(Operator::multiply, a, b)) ||
           hits(merge(Operator::subtract, a, b)) || hits(merge(Operator::subtract, b, a)) ||
           hits(merge(Operator::divide, a, b)) || hits(merge(Operator::divide, b, a)) ||
           (rules_.use == Use::any && hits(a));
  }

  // Any target but a perfect power needs an exponent of 1 or -1, and itself or its reciprocal as the base.
  bool may_end_in_power(Fraction other) const {
    return rules_.allows(Operator::power) &&
           (target_is_power_ || other.abs() == 1 || other == target_ || other == target_.reciprocal());
  }

  // Whether a last step with `other` could give the target from a value that does not fit.
  bool may_want_unrepresentable(Fraction other) const {
    // x*0, 0/x, 0^x, x^0, 1^x and (-1)^x are small whatever x is.
    if (other.is_zero()) return target_ == 0 || (target_ == 1 && rules_.allows(Operator::power));
    if (other.abs() == 1 && target_.abs() == 1 && rules_.allows(Operator::power)) return true;
    // Otherwise the last step determines the value. other/target fits exactly when target/other does.
    return !add(target_, other) || !subtract(target_, other) || !multiply(target_, other) ||
           !divide(target_, other);
  }

  const Rules& rules_;
  Values start_;
  std::size_t count_;
  Fraction target_;
  bool target_is_power_;
  bool fractions_ = true;
  bool negatives_ = true;
  bool hidden_ = false;
  Hint hint_{true, std::nullopt, 0, 0};
};

}  // namespace

Result<bool> reachable(const Rules& rules, std::span<const Fraction> values, int target) {
  if (values.empty() || values.size() > kMaxCards) {
    return Error{ErrorCode::bad_input, std::to_string(values.size()) + " values given, but from 1 to " +
                                           std::to_string(kMaxCards) + " are needed"};
  }
  Search search(rules, values, target);
  if (search.run(rules.fractions, rules.negatives, values.size() - 1)) return true;
  if (!search.overflow_may_hide_route()) return false;
  return Error{ErrorCode::too_large,
               "cannot tell whether " + std::to_string(target) +
                   " can be reached: some steps give numbers that do not fit in 64 bits"};
}

Result<Hint> hint(const Rules& rules, std::span<const Fraction> values, int target) {
  const auto solvable = reachable(rules, values, target);
  if (!solvable) return solvable.error();
  if (!*solvable) return Hint{};
  Search search(rules, values, target);
  for (const bool fractions : {false, true}) {
    for (const bool negatives : {false, true}) {
      // Where cards may be left over, the shortest route is the one whose first step is surely needed.
      for (std::size_t steps = rules.use == Use::any ? 0 : values.size() - 1; steps < values.size();
           ++steps) {
        if ((fractions && !rules.fractions) || (negatives && !rules.negatives)) break;
        if (search.run(fractions, negatives, steps)) return search.first_step();
      }
    }
  }
  return Hint{};  // not reached: the last run repeats the one that `reachable` made
}

}  // namespace make24
