#include "solver/general/forest.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "support/workers.hpp"

namespace make24 {
namespace {

template <typename T>
std::size_t bytes_of(const std::vector<T>& items) {
  constexpr std::size_t kAllocatorsShare = 16;
  return items.capacity() * sizeof(T) + kAllocatorsShare;
}

// Finds the nodes of goals. Its tables are indexed by group, and it leaves them clear for the next goal.
class Grower {
 public:
  Grower(const Job& job, const Numbers& numbers, const BySize<std::vector<Group>>& rows, MemoryBudget& budget)
      : job_(job), numbers_(numbers), rows_(rows), budget_(budget) {}

  void grow(Nodes& nodes) {
    const std::size_t groups = job_.groups.count(nodes.cards);
    reached_.resize(groups / 64 + 1);
    if (job_.rules.keep == Keep::all) {
      places_.resize(groups);
      keep_every_step(nodes);
      if (job_.heavy) count_writings(nodes);
    } else if (job_.rules.keep == Keep::one && !job_.counting) {
      best_.resize(groups);
      keep_best_step(nodes);
    } else {
      for_each_step(nodes, [&](Group group, const NodeStep&) { reach(group); });
      list_groups(nodes);
      nodes.recipes = std::vector<PricedRecipe>();
    }
    if (is_cached(job_, nodes.cards)) nodes.expansions.resize(nodes.groups.size());
    if (nodes.groups.empty()) return;
    budget_.take(sizeof(Nodes) + bytes_of(nodes.recipes) + bytes_of(nodes.groups) +
                 bytes_of(nodes.first_step) + bytes_of(nodes.effort) + bytes_of(nodes.writings) +
                 bytes_of(nodes.expansions));
  }

 private:
  struct Best {
    NodeStep step;
    Cost effort;
  };

  template <typename Visit>
  void for_each_step(const Nodes& nodes, Visit visit) const {
    const bool ordered = job_.rules.order == Order::fixed;
    const Group* rows = rows_[nodes.cards].empty() ? nullptr : rows_[nodes.cards].data();
    const auto is_held = [rows](Group group) {
      return group != kNoGroup && (rows == nullptr || rows[group] != kNoGroup);
    };
    for (std::uint32_t index = 0; index < nodes.recipes.size(); ++index) {
      const Nodes* left = nodes.recipes[index].left;
      const Nodes* right = nodes.recipes[index].right;
      if (left->cards == 0) {
        for (const Group group : numbers_.groups_of(nodes.cards, nodes.value))
          if (is_held(group)) visit(group, NodeStep{index, 0, 0});
        continue;
      }
      const bool left_first = ordered ? right->cards > 0 : left->cards <= right->cards;
      const Nodes& first = left_first ? *left : *right;
      const Nodes& second = left_first ? *right : *left;
      const bool symmetric = left == right && !ordered && commutes(nodes.recipes[index].op);
      const std::span<const Group> second_groups = second.groups;
      for (std::uint32_t i = 0; i < first.groups.size(); ++i) {
        const Group* unions = job_.groups.unions(first.cards, first.groups[i], second.cards);
        for (std::uint32_t j = symmetric ? i : 0; j < second_groups.size(); ++j) {
          const Group group = unions[second_groups[j]];
          if (is_held(group)) visit(group, left_first ? NodeStep{index, i, j} : NodeStep{index, j, i});
        }
      }
    }
  }

  // Whether this is the first time.
  bool reach(Group group) {
    const std::uint64_t before = reached_[group / 64];
    reached_[group / 64] = before | std::uint64_t{1} << group % 64;
    return reached_[group / 64] != before;
  }

  void list_groups(Nodes& nodes) {
    found_.clear();
    for (Group word = 0; word < reached_.size(); ++word) {
      for (std::uint64_t& marks = reached_[word]; marks != 0; marks &= marks - 1)
        found_.push_back(word * 64 + static_cast<Group>(std::countr_zero(marks)));
    }
    nodes.groups = found_;
  }

