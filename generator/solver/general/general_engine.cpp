#include <algorithm>
#include <deque>

#include "solver/engine.hpp"
#include "solver/general/expander.hpp"
#include "solver/phrasing.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

// Both leave the values of the steps to `evaluate`.
int to_tree(const Pair& top, Expression& tree) {
  if (top.link == nullptr) return tree.number(top.left->canonical.chain->value);
  const int left = to_tree(top.left->top, tree);
  return tree.step(top.link->op, left, to_tree(top.right->top, tree));
}

// Under `keep = one`, where a node has only its best step.
int to_tree(const Grove& grove, std::uint32_t node, Expression& tree) {
  if (grove.cards == 1) return tree.number(grove.value);
  const Branch& step = grove.steps[node];
  const auto [left_grove, right_grove] = grove.operands[step.link];
  const int left = to_tree(*left_grove, step.left, tree);
  return tree.step(grove.links[step.link].op, left, to_tree(*right_grove, step.right, tree));
}

class Worker {
 public:
  explicit Worker(const Job& job) : job_(job), expander_(job), phraser_(job.rules) {}

  void cache(Grove& grove) {
    for (std::uint32_t node = 0; node < grove.groups.size(); ++node)
      grove.solved[node] = expander_.expand(grove, node, cached_);
    if (job_.rules.use == Use::all) grove.steps = std::vector<Branch>();
  }

  // One target at a time, so that each grove is read in order.
  void count(const Forest& forest, std::span<const Group> hands, Totals& totals, SolvedHands& batch) {
    const std::size_t targets = job_.targets.size();
    batch.fewest_cards.resize(hands.size() * targets);
    for (std::size_t target = 0; target < targets; ++target) {
      for (std::size_t i = 0; i < hands.size(); ++i) {
        solve(forest, hands[i], target, totals);
        batch.fewest_cards[i * targets + target] = fewest_cards();
      }
    }
  }

  std::uint8_t fewest_cards() const {
    int fewest = roots_.empty() ? 0 : kMaxCards;
    for (const Forest::Root root : roots_) fewest = std::min(fewest, root.grove->cards);
    return static_cast<std::uint8_t>(fewest);
  }

  void write(const Forest& forest, Group hand, const Hand& cards, Totals& totals, SolvedHands& batch) {
    for (std::size_t target = 0; target < job_.targets.size(); ++target) {
      const std::uint32_t stored = solve(forest, hand, target, totals);
      batch.fewest_cards.push_back(fewest_cards());
      batch.puzzles.push_back({job_.targets[target], bare_facts(job_.rules, !roots_.empty()), stored});
      if (stored > 0) job_.rules.keep == Keep::all ? write_all(cards, batch) : write_one(batch);
    }
  }

 private:
  // Finds `roots_` and, under `keep = all`, `solutions_`. Gives the number of solutions to store.
  std::uint32_t solve(const Forest& forest, Group hand, std::size_t target, Totals& totals) {
    roots_.clear();
    job_.groups.for_each_usable(hand, [&](int cards, Group group) {
      if (const Forest::Root root = forest.root(cards, group, target); root.grove != nullptr)
        roots_.push_back(root);
    });
    if (roots_.empty()) return 0;
    std::uint32_t stored = job_.rules.keep == Keep::one ? 1 : 0;
    if (job_.rules.keep == Keep::all) {
      find_solutions();
      stored = static_cast<std::uint32_t>(solutions_.size());
    }
    ++totals.solvable;
    totals.solutions += stored;
    return stored;
  }

  void find_solutions() {
    scratch_.reset();
    solved_.clear();
    endings_.clear();
    for (const auto& [grove, node] : roots_)
      solved_.push_back(expander_.finish(*grove, node, scratch_, endings_));
    solutions_ = shortlist_.choose(endings_.size(), [&](auto offer) {
      for (const Ending& ending : endings_) offer(ending.key, ending.reluctance);
    });
  }

  void write_all(const Hand& hand, SolvedHands& batch) {
    Spare spare;
    costs_.clear();
    for (const Solved& solved : solved_) {
      costs_.push_back(solved.soft);
      spare.merge(solved.spare);
    }
    const Rating rating = rate(hand, soft_minimum(costs_));
    SolvedHands::Entry& puzzle = batch.puzzles.back();
    puzzle.facts.solution_count = static_cast<int>(puzzle.stored);
    puzzle.facts.needs_fractions = (spare.itself & Spare::kFractions) == 0;
    puzzle.facts.needed_operators = job_.rules.operators & ~unsigned{spare.itself};
    puzzle.facts.difficulty = rating.difficulty;
    puzzle.facts.level = rating.level;

    std::sort(solutions_.begin(), solutions_.end());
    for (const Shortlist::Choice choice : solutions_) {
      tree_.terms.clear();
      to_tree(endings_[choice.item()].top, tree_);
      evaluate(tree_);
      phraser_.append(tree_, batch);
    }
  }

  void write_one(SolvedHands& batch) {
    const auto order = [](Forest::Root root) {
      return std::pair(root.grove->cards, root.grove->reluctance[root.node]);
    };
    const Forest::Root best =
        *std::min_element(roots_.begin(), roots_.end(), [&](auto a, auto b) { return order(a) < order(b); });
    tree_.terms.clear();
    to_tree(*best.grove, best.node, tree_);
    evaluate(tree_);
    phraser_.append(tree_, batch);
  }

  const Job& job_;
  Expander expander_;
  Phraser phraser_;
  Arena cached_;
  Arena scratch_;  // one puzzle's
  Shortlist shortlist_;
  Expression tree_;
  std::vector<Forest::Root> roots_;
  std::vector<Solved> solved_;
  std::vector<Ending> endings_;
  std::span<Shortlist::Choice> solutions_;  // the best of `endings_` for each
  std::vector<Cost> costs_;
};

class GeneralEngine final : public Engine {
 public:
  explicit GeneralEngine(const Job& job) : counting_(job.counting), forest_(job) {
    for (int worker = 0; worker < job.threads; ++worker) workers_.emplace_back(job);

    for (int cards = 1; is_cached(job, cards); ++cards) {
      std::vector<Grove>& groves = forest_.groves(cards);
      run_each(
          groves.size(), job.threads,
          [&](std::size_t worker, std::size_t number) { workers_[worker].cache(groves[number]); },
          [&](double) { job.preparing(1); });
    }
  }

  void solve(std::size_t worker, std::span<const Group> hands, Totals& totals, SolvedHands& batch) override {
    if (counting_) return workers_[worker].count(forest_, hands, totals, batch);
    for (std::size_t i = 0; i < hands.size(); ++i)
      workers_[worker].write(forest_, hands[i], batch.hands[i], totals, batch);
  }

 private:
  bool counting_;
  Forest forest_;
  std::deque<Worker> workers_;
};

}  // namespace

std::unique_ptr<Engine> make_general_engine(const Job& job) { return std::make_unique<GeneralEngine>(job); }

}  // namespace make24
