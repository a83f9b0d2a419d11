#include "solver/general/plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include "play/expression/form.hpp"
#include "solver/general/inverses.hpp"
#include "solver/size.hpp"
#include "support/failure.hpp"

namespace make24 {
namespace {

// Together they keep a plan within about 1 GiB.
constexpr double kMostTries = 5e7;
constexpr double kMostGoals = 8e6;
// A forecast gets sharper with each stage done, so this much is tried before a job is refused.
constexpr double kTriesBeforeRefusing = 1.2e6;
constexpr double kMostBytesOfEndings = 1 << 29;
constexpr const char* kAdvice = "Use fewer cards, targets, deck values or operators";

auto order_of(const Goal* goal) {
  using Key = std::tuple<int, std::int64_t, std::int64_t>;
  return goal == nullptr ? Key() : Key(goal->cards, goal->value.denominator(), goal->value.numerator());
}

}  // namespace

Plan::Plan(const Job& job)
    : job_(job),
      rules_(job.rules),
      numbers_(job.rules, job.groups),
      schedule_(job.rules, job.groups),
      magnitudes_only_(plans_magnitudes_only(job.game)),
      singly_(job.rules) {
  for (const OperatorRow& row : kOperatorTable)
    if (rules_.allows(row.op) && row.op != Operator::join)
      (is_unary(row.op) ? unary_ : binary_).push_back(row.op);
  run_stages();

  for (Level& level : levels_) {
    level.by_group = std::vector<GoalList>();
    for (Goal& goal : level.goals) goal.index = -1;
  }
  for (int cards = rules_.use == Use::any ? 1 : rules_.cards; cards <= rules_.cards; ++cards) {
    for (const int target : job.targets) {
      Goal* root = levels_[cards].goals.find(target);
      if (root != nullptr && !is_possible(*root)) root = nullptr;
      if (root != nullptr && limits_brackets(rules_)) {
        Endings& allowed = endings(*root, true);
        root = allowed.empty() ? nullptr : &allowed.begin()->second;
      }
      if (root != nullptr) mark_useful(*root);
      levels_[cards].roots.push_back(root);
    }
  }
  for (Level& level : levels_) {
    for (const Goal& goal : level.goals)
      bytes_ += static_cast<double>(2 * sizeof(Goal) + goal.recipes.capacity() * sizeof(Recipe));
  }
}

void Plan::run_stages() {
  Forecast spent;
  for (bool affordable = false; !schedule_.done();) {
    note_swallowers();
    const Stage stage = schedule_.next();
    if (!affordable) {
      const Forecast rest = schedule_.forecast();
      affordable = spent.tries + rest.tries <= kMostTries && rest.goals <= kMostGoals;
      spent.tries += stage.tries;
      if (!affordable && (spent.tries > kTriesBeforeRefusing || schedule_.listed + 1 == schedule_.open)) {
        refuse_past(rest.goals, kMostGoals, "values to plan", kAdvice);
        refuse_past(rest.tries, kMostTries, "steps to plan", kAdvice);
      }
    }
    if (stage.kind == Stage::Kind::list) {
      list_values(schedule_.listed + 1, stage.by_group);
      ++schedule_.listed;
    } else {
      open_level(schedule_.open);
      stage.kind == Stage::Kind::forwards ? work_forwards(schedule_.open, stage.by_group)
                                          : work_backwards(schedule_.open);
      --schedule_.open;
    }
    for (int cards = schedule_.listed + 1; cards <= schedule_.open; ++cards)
      schedule_.wanted[cards] = static_cast<double>(levels_[cards].goals.size());
    job_.preparing(0);
  }
}

// Tells the schedule which sizes must be listed for steps such as 0*x.
void Plan::note_swallowers() {
  for (int cards = schedule_.listed + 1; cards <= schedule_.open; ++cards) {
    const auto may_be_wanted = [&](int value) {
      const bool is_target = rules_.has_target(value) && (cards == rules_.cards || rules_.use == Use::any);
      if (cards < schedule_.open || is_target || levels_[cards].goals.find(value) != nullptr)
        return allows(value);
      return value == 0 && rules_.factorial > 0 &&
             (rules_.has_target(1) || levels_[cards].goals.find(1) != nullptr);
    };
    const auto needs_list = [&](Operator op, Fraction known, bool on_left) {
      return !singly_.replaces(op, known, on_left) &&
             std::ranges::any_of(std::array{-1, 0, 1}, [&](int result) {
               return swallows(op, known, on_left, result) && may_be_wanted(result);
             });
    };
    schedule_.must_list[cards] = 0;
    for (int small = cards / 2; small > 0; --small) {
      for (const int known : {-1, 0, 1}) {
        if (levels_[small].goals.find(known) == nullptr) continue;
        for (const Operator op : binary_)
          if (needs_list(op, known, true) || needs_list(op, known, false))
            schedule_.must_list[cards] = cards - small;
      }
    }
  }
}

bool Plan::allows(Fraction value) const {
  return allows_value(rules_, value) && !(magnitudes_only_ && value.is_negative()) &&
         (unary_.empty() || std::max(std::abs(value.numerator()), value.denominator()) <= kMaxStep);
}

// Whether the recipe swallows more than half a hand at once, and need not. An operand that is worth the
// result stays, since swallowing singly goes through it.
bool Plan::is_left_out(const Recipe& recipe, Fraction result) const {
  const bool on_left = recipe.left->cards < recipe.right->cards;
  const Goal& large = on_left ? *recipe.right : *recipe.left;
  return 2 * large.cards > rules_.cards && large.value != result &&
         singly_.replaces(recipe.op, (on_left ? recipe.left : recipe.right)->value, on_left);
}

// Calls visit(result, recipe) for each allowed step between two listed values that together have this many
// cards: those of one group, or with kNoGroup, any.
template <typename Visit>
void Plan::try_pairs(int cards, Group group, Visit visit) {
  const bool either_order = rules_.order == Order::any;
  const auto try_lists = [&](const GoalList& lefts, const GoalList& rights) {
    for (const Operator op : binary_) {
      const bool once = either_order && commutes(op);
      for (Goal* left : lefts) {
        for (Goal* right : rights) {
          if (once && order_of(right) < order_of(left)) continue;
          const Outcome outcome = apply(rules_, op, left->value, right->value);
          if (outcome.fault == Fault::overflow) schedule_.may_overflow[cards] = true;
          const Recipe recipe{op, left, right};
          if (outcome && allows(outcome.value) && !is_left_out(recipe, outcome.value))
            visit(outcome.value, recipe);
        }
      }
    }
  };
  if (group == kNoGroup) {
    for (int left = 1; left < cards; ++left) try_lists(levels_[left].values, levels_[cards - left].values);
    return;
  }
  for (const auto& [left, right] : job_.groups.cuts(cards, group))
    try_lists(levels_[left.cards].by_group[left.group], levels_[right.cards].by_group[right.group]);
}

void Plan::list_values(int cards, bool by_group) {
  if (schedule_.may_overflow[cards - 1]) fail_on_overflow();
  schedule_.may_overflow[cards] = false;
  Level& level = levels_[cards];
  const std::vector<std::pair<Group, Fraction>> numbers = numbers_.all(cards);
  auto number = numbers.begin();
  std::vector<GoalList> lists(by_group ? job_.groups.count(cards) : 1);
  std::size_t listed = 0;
  for (Group index = 0; index < lists.size(); ++index) {
    GoalList& list = lists[index];
    const auto take = [&](Fraction value, const Recipe& recipe) {
      Goal& goal = level.goals.find_or_add(cards, value);
      goal.recipes.push_back(recipe);
      if (goal.index < 0) level.values.push_back(&goal);
      if (std::exchange(goal.index, static_cast<std::int32_t>(index)) != static_cast<std::int32_t>(index))
        list.push_back(&goal);
    };
    for (; number != numbers.end() && (!by_group || number->first == index); ++number)
      take(number->second, {Operator::join, nullptr, nullptr});
    try_pairs(cards, by_group ? index : kNoGroup, take);
    // The list grows meanwhile, so a unary step applies again to its own result.
    for (std::size_t done = 0; done < list.size(); ++done) {  // NOLINT(modernize-loop-convert)
      for (const Operator op : unary_) {
        Goal* const operand = list[done];
        const Outcome outcome = apply(rules_, op, operand->value);
        if (outcome && !is_idle(op, operand->value, outcome.value))
          take(outcome.value, {op, operand, nullptr});
      }
    }
    listed += list.size();
  }
  // A value that does not fit is missing from the list. Where it could only have been swallowed, as in 1^x,
  // the core is found without it, but a form would be lost. Where it could be a partner, `find_partners`
  // fails.
  const bool lists_forms = rules_.keep == Keep::all && rules_.dedup == Dedup::algebraic;
  if (schedule_.may_overflow[cards] && (2 * cards <= rules_.cards || lists_forms)) fail_on_overflow();
  schedule_.values[cards] = static_cast<double>(level.values.size());
  if (!by_group) return;
  schedule_.values_per_group[cards] = static_cast<double>(listed) / static_cast<double>(lists.size());
  level.by_group = std::move(lists);
}

// Adds the targets to the wanted goals, and gives them all their recipes of fewer than two operands.
void Plan::open_level(int cards) {
  Goals& goals = levels_[cards].goals;
  if (cards == rules_.cards || rules_.use == Use::any)
    for (const int target : job_.targets) goals.find_or_add(cards, target);
  for (std::size_t done = 0; done < goals.size(); ++done) {  // NOLINT(modernize-loop-convert): it grows
    Goal& wanted = goals[done];
    if (!numbers_.groups_of(cards, wanted.value).empty())
      wanted.recipes.push_back({Operator::join, nullptr, nullptr});
    for (const Operator op : unary_) {
      const Inverse operand = row_of(op).left_operand(wanted.value, 0);
      if (operand.count == Inverse::Count::one && allows(operand.value) && apply(rules_, op, operand.value) &&
          !is_idle(op, operand.value, wanted.value))
        wanted.recipes.push_back({op, &goals.find_or_add(cards, operand.value), nullptr});
    }
  }
}

void Plan::work_forwards(int cards, bool by_group) {
  const auto keep_if_wanted = [&](Fraction value, const Recipe& recipe) {
    if (Goal* wanted = levels_[cards].goals.find(value)) wanted->recipes.push_back(recipe);
  };
  if (!by_group) return try_pairs(cards, kNoGroup, keep_if_wanted);
  for (Group group = 0; group < job_.groups.count(cards); ++group) try_pairs(cards, group, keep_if_wanted);
}

// The side with fewer cards is listed, and its value determines the other side's.
void Plan::work_backwards(int cards) {
  for (Goal& wanted : levels_[cards].goals) {
    for (int small = 1; 2 * small <= cards; ++small) {
      for (const Operator op : binary_) {
        const bool either_side = 2 * small < cards && (rules_.order == Order::fixed || !commutes(op));
        for (Goal* known : levels_[small].values) {
          find_partners(wanted, op, *known, true);
          if (either_side) find_partners(wanted, op, *known, false);
        }
      }
    }
  }
}

void Plan::find_partners(Goal& wanted, Operator op, Goal& known, bool on_left) {
  const int cards = wanted.cards - known.cards;
  Level& level = levels_[cards];
  const auto take = [&](Fraction value) {
    if (!allows(value)) return;
    Goal* other = cards > schedule_.listed ? &level.goals.find_or_add(cards, value) : level.goals.find(value);
    if (other == nullptr ||
        (rules_.order == Order::any && commutes(op) && order_of(other) < order_of(&known)))
      return;
    const Recipe recipe{op, on_left ? &known : other, on_left ? other : &known};
    if (!is_left_out(recipe, wanted.value)) wanted.recipes.push_back(recipe);
  };
  const auto take_if_right = [&](Fraction value) {
    const Outcome outcome = apply(rules_, op, on_left ? known.value : value, on_left ? value : known.value);
    if (outcome && outcome.value == wanted.value) take(value);
  };
  if (swallows(op, known.value, on_left, wanted.value)) {
    // The schedule lists this size first, unless all but one of its values would be left out.
    if (cards > schedule_.listed) return take_if_right(wanted.value);
    for (const Goal* other : level.values) take_if_right(other->value);
  } else if (op == Operator::power) {
    for (const auto& value : (on_left ? likely_exponents : likely_bases)(known.value, wanted.value))
      if (value) take_if_right(*value);
  } else {
    const Inverse other =
        (on_left ? row_of(op).right_operand : row_of(op).left_operand)(wanted.value, known.value);
    if (other.count == Inverse::Count::one) take(other.value);
    // There is one, but it does not fit in 64 bits.
    if (other.count == Inverse::Count::unknown && schedule_.may_overflow[cards]) fail_on_overflow();
  }
}

// Also drops the recipes that have an impossible operand or come twice, and puts the others in order.
bool Plan::is_possible(Goal& goal) {
  std::vector<Recipe>& recipes = goal.recipes;
  if (std::exchange(goal.settled, true)) return !recipes.empty();
  std::erase_if(recipes, [&](const Recipe& recipe) {
    return (recipe.left != nullptr && !is_possible(*recipe.left)) ||
           (recipe.right != nullptr && !is_possible(*recipe.right));
  });
  std::sort(recipes.begin(), recipes.end(), [](const Recipe& a, const Recipe& b) {
    if (a.op != b.op) return a.op < b.op;
    return a.left != b.left ? order_of(a.left) < order_of(b.left) : order_of(a.right) < order_of(b.right);
  });
  recipes.erase(std::unique(recipes.begin(), recipes.end()), recipes.end());
  return !recipes.empty();
}

// No step follows a root, so all its recipes count as one ending.
Plan::Endings& Plan::endings(const Goal& goal, bool is_root) {
  const auto [place, is_new] = endings_.try_emplace({&goal, is_root});
  Endings& found = place->second;
  if (!is_new) return found;
  const auto take = [&](std::optional<Bracketing> ending, const Recipe& recipe) {
    if (!ending) return false;
    found.try_emplace(is_root ? Bracketing{} : *ending, Goal{goal.value, goal.cards})
        .first->second.recipes.push_back(recipe);
    bytes_ += 2 * sizeof(Recipe);
    return true;
  };
  for (const Recipe& recipe : goal.recipes) {
    const Operator op = recipe.op;
    if (recipe.left == nullptr) {
      take(Bracketing{}, recipe);
      continue;
    }
    const bool either_order = rules_.order == Order::any && commutes(op);
    Endings& rights = endings(*recipe.right, false);
    for (auto& [first, left] : endings(*recipe.left, false)) {
      for (auto& [second, right] : rights) {
        if (either_order && recipe.left == recipe.right && second < first) continue;
        if (!take(bracketing_after(rules_, op, first, second), {op, &left, &right}) && either_order)
          take(bracketing_after(rules_, op, second, first), {op, &right, &left});
      }
    }
  }
  bytes_ += static_cast<double>(2 * sizeof(Goal) * (found.size() + 1));
  if (bytes_ > kMostBytesOfEndings)
    throw Failure(std::string("the job is too large: its brackets can be placed in too many ways. ") +
                  kAdvice);
  return found;
}

void Plan::mark_useful(Goal& goal) {
  if (goal.index >= 0) return;
  Level& level = levels_[goal.cards];
  goal.index = static_cast<std::int32_t>(level.useful++);
  for (const Recipe& recipe : goal.recipes) {
    if (recipe.left == nullptr) continue;
    mark_useful(*recipe.left);
    if (recipe.right != nullptr) {
      mark_useful(*recipe.right);
    } else {
      goal.depth = std::max<std::uint8_t>(goal.depth, recipe.left->depth + 1);
    }
  }
  if (level.waves.size() == goal.depth) level.waves.emplace_back();
  level.waves[goal.depth].push_back(&goal);
}

}  // namespace make24
