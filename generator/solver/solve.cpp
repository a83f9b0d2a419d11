#include "solver/solve.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <string>

#include "solver/engine.hpp"
#include "solver/size.hpp"
#include "solver/totaller.hpp"
#include "support/failure.hpp"
#include "support/workers.hpp"
#include "table/base/mix.hpp"
#include "table/layout.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/target_list.hpp"

namespace make24 {
namespace {

// In the order of the table's key, so that each row is appended. A space sorts before a minus sign and every
// digit, so the text of hands sorts as that of their cards does, one after another.
void sort_by_text(std::vector<Group>& hands, const Rules& rules, const Groups& groups) {
  std::map<std::string, int> cards;
  for (const DeckCard& card : rules.deck) cards.emplace(std::to_string(card.value), card.value);
  std::array<std::uint64_t, 2 * kMaxCardValue + 1> places{};
  for (std::uint64_t place = 0; const auto& [text, value] : cards) places[value + kMaxCardValue] = place++;

  std::vector<std::uint64_t> keys(hands.size());
  for (const Group hand : hands)
    for (const int card : groups.hand(rules.cards, hand))
      keys[hand] = keys[hand] * cards.size() + places[card + kMaxCardValue];
  std::ranges::sort(hands, {}, [&](Group hand) { return keys[hand]; });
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

// `rules` are the game's, or `narrowed` to the `only` hand. In a `dry` run the hands come in any order, and
// need not be put into words.
void solve_hands(const Rules& game, const Rules& rules, const std::optional<Hand>& only,
                 const SolveOptions& options, const std::function<void(const SolvedHands&)>& sink,
                 bool dry = false) {
  or_throw(validate(rules));
  const bool by_bitsets = suits_bitset_engine(game) && suits_bitset_engine(rules);
  const int at_once = check_size(rules, only ? 1 : count_groups(rules, rules.cards));
  Groups groups(rules, only);

  // Roughly the share of the time that the work common to all hands takes.
  const double shared = dry ? 0.4 : 0.1;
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
                dry && !(options.rate && rules.keep == Keep::all),
                may_pass_memory(rules),
                [&](double done) { report(shared * done); }};
  const std::unique_ptr<Engine> engine = by_bitsets ? make_bitset_engine(job) : make_general_engine(job);

  std::vector<Group> hands(groups.count(rules.cards));
  std::iota(hands.begin(), hands.end(), 0);
  if (!dry) sort_by_text(hands, rules, groups);

  // Puzzles that are not put into words are small, so a task can take many.
  const bool worded = !job.counting && rules.keep != Keep::none;
  const bool heavy = rules.cards == kMaxCards && rules.keep == Keep::all;
  const std::size_t puzzles_per_task = heavy ? 16 : worded ? 256 : 16384;
  const std::size_t per_task = std::clamp<std::size_t>(puzzles_per_task / job.targets.size(), 1, 256);
  std::vector<SolvedHands> slots(
      static_cast<std::size_t>(job.threads == 1 ? 1 : std::min(8 * job.threads, at_once)));
  for (std::span<const Group> rest = hands; !rest.empty();) {
    const std::span<const Group> slice = rest.first(engine->prepare(rest));
    const auto solve = [&](std::size_t worker, std::size_t task) {
      SolvedHands& solved = slots[task % slots.size()];
      const auto taken = slice.subspan(task * per_task, std::min(per_task, slice.size() - task * per_task));
      solved.clear();
      for (const Group hand : taken) solved.hands.push_back(groups.hand(rules.cards, hand));
      engine->solve(worker, taken, solved);
    };
    const auto deliver = [&](std::size_t task) {
      sink(slots[task % slots.size()]);
      const std::size_t done = hands.size() - rest.size() + std::min((task + 1) * per_task, slice.size());
      report(shared + (1 - shared) * static_cast<double>(done) / static_cast<double>(hands.size()));
    };
    run_in_order((slice.size() + per_task - 1) / per_task, job.threads, slots.size(), solve, deliver);
    rest = rest.subspan(slice.size());
  }
}

}  // namespace

void solve_all(const Rules& rules, const SolveOptions& options,
               const std::function<void(const SolvedHands&)>& sink) {
  solve_hands(rules, rules, std::nullopt, options, sink);
}

Totals solve_all(const Rules& rules, const SolveOptions& options) {
  std::optional<Totaller> totaller;  // it takes memory for each target, so it waits until the job is accepted
  std::array<std::int64_t, 3> by_level{};
  std::int64_t solutions = 0;
  const auto count = [&](const SolvedHands& solved) {
    if (!totaller) totaller.emplace(rules, list_targets(rules));
    for (std::size_t i = 0; i < solved.hands.size(); ++i)
      totaller->add(solved.hands[i], solved.fewest_cards_of(i));
    solved.count_levels(by_level);
    solutions += solved.counted;
  };
  solve_hands(rules, rules, std::nullopt, options, count, true);
  Totals totals = totaller ? totaller->totals(solutions) : Totals();
  if (rules.keep == Keep::one) totals.solutions = totals.solvable;
  totals.by_level = by_level;
  return totals;
}

void solve_chosen(const Rules& rules, std::span<const PuzzleKey> puzzles, const SolveOptions& options,
                  const std::function<void(const SolvedHands&)>& sink) {
  std::vector<SolvedHands> slots(16 * static_cast<std::size_t>(options.threads));
  const auto solve = [&](std::size_t /*worker*/, std::size_t task) {
    const auto& [hand, target] = puzzles[task];
    Rules single = narrowed(rules, hand);
    single.targets = {{target, target}};
    try {
      solve_hands(rules, single, hand, {},
                  [&](const SolvedHands& solved) { slots[task % slots.size()] = solved; });
    } catch (const Failure& failure) {
      throw Failure(to_string(hand) + " -> " + std::to_string(target) + ": " + failure.what());
    }
  };
  run_in_order(puzzles.size(), options.threads, slots.size(), solve, [&](std::size_t task) {
    sink(slots[task % slots.size()]);
    if (options.progress)
      options.progress(static_cast<double>(task + 1) / static_cast<double>(puzzles.size()));
  });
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
