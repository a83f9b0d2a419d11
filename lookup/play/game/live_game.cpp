// A game over rules alone.
#include <algorithm>

#include "make24/hint.hpp"
#include "play/game/source.hpp"
#include "table/base/errors.hpp"
#include "table/rules/deck.hpp"
#include "table/rules/rule_file.hpp"
#include "table/rules/rule_values.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostLiveHands = 200'000;
constexpr std::int64_t kMostLivePuzzlesScanned = 200'000;

// Extends the cards to every hand that starts with them. False when there are too many.
bool add_hands(const Rules& rules, const std::vector<DeckCard>& deck, std::vector<int>& cards,
               std::vector<Hand>& hands) {
  if (std::ssize(cards) == rules.cards) {
    hands.push_back(*Hand::in_order(cards));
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

  Result<Puzzle> lookup(const Hand& hand, int target) const override {
    Puzzle puzzle;
    puzzle.hand = arrange(rules_, hand);
    puzzle.target = target;
    Status status = admit(hand, target, Language::en);
    if (status) status = search_solution(rules_, puzzle);
    if (!status) return status.error();
    return puzzle;
  }

  Result<bool> is_solvable(const Hand& hand, int target) const override {
    return reachable(rules_, std::vector<Fraction>(hand.begin(), hand.end()), target);
  }

  Result<std::vector<Hand>> hands() const override {
    std::vector<DeckCard> deck = rules_.deck;
    std::sort(deck.begin(), deck.end(), [](const DeckCard& a, const DeckCard& b) {
      return std::to_string(a.value) < std::to_string(b.value);
    });
    std::vector<int> cards;
    std::vector<Hand> hands;
    if (!add_hands(rules_, deck, cards, hands)) return too_many();
    return hands;
  }

  Status scan(std::optional<TargetRange> targets, bool with_solutions,
              const std::function<bool(const Puzzle&)>& visit) const override {
    const auto all = hands();
    if (!all) return all.error();
    Rules chosen = rules_;
    if (targets) chosen.targets = {*targets};
    if (std::ssize(*all) * chosen.target_count() > kMostLivePuzzlesScanned) return too_many();
    for (const Hand& hand : *all) {
      for (const TargetRange& range : chosen.targets) {
        for (int next = range.first; next <= range.last; ++next) {
          const Result<Puzzle> puzzle = with_solutions ? lookup(hand, next) : solvability(hand, next);
          if (!puzzle) return puzzle.error();
          if (!visit(*puzzle)) return Done{};
        }
      }
    }
    return Done{};
  }

 private:
  Result<Puzzle> solvability(const Hand& hand, int target) const {
    Puzzle puzzle{{}, hand, target, {}};
    const Status status = assign(puzzle.solvable, is_solvable(hand, target));
    if (!status) return status.error();
    return puzzle;
  }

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

}  // namespace make24
