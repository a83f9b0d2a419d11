#include "solver/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <string>

#include "solver/engine.hpp"
#include "solver/size.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"
#include "table/base/mix.hpp"
#include "table/layout.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

std::vector<int> list_targets(const Rules& rules) {
  std::vector<int> targets;
  for (const TargetRange& range : rules.targets)
    for (int target = range.first; target <= range.last; ++target) targets.push_back(target);
  return targets;
}

// In the order of the table's key, so that each row is appended. A space sorts before a minus sign and every
// digit, so the text of hands sorts as that of their cards does, one after another.
std::vector<Group> hands_by_text(const Rules& rules, const Groups& groups) {
  std::map<std::string, int> cards;
  for (const DeckCard& card : rules.deck) cards.emplace(std::to_string(card.value), card.value);
  std::array<std::uint64_t, 2 * kMaxCardValue + 1> places{};
  for (std::uint64_t place = 0; const auto& [text, value] : cards) places[value + kMaxCardValue] = place++;

  std::vector<std::pair<std::uint64_t, Group>> keyed(groups.count(rules.cards));
  for (Group group = 0; group < keyed.size(); ++group) {
    std::uint64_t key = 0;
    for (const int card : groups.hand(rules.cards, group))
      key = key * cards.size() + places[card + kMaxCardValue];
    keyed[group] = {key, group};
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<Group> order;
  order.reserve(keyed.size());
  for (const auto& [key, group] : keyed) order.push_back(group);
  return order;
}

// Adds up the totals but for `solutions`.
class Totaller {
 public:
  explicit Totaller(const Job& job) : job_(job) {
    if (!job.rules.target_card) return;
    for (const int target : job.targets) {
      copies_.push_back(job.rules.copies_of(target));
      all_copies_ += copies_.back();
      if (copies_.back() > 0 && job.rules.draw == Draw::deck) depletes_[target + kMaxCardValue] = true;
    }
  }

  void add(const SolvedHands& solved, Totals& totals) const {
    const Rules& rules = job_.rules;
    for (std::size_t i = 0; i < solved.hands.size(); ++i) {
      const Hand& hand = solved.hands[i];
      const auto marks = solved.fewest_cards_of(i);
      const std::int64_t unsolvable = std::count(marks.begin(), marks.end(), 0);
      const std::int64_t ways = deals(rules, hand);
      const std::int64_t all = ways * (rules.target_card ? targets_left(hand) : std::ssize(marks));
      totals.solvable += std::ssize(marks) - unsolvable;
      totals.deals += all;
      totals.solvable_deals += all - (rules.target_card ? 0 : ways * unsolvable);
      if (!rules.target_card || unsolvable == 0) continue;
      for (std::size_t place = 0; place < marks.size(); ++place)
        if (marks[place] == 0 && copies_[place] > 0)
          totals.solvable_deals -= ways * target_draws(rules, hand, job_.targets[place]);
    }
    for (const SolvedHands::Entry& puzzle : solved.puzzles)
      if (puzzle.facts.level) ++totals.by_level[static_cast<std::size_t>(*puzzle.facts.level)];
  }

 private:
  // The cards that can be drawn as the target after this hand.
  std::int64_t targets_left(const Hand& hand) const {
    return all_copies_ -
           std::count_if(hand.begin(), hand.end(), [&](int card) { return depletes_[card + kMaxCardValue]; });
  }

  const Job& job_;
  // These are for `target-card = yes`.
  std::vector<int> copies_;  // of each target in the deck
  std::int64_t all_copies_ = 0;
  std::array<bool, 2 * kMaxCardValue + 1> depletes_{};  // holding this card leaves one target card fewer
};

Totals sum(const Totals& a, const Totals& b) {
  Totals both{a.hands + b.hands,         a.puzzles + b.puzzles, a.solvable + b.solvable,
              a.solutions + b.solutions, a.deals + b.deals,     a.solvable_deals + b.solvable_deals};
  std::ranges::transform(a.by_level, b.by_level, both.by_level.begin(), std::plus());
  return both;
}

// The rules with a deck of just this hand.
Rules narrowed(Rules rules, const Hand& hand) {
  rules.cards = static_cast<int>(hand.size());
  rules.draw = Draw::deck;
  rules.target_card = false;
  rules.deck.clear();
  for (const int card : hand.sorted()) {
    if (rules.deck.empty() || rules.deck.back().value != card) rules.deck.push_back({card, 0});
    ++rules.deck.back().copies;
  }
  return rules;
}

// `rules` are the game's, or `narrowed` to the `only` hand.
Totals solve_hands(const Rules& game, const Rules& rules, const std::optional<Hand>& only,
                   const SolveOptions& options, const std::function<void(const SolvedHands&)>& sink) {
  or_throw(validate(rules));
  const bool by_bitsets = suits_bitset_engine(game) && suits_bitset_engine(rules);
  const int at_once = check_size(rules, only ? 1 : count_groups(rules, rules.cards));
  Groups groups(rules, only);

  // Roughly the share of the time that the work common to all hands takes.
  const double shared = sink ? 0.1 : 0.4;
  double reported = 0;
  const auto report = [&](double done) {
    if (options.progress) options.progress(reported = std::max(reported, done));
  };
  const Job job{rules,
                has_signs(rules) ? rules : game,
                groups,
                list_targets(rules),
                std::clamp(options.threads, 1, at_once),
                options.memory,
                !sink && !(options.rate && rules.keep == Keep::all),
                may_pass_memory(rules),
                [&](double done) { report(shared * done); }};
  const std::unique_ptr<Engine> engine = by_bitsets ? make_bitset_engine(job) : make_general_engine(job);

  std::vector<Group> hands(groups.count(rules.cards));
  std::iota(hands.begin(), hands.end(), 0);
  if (sink) hands = hands_by_text(rules, groups);

  struct alignas(64) Slot {
    Totals totals;
    SolvedHands solved;
  };
  // Puzzles that are not put into words are small, so a task can take many.
  const bool worded = !job.counting && rules.keep != Keep::none;
  const bool heavy = rules.cards == kMaxCards && rules.keep == Keep::all;
  const std::size_t per_task = std::clamp<std::size_t>((heavy    ? 16
                                                        : worded ? 256
                                                                 : 16384) /
                                                           job.targets.size(),
                                                       1, 256);
  std::vector<Slot> slots(
      static_cast<std::size_t>(job.threads == 1 ? 1 : std::min(8 * job.threads, at_once)));
  const Totaller totaller(job);
  for (std::span<const Group> rest = hands; !rest.empty();) {
    const std::span<const Group> slice = rest.first(engine->prepare(rest));
    const auto solve = [&](std::size_t worker, std::size_t task) {
      auto& [totals, solved] = slots[task % slots.size()];
      const auto taken = slice.subspan(task * per_task, std::min(per_task, slice.size() - task * per_task));
      solved.clear();
      for (const Group hand : taken) solved.hands.push_back(groups.hand(rules.cards, hand));
      totals.solutions += engine->solve(worker, taken, solved);
      totaller.add(solved, totals);
    };
    const auto deliver = [&](std::size_t task) {
      if (sink) sink(slots[task % slots.size()].solved);
      const std::size_t done = hands.size() - rest.size() + std::min((task + 1) * per_task, slice.size());
      report(shared + (1 - shared) * static_cast<double>(done) / static_cast<double>(hands.size()));
    };
    run_in_order((slice.size() + per_task - 1) / per_task, job.threads, slots.size(), solve, deliver);
    rest = rest.subspan(slice.size());
  }

  Totals totals{std::ssize(hands), std::ssize(hands) * std::ssize(job.targets)};
  for (const Slot& slot : slots) totals = sum(totals, slot.totals);
  if (rules.keep != Keep::all) totals.solutions = rules.keep == Keep::one ? totals.solvable : 0;
  return totals;
}

}  // namespace

