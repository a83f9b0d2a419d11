#include <algorithm>
#include <deque>

#include "solver/bitset/value_sets.hpp"
#include "solver/engine.hpp"
#include "solver/phrasing.hpp"
#include "solver/shortcuts.hpp"

namespace make24 {
namespace {

class BitsetEngine final : public Engine {
 public:
  explicit BitsetEngine(const Job& job)
      : job_(job), sets_(job), highest_(static_cast<Whole>(job.targets.back())) {
    targets_.reset(highest_);
    places_.resize(highest_ + 1);
    for (std::uint32_t place = 0; place < job.targets.size(); ++place) {
      targets_.add(static_cast<Whole>(job.targets[place]));
      places_[static_cast<Whole>(job.targets[place])] = place;
    }
    for (int worker = 0; worker < job.threads; ++worker) workers_.emplace_back(job.rules);
  }

  std::size_t prepare(std::span<const Group> hands) override { return hands.size(); }

  void solve(std::size_t index, std::span<const Group> hands, SolvedHands& solved) override {
    const std::size_t targets = job_.targets.size();
    Worker& worker = workers_[index];
    solved.fewest_cards.assign(hands.size() * targets, static_cast<std::uint8_t>(job_.rules.cards));
    for (std::size_t i = 0; i < hands.size(); ++i) {
      std::uint8_t* fewest_cards = &solved.fewest_cards[i * targets];
      worker.reached.reset(highest_);
      worker.unmarked = targets_;
      if (job_.rules.use == Use::any) reach_with_fewer(hands[i], worker, fewest_cards);
      reach_with_all(hands[i], worker);
      for (const Whole target : worker.missing) fewest_cards[places_[target]] = 0;
      if (job_.counting || job_.rules.keep == Keep::none) continue;
      job_.groups.list_usable(hands[i], worker.usable);
      for (std::size_t place = 0; place < targets; ++place)
        write(job_.targets[place], fewest_cards[place], worker, solved);
    }
  }

 private:
  struct alignas(64) Worker {
    explicit Worker(const Rules& rules) : phraser(rules) {}

    NumberSet reached;
    NumberSet unmarked;  // the targets whose fewest cards are not yet known
    std::vector<Whole> missing;
    std::vector<SizedGroup> usable;
    Phraser phraser;
  };

  void reach_with_fewer(Group hand, Worker& worker, std::uint8_t* fewest_cards) const {
    const int hand_size = job_.rules.cards;
    for (int cards = 1; cards < hand_size; ++cards) {
      for (const Split& split : sets_.splits(hand_size, hand)) {
        if (split.small_cards == cards) worker.reached.add_lowered(sets_.of(cards, split.small).low, 0);
        if (split.small_cards + cards == hand_size)
          worker.reached.add_lowered(sets_.of(cards, split.large).low, 0);
      }
      worker.unmarked.take_out(worker.reached, [&](Whole target) {
        fewest_cards[places_[target]] = static_cast<std::uint8_t>(cards);
      });
    }
  }

  // Leaves the targets that are not reached in `missing`.
  void reach_with_all(Group hand, Worker& worker) const {
    const int cards = job_.rules.cards;
    NumberSet& reached = worker.reached;
    const std::vector<Split>& splits = sets_.splits(cards, hand);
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
    worker.unmarked.take_out(reached, [](Whole) {});
    worker.unmarked.for_each([&](Whole target) { missing.push_back(target); });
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
                         NumberSet& reached) {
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
      if (a + highest >= large.low.capacity())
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

  void write(int target, int cards, Worker& worker, SolvedHands& solved) const {
    solved.add_puzzle(job_.rules, target, cards);
    if (cards == 0) return;
    const auto value = static_cast<Whole>(target);
    auto part = std::lower_bound(worker.usable.begin(), worker.usable.end(), SizedGroup{cards, 0});
    while (cards < job_.rules.cards && !sets_.of(cards, part->group).low.has(value)) ++part;
    sets_.witness(cards, part->group, value, worker.phraser.tree());
    worker.phraser.append(cards, solved);
  }

  const Job& job_;
  ValueSets sets_;
  Whole highest_;
  NumberSet targets_;
  std::vector<std::uint32_t> places_;  // of each target among them
  std::deque<Worker> workers_;
};

}  // namespace

bool suits_bitset_engine(const Rules& rules) {
  constexpr double kMostBytes = 512 << 20;
  // Past this a set is mostly waste, unless most of its numbers are targets.
  const std::int64_t highest_target = std::max<std::int64_t>(100'000, 2 * rules.target_count());
  return sets_of_wholes_are_enough(rules) && rules.targets.back().last <= highest_target &&
         ValueSets::bytes_of_bits(rules) <= kMostBytes;
}

std::unique_ptr<Engine> make_bitset_engine(const Job& job) { return std::make_unique<BitsetEngine>(job); }

}  // namespace make24
