#include <algorithm>
#include <deque>
#include <limits>
#include <optional>
#include <utility>

#include "solver/engine.hpp"
#include "solver/general/expander.hpp"
#include "solver/phrasing.hpp"
#include "solver/size.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

// `operand(is_left)` appends an operand, and gives its index.
template <typename Operand>
int append_step(Operator op, Fraction value, Expression& expression, Operand operand) {
  if (op == Operator::join) return expression.number(value);
  const int left = operand(true);
  return is_unary(op) ? expression.unary(op, left, value) : expression.step(op, left, operand(false), value);
}

int append_tree(const Tree& tree, Fraction value, Expression& expression) {
  return append_step(tree.recipe->op, value, expression, [&](bool is_left) {
    return is_left ? append_tree(tree.left->tree, tree.recipe->left->value, expression)
                   : append_tree(tree.right->tree, tree.recipe->right->value, expression);
  });
}

// Under `keep = one`, where a node has only its best step.
int append_node(const Nodes& nodes, std::uint32_t node, Expression& expression) {
  const NodeStep& step = nodes.steps[node];
  const PricedRecipe& recipe = nodes.recipes[step.recipe];
  return append_step(recipe.op, nodes.value, expression, [&](bool is_left) {
    return append_node(is_left ? *recipe.left : *recipe.right, is_left ? step.left : step.right, expression);
  });
}

class Worker {
 public:
  Worker(const Job& job, const Forest& forest)
      : job_(job), forest_(forest), expander_(job), phraser_(job.game) {}

  void cache(Nodes& nodes, MemoryBudget& budget) {
    // A writing comes with a full form, and now and then a core.
    constexpr std::size_t kBytesOfWriting = sizeof(Writing) + 2 * sizeof(Form);
    std::size_t writings = 0;
    for (std::uint32_t node = 0; node < nodes.groups.size(); ++node) {
      nodes.expansions[node] = expander_.expand(nodes, node, cached_);
      writings += nodes.expansions[node].writings.size();
    }
    budget.take(writings * kBytesOfWriting);
    if (job_.rules.use == Use::all) nodes.steps = std::vector<NodeStep>();
  }

  void solve(std::span<const Group> hands, SolvedHands& solved) {
    const std::size_t targets = job_.targets.size();
    solved.fewest_cards.assign(hands.size() * targets, 0);
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      job_.groups.list_usable(hands[hand], usable_);
      std::uint8_t* fewest_cards = &solved.fewest_cards[hand * targets];
      for (std::size_t part = usable_.size(); part-- > 0;) {
        const std::uint32_t* roots = forest_.roots(usable_[part]);
        const auto cards = static_cast<std::uint8_t>(usable_[part].cards);
        for (std::size_t target = 0; target < targets; ++target)
          fewest_cards[target] = roots[target] == Forest::kNoNode ? fewest_cards[target] : cards;
      }
      if (job_.rules.keep == Keep::none || (job_.counting && job_.rules.keep == Keep::one)) continue;
      for (std::size_t target = 0; target < targets; ++target) {
        if (job_.rules.keep == Keep::all && fewest_cards[target] != 0)
          solved.counted += find_solutions(target);
        if (!job_.counting) write(solved.hands[hand], target, fewest_cards[target], solved);
      }
    }
  }

  // For a job that is `heavy`.
  double count_writings(Group hand) {
    double writings = 0;
    job_.groups.list_usable(hand, usable_);
    for (std::size_t target = 0; target < job_.targets.size(); ++target)
      for_each_root(target,
                    [&](const Nodes& nodes, std::uint32_t node) { writings += nodes.writings[node]; });
    return writings;
  }

 private:
  // The nodes at which the usable parts of the hand reach the target, smallest first.
  template <typename Visit>
  void for_each_root(std::size_t target, Visit visit) const {
    for (const SizedGroup part : usable_)
      if (const std::uint32_t node = forest_.roots(part)[target]; node != Forest::kNoNode)
        visit(forest_.nodes_of_target(part.cards, target), node);
  }

  std::int64_t find_solutions(std::size_t target) {
    scratch_.reset();
    candidates_.clear();
    costs_.clear();
    avoidable_ = {};
    for_each_root(target, [&](const Nodes& nodes, std::uint32_t node) {
      const Expansion root = expander_.finish(nodes, node, scratch_, candidates_);
      costs_.push_back(root.soft);
      avoidable_.merge(root.avoidable);
    });
    solutions_.start(candidates_.size());
    for (const Candidate& candidate : candidates_) solutions_.offer(candidate);
    return std::ssize(solutions_.items);
  }

  // Under `keep = all`, the puzzle's solutions have just been found.
  void write(const Hand& hand, std::size_t target, int fewest_cards, SolvedHands& solved) {
    SolvedHands::Entry& puzzle = solved.add_puzzle(job_.rules, job_.targets[target], fewest_cards);
    if (fewest_cards == 0) return;
    if (job_.rules.keep == Keep::one) return write_best(target, fewest_cards, solved);
    const Rating rating = rate(hand, soft_minimum(costs_));
    puzzle.facts.solution_count = static_cast<int>(solutions_.items.size());
    puzzle.facts.needs_fractions = (avoidable_.itself & Avoidable::kFractions) == 0;
    puzzle.facts.needed_operators = job_.rules.allowed_operators() & ~unsigned{avoidable_.itself};
    puzzle.facts.difficulty = rating.difficulty;
    puzzle.facts.level = rating.level;

    std::sort(solutions_.items.begin(), solutions_.items.end(), [](const Candidate& a, const Candidate& b) {
      return a.effort != b.effort ? a.effort < b.effort : a.place < b.place;
    });
    for (const Candidate& solution : solutions_.items) {
      append_tree(solution.tree, puzzle.target, phraser_.tree());
      phraser_.append(solution.cards, solved);
    }
  }

  void write_best(std::size_t target, int cards, SolvedHands& solved) {
    const Nodes& best = forest_.nodes_of_target(cards, target);
    std::uint32_t best_node = Forest::kNoNode;
    for_each_root(target, [&](const Nodes& nodes, std::uint32_t node) {
      if (&nodes == &best && (best_node == Forest::kNoNode || best.effort[node] < best.effort[best_node]))
        best_node = node;
    });
    append_node(best, best_node, phraser_.tree());
    phraser_.append(cards, solved);
  }

  const Job& job_;
  const Forest& forest_;
  Expander expander_;
  Phraser phraser_;
  Arena cached_;
  std::vector<SizedGroup> usable_;  // of the hand being solved

  // Of one puzzle.
  Arena scratch_;
  std::vector<Candidate> candidates_;
  Shortlist solutions_;
  std::vector<Cost> costs_;
  Avoidable avoidable_;
};