Totals solve_all(const Rules& rules, const SolveOptions& options,
                 const std::function<void(const SolvedHands&)>& sink) {
  return solve_hands(rules, rules, std::nullopt, options, sink);
}

void solve_sample(const Rules& rules, std::size_t count,
                  const std::function<void(const SolvedHands&)>& sink) {
  const Groups groups(rules);
  const std::size_t hands = groups.count(rules.cards);
  for (std::size_t i = 0; i < count; ++i) {
    // One from each stretch, but not at the same place in each, since neighbouring hands follow a pattern.
    const Hand hand = groups.hand(rules.cards, static_cast<Group>((i * hands + mix(i + 1) % hands) / count));
    solve_hands(rules, narrowed(rules, hand), hand, {}, sink);
  }
}

Puzzle solve_live(const Rules& rules, const Hand& hand, int target) {
  if (hand.size() < kMinCards) throw Failure("a hand needs at least " + std::to_string(kMinCards) + " cards");
  Rules single = narrowed(rules, hand);
  or_throw(set_rule(single, "target", std::to_string(target)));
  Puzzle puzzle;
  puzzle.hand = arrange(rules, hand);
  puzzle.target = target;
  solve_hands(rules, single, puzzle.hand, {}, [&](const SolvedHands& solved) {
    static_cast<PuzzleFacts&>(puzzle) = solved.puzzles.empty()
                                            ? unrated_facts(rules, solved.fewest_cards.front())
                                            : solved.puzzles.front().facts;
    for (const SolvedHands::Solution& solution : solved.solutions)
      puzzle.solutions.emplace_back(solved.expression(solution));
  });
  return puzzle;
}

}  // namespace make24
