// What is found by searching: a game over rules alone, and the answers that no table holds.
#include <algorithm>

#include "play/expression/print.hpp"
#include "play/expression/search.hpp"
#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_file.hpp"
#include "table/rules/rule_table.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostLiveHands = 200'000;
constexpr std::int64_t kMostLivePuzzlesScanned = 200'000;

// Whether a search takes the hand and the target.
Status admit_any(const Rules& rules, const Hand& hand, int target, Language language) {
  if (hand.size() < kMinCards) {
    return outside_rules(
        say(messages::kTooFewCards, language, {std::to_string(kMinCards), std::to_string(kMaxLiveCards)}));
  }
  if (target < -kMaxTarget || target > kMaxTarget)
    return outside_rules(say(messages::kTargetTooFar, language, {std::to_string(target)}));
  const int least = std::min(target, *std::min_element(hand.begin(), hand.end()));
  if (least >= 0 || rules.negatives) return Done{};
  return outside_rules(say(messages::kCannotComeUp, language, {std::to_string(least)}) +
                       cite(rules, "negatives"));
}

// Gives the puzzle one solution with the fewest cards, if it has any.
Status search_solution(const Rules& rules, Puzzle& puzzle) {
  const auto found = search::easiest_route(rules, as_cards(rules, puzzle.hand), puzzle.target);
  if (!found) return found.error();
  if (const std::optional<search::Route>& route = *found) {
    puzzle.solvable = true;
    puzzle.solutions = {to_string(route->expression, rules)};
    puzzle.fewest_cards = route->pieces;
  }
  return Done{};
}

// Extends the cards to every hand that starts with them. False when there are too many.
bool add_hands(const Rules& rules, const std::vector<DeckCard>& deck, std::vector<int>& cards,
               std::vector<PuzzleKey>& hands) {
  if (std::ssize(cards) == rules.cards) {
    hands.push_back({*Hand::in_order(cards)});
    return hands.size() <= kMostLiveHands;
  }
  for (const DeckCard& card : deck) {
    if (rules.order == Order::any && !cards.empty() && card.value < cards.back()) continue;
    if (std::count(cards.begin(), cards.end(), card.value) == copies_in_hand(rules, card)) continue;
    cards.push_back(card.value);
    if (!add_hands(rules, deck, cards, hands)) return false;
    cards.pop_back();
  }
  return true;
}

class LiveGame final : public Game::Source {
 public:
  explicit LiveGame(Rules rules) : rules_(std::move(rules)) {}

  const Rules& rules() const override { return rules_; }
  const Table* table() const override { return nullptr; }
  Status admit(const Hand& hand, int target, Language language) const override {
    return admit_any(rules_, hand, target, language);
  }

  Result<Puzzle> lookup(const Hand& hand, int target, bool with_solutions) const override {
    if (const Status status = admit(hand, target, Language::en); !status) return status.error();
    Puzzle puzzle{{}, arrange(rules_, hand), target, {}};
    const Status status =
        with_solutions
            ? search_solution(rules_, puzzle)
            : assign(puzzle.solvable, search::can_reach(rules_, as_cards(rules_, puzzle.hand), target));
    if (!status) return status.error();
    if (!puzzle.solvable) puzzle.solution_count = 0;
    return puzzle;
  }

  Result<std::vector<PuzzleKey>> rows() const override {
    std::vector<DeckCard> deck = rules_.deck;
    std::sort(deck.begin(), deck.end(), [](const DeckCard& a, const DeckCard& b) {
      return std::to_string(a.value) < std::to_string(b.value);
    });
    std::vector<int> cards;
    std::vector<PuzzleKey> hands;
    if (!add_hands(rules_, deck, cards, hands)) return too_many();
    return hands;
  }

  Status scan(std::optional<TargetRange> targets, bool with_solutions,
              const std::function<bool(const Puzzle&)>& visit) const override {
    const auto all = rows();
    if (!all) return all.error();
    Rules chosen = rules_;
    if (targets) chosen.targets = {*targets};
    if (std::ssize(*all) * chosen.target_count() > kMostLivePuzzlesScanned) return too_many();
    for (const PuzzleKey& row : *all) {
      for (const TargetRange& range : chosen.targets) {
        for (int next = range.first; next <= range.last; ++next) {
          const Result<Puzzle> puzzle = lookup(row.hand, next, with_solutions);
          if (!puzzle) return puzzle.error();
          if (!visit(*puzzle)) return Done{};
        }
      }
    }
    return Done{};
  }

 private:
  static Error too_many() {
    return too_large("these rules have too many puzzles to go through without a table");
  }

  Rules rules_;
};

}  // namespace

Result<Game> Game::from_rules(const Rules& rules) {
  if (const Status status = validate(rules); !status) return status.error();
  return Game(std::make_shared<LiveGame>(rules));
}

Result<Game> Game::from_preset(std::string_view name, std::string_view changes) {
  Result<Rules> preset = preset_rules(name);
  if (!preset) return preset.error();
  SourcedRules changed{*std::move(preset), {}};
  if (const Status status = changed.read(changes, ""); !status) return status.error();
  return from_rules(changed.rules);
}

Result<Puzzle> Game::solve(const Hand& hand, int target) const {
  Result<Puzzle> puzzle = lookup(hand, target);
  if (puzzle && puzzle->solvable && puzzle->solutions.empty())
    if (const Status status = search_solution(rules(), *puzzle); !status) return status.error();
  return puzzle;
}

Result<std::optional<Nearest>> Game::nearest(const Hand& hand, int target) const {
  if (table() != nullptr) {
    const Result<Puzzle> puzzle = lookup(hand, target);
    if (!puzzle) return puzzle.error();
    if (!puzzle->solutions.empty() && rules().use == Use::all)
      return std::optional(Nearest{target, 0, puzzle->solutions.front()});
  }
  if (const Status status = admit(hand, target); !status) return status.error();
  return search::nearest(rules(), as_cards(rules(), arrange(rules(), hand)), target);
}

Result<std::vector<int>> Game::reachable_targets(const Hand& hand, int first, int last) const {
  if (const Status status = admit_any(rules(), hand, 0, Language::en); !status) return status.error();
  if (first > last) return bad_input("the range of targets runs backwards");
  const auto wholes = search::wholes_within(rules(), as_cards(rules(), hand), first, last);
  if (!wholes) return wholes.error();
  std::vector<int> targets;
  for (const auto& [target, cards] : *wholes) targets.push_back(target);
  return targets;
}

}  // namespace make24