class GeneralEngine final : public Engine {
 public:
  explicit GeneralEngine(const Job& job) : job_(job), plan_(std::in_place, job) {
    job.groups.tabulate_unions();
    memory_ = std::max(job.memory - plan_->bytes() - job.groups.bytes(), job.memory / 4);
  }

  // How large a forest grows is hard to foresee. So one that outgrows the memory is given up, for one of
  // fewer hands.
  std::size_t prepare(std::span<const Group> hands) override {
    for (;; hands_at_once_ = (hands_at_once_ + 2) / 3) {
      hands_at_once_ = std::min(hands_at_once_, hands.size());
      try {
        grow_forest(hands.first(hands_at_once_), hands_at_once_ == hands.size());
        return hands_at_once_;
      } catch (const MemoryBudget::Exceeded&) {
        continue;
      }
    }
  }

  void solve(std::size_t worker, std::span<const Group> hands, SolvedHands& solved) override {
    workers_[worker].solve(hands, solved);
  }

 private:
  void grow_forest(std::span<const Group> hands, bool last) {
    workers_.clear();
    // The limits of size see to it that one hand fits.
    MemoryBudget budget(hands.size() == 1 ? std::numeric_limits<double>::infinity() : memory_);
    forest_.emplace(job_, *plan_, hands, budget);
    for (int worker = 0; worker < job_.threads; ++worker) workers_.emplace_back(job_, *forest_);
    if (job_.heavy)
      for (const Group hand : hands) check_writings(job_.rules, workers_[0].count_writings(hand));
    for (int cards = 1; is_cached(job_, cards); ++cards) {
      for (const std::span<Goal* const> wave : plan_->waves(cards)) {
        const auto cache = [&](std::size_t worker, std::size_t i) {
          if (Nodes* nodes = forest_->nodes_of(*wave[i])) workers_[worker].cache(*nodes, budget);
        };
        run_each(wave.size(), job_.threads, cache, [&](double) { job_.preparing(1); });
      }
    }
    if (last) plan_.reset();
  }

  const Job& job_;
  std::optional<Plan> plan_;
  double memory_;
  std::size_t hands_at_once_ = std::numeric_limits<std::size_t>::max();
  std::optional<Forest> forest_;
  std::deque<Worker> workers_;
};

}  // namespace

std::unique_ptr<Engine> make_general_engine(const Job& job) { return std::make_unique<GeneralEngine>(job); }

}  // namespace make24