  // A counting sort by group.
  void keep_every_step(Nodes& nodes) {
    std::size_t steps = 0;
    for_each_step(nodes, [&](Group group, const NodeStep&) {
      ++places_[group];
      reach(group);
    });
    list_groups(nodes);
    nodes.first_step.reserve(nodes.groups.size() + 1);
    for (const Group group : nodes.groups) {
      nodes.first_step.push_back(static_cast<std::uint32_t>(steps));
      steps += std::exchange(places_[group], nodes.first_step.back());
    }
    nodes.first_step.push_back(static_cast<std::uint32_t>(steps));
    budget_.take(steps * sizeof(NodeStep));
    nodes.steps.resize(steps);
    for_each_step(nodes, [&](Group group, const NodeStep& step) { nodes.steps[places_[group]++] = step; });
    for (const Group group : nodes.groups) places_[group] = 0;
  }

  static void count_writings(Nodes& nodes) {
    nodes.writings.resize(nodes.groups.size());
    for (std::uint32_t node = 0; node < nodes.groups.size(); ++node) {
      for (const NodeStep& step : nodes.steps_of(node)) {
        const PricedRecipe& recipe = nodes.recipes[step.recipe];
        nodes.writings[node] += recipe.left->writings[step.left] * recipe.right->writings[step.right];
      }
    }
  }

  void keep_best_step(Nodes& nodes) {
    for_each_step(nodes, [&](Group group, const NodeStep& step) {
      const PricedRecipe& recipe = nodes.recipes[step.recipe];
      const Cost effort = recipe.effort(nodes.cards == job_.rules.cards) + recipe.left->effort[step.left] +
                          recipe.right->effort[step.right];
      if (reach(group) || effort < best_[group].effort) best_[group] = {step, effort};
    });
    list_groups(nodes);
    budget_.take(nodes.groups.size() * sizeof(NodeStep));
    nodes.steps.reserve(nodes.groups.size());
    nodes.effort.reserve(nodes.groups.size());
    for (const Group group : nodes.groups) {
      nodes.steps.push_back(best_[group].step);
      nodes.effort.push_back(best_[group].effort);
    }
  }

  const Job& job_;
  const Numbers& numbers_;
  const BySize<std::vector<Group>>& rows_;
  MemoryBudget& budget_;
  std::vector<std::uint64_t> reached_;
  std::vector<std::uint32_t> places_;
  std::vector<Best> best_;
  std::vector<Group> found_;
};

PricedRecipe priced(const Job& job, const Nodes& made, Operator op, const Nodes& left, const Nodes& right) {
  PricedRecipe recipe{&left, &right, {}, 0, Placement::of(op, left.value, right.value, made.value), op};
  if (job.counting || job.rules.keep == Keep::none) return recipe;
  if (left.cards == 0) {
    recipe.cost.fill(static_cast<std::uint16_t>(number_cost(made.cards)));
    recipe.penalty = (made.cards - 1) * step_penalty(job.game, Operator::join, 0);
    return recipe;
  }
  const auto cost = [&](bool last) {
    return static_cast<std::uint16_t>(
        step_cost({op, left.value, right.value, made.value, left.cards, right.cards, last}));
  };
  recipe.cost = {cost(false),
                 made.cards == job.rules.cards || job.rules.use == Use::any ? cost(true) : std::uint16_t{0}};
  recipe.penalty = step_penalty(job.game, op, made.value);
  return recipe;
}

}  // namespace

bool is_cached(const Job& job, int cards) {
  // Five-card nodes would take gigabytes. With few targets, a node one card short of a hand is used about
  // once.
  return job.rules.keep == Keep::all && cards < job.rules.cards && cards <= 4 &&
         (cards + 1 < job.rules.cards || job.targets.size() > 3);
}

Forest::Forest(const Job& job, const Plan& plan, std::span<const Group> hands, MemoryBudget& budget) {
  no_operand_.groups = {0};
  no_operand_.effort = {0};
  no_operand_.writings = {1};
  no_operand_.expansions = {kNoOperand};
  number_rows(job, hands);
  std::vector<Grower> growers(static_cast<std::size_t>(job.threads),
                              Grower(job, plan.numbers(), rows_, budget));
  const auto operand = [&](const Goal* goal) { return goal == nullptr ? &no_operand_ : nodes_of(*goal); };
  const auto grow = [&](const Goal& goal, Grower& grower) {
    auto nodes = std::make_unique<Nodes>();
    nodes->value = goal.value;
    nodes->cards = goal.cards;
    const auto has_operands = [&](const Recipe& recipe) {
      return operand(recipe.left) != nullptr && operand(recipe.right) != nullptr;
    };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(goal.recipes, has_operands));
    if (count == 0) return;
    nodes->recipes.reserve(count);
    for (const Recipe& recipe : goal.recipes)
      if (has_operands(recipe))
        nodes->recipes.push_back(
            priced(job, *nodes, recipe.op, *operand(recipe.left), *operand(recipe.right)));
    grower.grow(*nodes);
    if (!nodes->groups.empty()) nodes_[goal.cards][static_cast<std::size_t>(goal.index)] = std::move(nodes);
  };

