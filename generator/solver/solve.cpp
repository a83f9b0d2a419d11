#include "solver/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "solver/engine.hpp"
#include "solver/size.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"

namespace make24 {
namespace {

std::vector<int> list_targets(const Rules& rules) {
  std::vector<int> targets;
  for (const TargetRange& range : rules.targets)
    for (int target = range.first; target <= range.last; ++target) targets.push_back(target);
  return targets;
}

// In the order of the table's key, so that each row is appended. A space sorts before every digit, so the
// text of hands sorts as that of their cards does, one after another.
std::vector<Group> hands_by_text(const Rules& rules, const Groups& groups) {
  std::map<std::string, int> cards;
  for (const DeckCard& card : rules.deck) cards.emplace(std::to_string(card.value), card.value);
  std::array<std::uint64_t, kMaxCardValue + 1> places{};
  for (std::uint64_t place = 0; const auto& [text, value] : cards) places[value] = place++;

  std::vector<std::pair<std::uint64_t, Group>> keyed(groups.count(rules.cards));
  for (Group group = 0; group < keyed.size(); ++group) {
    std::uint64_t key = 0;
    for (const int card : groups.hand(rules.cards, group)) key = key * cards.size() + places[card];
    keyed[group] = {key, group};
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<Group> order;
  order.reserve(keyed.size());
  for (const auto& [key, group] : keyed) order.push_back(group);
  return order;
}

void clear(SolvedHands& batch) {
  batch.hands.clear();
  batch.fewest_cards.clear();
  batch.puzzles.clear();
  batch.solutions.clear();
  batch.text.clear();
}

}  // namespace

Totals solve_all(const Rules& rules, const SolveOptions& options,
                 const std::function<void(const SolvedHands&)>& sink) {
  if (!sink && options.rate) return solve_all(rules, options, [](const SolvedHands&) {});
  or_throw(validate(rules));
  check_size(rules);
  const bool by_bitsets = suits_bitset_engine(rules);
  Groups groups(rules);
  if (by_bitsets || rules.use == Use::any) groups.list_splits();

  // Roughly the share of the time that the work common to all hands takes.
  const double shared = sink ? 0.1 : 0.4;
  const auto report = [&](double done) {
    if (options.progress) options.progress(done);
  };
  const Job job{rules, groups, list_targets(rules), std::max(options.threads, 1), !sink, [&](double done) {
                  report(shared * done);
                }};
  const std::unique_ptr<Engine> engine = by_bitsets ? make_bitset_engine(job) : make_general_engine(job);

  std::vector<Group> hands(groups.count(rules.cards));
  std::iota(hands.begin(), hands.end(), 0);
  if (sink) hands = hands_by_text(rules, groups);

  struct alignas(64) Slot {
    Totals totals;
    SolvedHands batch;
  };
  // Counting fills no batch, so it can take many hands at a time.
  const std::size_t puzzles_per_task = rules.cards == kMaxCards ? 16 : (sink ? 256 : 16384);
  const std::size_t per_task = std::clamp<std::size_t>(puzzles_per_task / job.targets.size(), 1, 256);
  const std::size_t tasks = (hands.size() + per_task - 1) / per_task;
  std::vector<Slot> slots(job.threads == 1 ? 1 : 8 * static_cast<std::size_t>(job.threads));
  run_in_order(
      tasks, job.threads, slots.size(),
      [&](std::size_t worker, std::size_t task) {
        Slot& slot = slots[task % slots.size()];
        clear(slot.batch);
        const std::size_t first = task * per_task;
        const auto taken = std::span(hands).subspan(first, std::min(per_task, hands.size() - first));
        for (const Group hand : taken) slot.batch.hands.push_back(groups.hand(rules.cards, hand));
        engine->solve(worker, taken, slot.totals, slot.batch);
        for (std::size_t i = 0; i < taken.size(); ++i) {
          const auto fewest = slot.batch.fewest_cards_of(i);
          const std::int64_t ways = deals(rules, slot.batch.hands[i]);
          slot.totals.deals += ways * std::ssize(fewest);
          slot.totals.solvable_deals +=
              ways * (std::ssize(fewest) - std::count(fewest.begin(), fewest.end(), 0));
        }
        for (const SolvedHands::Entry& puzzle : slot.batch.puzzles)
          if (puzzle.facts.level) ++slot.totals.by_level[static_cast<std::size_t>(*puzzle.facts.level)];
      },
      [&](std::size_t task) {
        if (sink) sink(slots[task % slots.size()].batch);
        report(shared + (1 - shared) * static_cast<double>(task + 1) / static_cast<double>(tasks));
      });

  Totals totals{std::ssize(hands), std::ssize(hands) * std::ssize(job.targets), 0, 0};
  for (const Slot& slot : slots) {
    totals.solvable += slot.totals.solvable;
    totals.solutions += slot.totals.solutions;
    totals.deals += slot.totals.deals;
    totals.solvable_deals += slot.totals.solvable_deals;
    for (std::size_t level = 0; level < totals.by_level.size(); ++level)
      totals.by_level[level] += slot.totals.by_level[level];
  }
  return totals;
}

Puzzle solve_live(const Rules& rules, const Hand& hand, int target) {
  if (hand.size() < kMinCards) throw Failure("a hand needs at least " + std::to_string(kMinCards) + " cards");
  Rules single = rules;
  or_throw(set_rule(single, "target", std::to_string(target)));
  single.cards = static_cast<int>(hand.size());
  single.deck.clear();
  for (const int card : hand) {
    if (single.deck.empty() || single.deck.back().value != card) single.deck.push_back({card, 0});
    ++single.deck.back().copies;
  }
  Puzzle puzzle;
  puzzle.hand = hand;
  puzzle.target = target;
  solve_all(single, {}, [&](const SolvedHands& batch) {
    static_cast<PuzzleFacts&>(puzzle) = batch.puzzles.front().facts;
    for (const SolvedHands::Solution& solution : batch.solutions)
      puzzle.solutions.emplace_back(batch.expression(solution));
  });
  return puzzle;
}

}  // namespace make24
