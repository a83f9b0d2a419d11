#include <algorithm>
#include <deque>

#include "solver/engine.hpp"
#include "solver/expander.hpp"
#include "solver/phrasing.hpp"
#include "solver/workers.hpp"

namespace make24 {
namespace {

// Both leave the values of the steps to `evaluate`.
int to_tree(const Writing& writing, Expression& tree) {
  if (writing.link == nullptr) return tree.number(writing.canonical.chain->value);
  const int left = to_tree(*writing.left, tree);
  return tree.step(writing.link->op, left, to_tree(*writing.right, tree));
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
      grove.solved[node] = expander_.expand(grove, node, false, cached_);
    if (job_.rules.use == Use::all) grove.steps = std::vector<Branch>();
  }

  void solve(const Forest& forest, Group hand, Totals& totals, Batch& batch) {
    usable_.clear();
    job_.groups.for_each_usable(hand, [&](int cards, Group group) { usable_.emplace_back(cards, group); });
    for (std::size_t target = 0; target < job_.targets.size(); ++target) {
      roots_.clear();
      for (const auto& [cards, group] : usable_)
        if (const Forest::Root root = forest.root(cards, group, target); root.grove != nullptr)
          roots_.push_back(root);
      const bool solvable = !roots_.empty();
      std::uint32_t stored = solvable && job_.rules.keep == Keep::one ? 1 : 0;
      if (solvable && job_.rules.keep == Keep::all) stored = find_solutions();
      totals.solvable += solvable ? 1 : 0;
      totals.solutions += stored;
      if (job_.counting) continue;
      batch.puzzles.push_back({job_.targets[target], bare_facts(job_.rules, solvable), stored});
      if (stored > 0) job_.rules.keep == Keep::all ? write_all(batch) : write_one(batch);
    }
  }

 private:
  // Leaves the best writing of each solution on the shortlist.
  std::uint32_t find_solutions() {
    scratch_.reset();
    solved_.clear();
    writings_.clear();
    for (const auto& [grove, node] : roots_) {
      solved_.push_back(expander_.expand(*grove, node, true, scratch_));
      for (std::uint32_t i = 0; i < solved_.back().count; ++i) writings_.push_back(solved_.back().first + i);
    }
    shortlist_.clear(writings_.size());
    for (std::uint32_t i = 0; i < writings_.size(); ++i)
      shortlist_.offer(writings_[i]->canonical.reduced->key(), writings_[i]->reluctance, i);
    return static_cast<std::uint32_t>(shortlist_.choices().size());
  }

  void write_all(Batch& batch) {
    Spare spare;
    costs_.clear();
    for (const Solved& solved : solved_) {
      costs_.push_back(solved.soft);

      spare.merge(solved.spare);
    }
    const Rating rating = rate(batch.hands.back(), soft_minimum(costs_));
    Batch::Entry& puzzle = batch.puzzles.back();
    puzzle.facts.solution_count = static_cast<int>(puzzle.stored);
    puzzle.facts.needs_fractions = (spare.itself & Spare::kFractions) == 0;
    puzzle.facts.needed_operators = job_.rules.operators & ~unsigned{spare.itself};
    puzzle.facts.difficulty = rating.difficulty;
    puzzle.facts.level = rating.level;

    const std::span<Shortlist::Choice> ranking = shortlist_.choices();
    std::sort(ranking.begin(), ranking.end());
    for (const Shortlist::Choice choice : ranking) {
      tree_.terms.clear();
      to_tree(*writings_[choice.item()], tree_);
      evaluate(tree_);
      phraser_.append(tree_, batch);
    }
  }

  void write_one(Batch& batch) {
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
  Arena scratch_;        // one puzzle's
  Shortlist shortlist_;  // of `writings_`
  Expression tree_;
  std::vector<std::pair<int, Group>> usable_;
  std::vector<Forest::Root> roots_;
  std::vector<Solved> solved_;
  std::vector<const Writing*> writings_;
  std::vector<Cost> costs_;
};

class GeneralEngine final : public Engine {
 public:
  explicit GeneralEngine(const Job& job) : forest_(job) {
    for (int worker = 0; worker < job.threads; ++worker) workers_.emplace_back(job);

    for (int cards = 1; is_cached(job, cards); ++cards) {
      std::vector<Grove>& groves = forest_.groves(cards);
      run_each(
          groves.size(), job.threads,
          [&](std::size_t worker, std::size_t number) { workers_[worker].cache(groves[number]); },
          [&](double) { job.preparing(1); });
    }
  }

  void solve(std::size_t worker, Group hand, Totals& totals, Batch& batch) override {
    workers_[worker].solve(forest_, hand, totals, batch);
  }

 private:
  Forest forest_;
  std::deque<Worker> workers_;
};

}  // namespace

std::unique_ptr<Engine> make_general_engine(const Job& job) { return std::make_unique<GeneralEngine>(job); }

}  // namespace make24