  for (int cards = 1; cards <= job.rules.cards; ++cards) {
    nodes_[cards].resize(plan.count(cards));
    // Nearly all the work is in the two largest sizes.
    const int stage = cards - job.rules.cards + 1;
    for (const std::span<Goal* const> wave : plan.waves(cards)) {
      run_each(
          wave.size(), job.threads,
          [&](std::size_t worker, std::size_t i) { grow(*wave[i], growers[worker]); },
          [&](double done) { job.preparing(std::max(0.0, (stage + (wave[0]->depth == 0 ? done : 1)) / 2)); });
    }
    index_roots(plan.roots(cards), cards, budget);
  }
}

void Forest::number_rows(const Job& job, std::span<const Group> hands) {
  for (int cards = 1; cards <= job.rules.cards; ++cards) row_counts_[cards] = job.groups.count(cards);
  if (hands.size() == job.groups.count(job.rules.cards)) return;
  std::vector<Group> held(hands.begin(), hands.end());
  for (int cards = job.rules.cards; cards > 0; --cards) {
    rows_[cards].assign(job.groups.count(cards), kNoGroup);
    row_counts_[cards] = 0;
    std::vector<Group> smaller;
    for (const Group group : held) {
      if (rows_[cards][group] != kNoGroup) continue;
      rows_[cards][group] = static_cast<Group>(row_counts_[cards]++);
      for (int place = 0; place < cards; ++place)
        smaller.push_back(job.groups.pick(cards, group, ~(1U << place)).group);
    }
    held = std::move(smaller);
  }
}

void Forest::index_roots(std::span<Goal* const> goals, int cards, MemoryBudget& budget) {
  Roots& roots = roots_[cards];
  const std::size_t targets = goals.size();
  budget.take(targets * (sizeof(void*) + row_counts_[cards] * sizeof(std::uint32_t)));
  roots.of_target.resize(targets);
  roots.nodes.assign(row_counts_[cards] * targets, kNoNode);
  for (std::size_t target = 0; target < targets; ++target) {
    const Nodes* nodes = goals[target] == nullptr ? nullptr : nodes_of(*goals[target]);
    if (nodes == nullptr) continue;
    roots.of_target[target] = nodes;
    for (std::uint32_t node = 0; node < nodes->groups.size(); ++node) {
      const Group group = nodes->groups[node];
      roots.nodes[(rows_[cards].empty() ? group : rows_[cards][group]) * targets + target] = node;
    }
  }
}

}  // namespace make24
