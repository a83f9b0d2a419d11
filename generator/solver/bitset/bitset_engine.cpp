#include <algorithm>
#include <deque>

#include "solver/bitset/value_sets.hpp"
#include "solver/engine.hpp"
#include "solver/phrasing.hpp"
#include "solver/size.hpp"

namespace make24 {
namespace {

class BitsetEngine final : public Engine {
 public:
  explicit BitsetEngine(const Job& job)
      : job_(job),
        sets_(job),
        lowest_(static_cast<Whole>(job.targets.front())),
        highest_(static_cast<Whole>(job.targets.back())) {
    targets_.reset(highest_);
    for (const int target : job.targets) targets_.add(static_cast<Whole>(target));
    for (int worker = 0; worker < job.threads; ++worker) workers_.emplace_back(job.rules);
  }

  void solve(std::size_t index, std::span<const Group> hands, Totals& totals, SolvedHands& batch) override {
    for (const Group hand : hands) solve_hand(hand, workers_[index], totals, batch);
  }

 private:
  struct alignas(64) Worker {
    explicit Worker(const Rules& rules) : phraser(rules) {}

    Bits reached;
    std::vector<Whole> missing;
    std::vector<std::pair<int, Group>> usable;
    Expression tree;
    Phraser phraser;
  };

  void solve_hand(Group hand, Worker& worker, Totals& totals, SolvedHands& batch) {
    reach(hand, worker);
    const bool stores = job_.rules.keep == Keep::one;
    const std::int64_t solvable = targets_.count_shared(worker.reached);
    totals.solvable += solvable;
    totals.solutions += stores ? solvable : 0;
    std::sort(worker.usable.begin(), worker.usable.end());
    for (const int target : job_.targets) {
      auto part = worker.usable.begin();
      while (part->first < job_.rules.cards &&
             !sets_.of(part->first, part->second).low.has(static_cast<Whole>(target)))
        ++part;
      batch.fewest_cards.push_back(
          static_cast<std::uint8_t>(worker.reached.has(static_cast<Whole>(target)) ? part->first : 0));
    }
    if (job_.counting) return;
    for (const int target : job_.targets) {
      const bool reached = worker.reached.has(static_cast<Whole>(target));
      batch.puzzles.push_back({target, bare_facts(job_.rules, reached), reached && stores ? 1U : 0U});
      if (reached && stores) write_witness(static_cast<Whole>(target), worker, batch);
    }
  }

  void reach(Group hand, Worker& worker) const {
    const int cards = job_.rules.cards;
    Bits& reached = worker.reached;
    reached.reset(highest_);
    worker.usable.clear();
    job_.groups.for_each_usable(hand, [&](int size, Group group) {
      worker.usable.emplace_back(size, group);
      if (size < cards) reached.add_lowered(sets_.of(size, group).low, 0);
    });
    const auto splits = job_.groups.splits(cards, hand);
    for (const Split& split : splits) {
      const ValueSet& small = sets_.of(split.small_cards, split.small);
      const ValueSet& large = sets_.of(cards - split.small_cards, split.large);
      for (const Whole a : small.terms) {
        reached.add_raised(large.low, a);
        reached.add_lowered(large.low, a);
      }
    }
    // From here on, only the targets that are still missing are tried, and there are usually few.
    std::vector<Whole>& missing = worker.missing;
    missing.clear();
    targets_.for_each_not_in(reached, [&](Whole target) { missing.push_back(target); });
    for (auto split = splits.begin(); split != splits.end() && !missing.empty(); ++split) {
      const ValueSet& small = sets_.of(split->small_cards, split->small);
      const ValueSet& large = sets_.of(cards - split->small_cards, split->large);
      if (split->small_cards == 1) {
        for (const Whole target : missing)
          if (last_card_reaches(small.values[0], large, target)) reached.add(target);
      } else {
        join_lists(small, large, missing, reached);
      }
      std::erase_if(missing, [&](Whole target) { return reached.has(target); });
    }
  }

  // The steps that the shifts leave out.
  static void join_lists(const ValueSet& small, const ValueSet& large, const std::vector<Whole>& missing,
                         Bits& reached) {
    const Whole lowest = missing.front();
    const Whole highest = missing.back();
    const auto between = [&](Whole low, Whole high, auto visit) {
      if (low > large.values.back()) return;
      for (auto b = std::lower_bound(large.values.begin(), large.values.end(), low);
           b != large.values.end() && *b <= high; ++b)
        visit(*b);
    };
    for (const Whole a : small.terms) {
      if (a >= lowest) between(a - std::min(a, highest), a - lowest, [&](Whole b) { reached.add(a - b); });
      if (a + highest >= large.low.room())
        between(a + lowest, a + highest, [&](Whole b) { reached.add(b - a); });
    }
    for (const Whole a : small.factors) {
      if (a == 0) {
        reached.add(0);
        continue;
      }
      for (auto b = large.values.begin(); b != large.values.end() && a * *b <= highest; ++b)
        reached.add(a * *b);
      between(a * lowest, a * highest, [&](Whole b) {
        if (b % a == 0) reached.add(b / a);
      });
    }
    for (auto a = small.values.rbegin(); a != small.values.rend() && *a >= lowest; ++a) {
      for (auto b = large.values.begin(); b != large.values.end() && *b <= *a / std::max<Whole>(lowest, 1);
           ++b)
        if (*b != 0 && *a % *b == 0) reached.add(*a / *b);
    }
  }

  static bool last_card_reaches(Whole card, const ValueSet& rest, Whole target) {
    if (card == 0) return target == 0;
    if (rest.low.has(target * card) || (target % card == 0 && rest.low.has(target / card))) return true;
    return card >= target && (rest.low.has(card - target) ||
                              (target != 0 && card % target == 0 && rest.low.has(card / target)));
  }

  void write_witness(Whole target, Worker& worker, SolvedHands& batch) const {
    // Fewest cards first; the whole hand comes last.
    auto part = worker.usable.begin();
    while (part->first < job_.rules.cards && !sets_.of(part->first, part->second).low.has(target)) ++part;
    worker.tree.terms.clear();
    sets_.witness(part->first, part->second, target, worker.tree);
    worker.phraser.append(worker.tree, batch);
  }

  const Job& job_;
  ValueSets sets_;
  Whole lowest_;
  Whole highest_;
  Bits targets_;
  std::deque<Worker> workers_;
};

}  // namespace

bool suits_bitset_engine(const Rules& rules) {
  constexpr double kMostBits = 8.0 * (512 << 20);
  constexpr int kHighestTarget = 100'000;
  return rules.keep != Keep::all && !rules.fractions && rules.operators == kFourOperators &&
         rules.targets.back().last <= kHighestTarget &&
         count_groups(rules, rules.cards - 1) * static_cast<double>(ValueSets::largest_needed(rules)) <=
             kMostBits;
}

std::unique_ptr<Engine> make_bitset_engine(const Job& job) { return std::make_unique<BitsetEngine>(job); }

}  // namespace make24
