#include "reference.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "writing.hpp"

namespace reference {
namespace {

using Wanted = std::function<bool(const Number&)>;

// Every way to deal cards into two piles that keep their order, empty piles included. `cut` allows only those
// ways that leave neighbours together.
std::set<std::pair<Cards, Cards>> splits(const Cards& cards, bool cut) {
  std::set<std::pair<Cards, Cards>> result;
  for (unsigned chosen = 0; chosen < 1U << cards.size(); ++chosen) {
    if (cut && (chosen & (chosen + 1)) != 0) continue;
    std::pair<Cards, Cards> piles;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      ((chosen >> i & 1U) != 0 ? piles.first : piles.second).push_back(cards[i]);
    }
    result.insert(piles);
  }
  return result;
}

// Every number that can be written with just these cards, and no operator.
std::set<Wide> spellings(Cards pile, const Rules& rules) {
  std::set<Wide> numbers;
  if (pile.empty() || (pile.size() > 1 && !rules.join)) return numbers;
  if (!rules.fixed_order) std::sort(pile.begin(), pile.end());
  do {
    std::vector<std::string> texts{""};
    for (const int card : pile) {
      std::vector<std::string> longer;
      for (const std::string& text : texts)
        for (const int value : card == 1 ? rules.aces : Cards{card})
          longer.push_back(text + std::to_string(value));
      texts = longer;
    }
    for (const std::string& text : texts)
      if (pile.size() == 1 || (text[0] != '0' && !holds(text, '-') && text.size() <= 18))
        numbers.insert(std::stoll(text));
  } while (!rules.fixed_order && std::next_permutation(pile.begin(), pile.end()));
  return numbers;
}

// Finds the values of each pile first, so that only the trees of wanted values are ever built.
class Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules) {}

  void run(Cards hand, const Wanted& wanted, const std::function<void(const Writing&)>& visit) {
    if (!rules_.fixed_order) std::sort(hand.begin(), hand.end());
    for (const auto& piles : splits(hand, false)) {
      if (piles.first.empty() || (!piles.second.empty() && !rules_.any_subset)) continue;
      // A last factorial or root can make a wanted value of any other.
      const bool unary = rules_.factorial > 0 || rules_.roots;
      for (const auto& reached : combine(piles.first, unary ? anything : wanted)) {
        if (!wanted(reached.first)) continue;
        for (const TreePointer& tree : grow(&reached))
          if (const Writing writing = describe(*tree, rules_); writing.legal) visit(writing);
      }
    }
  }

 private:
  struct Way;
  using Values = std::map<Number, std::vector<Way>>;
  using Reached = std::pair<const Number, std::vector<Way>>;
  struct Way {
    char op;  // 0 for a number
    const Reached* left = nullptr;
    const Reached* right = nullptr;
    int cards = 0;
  };

  static bool anything(const Number& /*value*/) { return true; }

  const Values& all_values(const Cards& pile) {
    if (!known_.contains(pile)) known_.emplace(pile, combine(pile, anything));
    return known_.at(pile);
  }

  Values combine(const Cards& pile, const Wanted& wanted) {
    Values values;
    for (const Wide number : spellings(pile, rules_))
      if (wanted(Number{number}))
        values[Number{number}].push_back({.op = 0, .cards = static_cast<int>(pile.size())});
    for (const auto& piles : splits(pile, rules_.fixed_order)) {
      if (piles.first.empty() || piles.second.empty()) continue;
      const Values& rights = all_values(piles.second);
      for (const Reached& left : all_values(piles.first)) {
        for (const Reached& right : rights) {
          for (const char op : rules_.operators) {
            const auto value = step(rules_, op, left.first, right.first);
            if (value && wanted(*value) && obeys(rules_, op, *value)) {
              values[*value].push_back({op, &left, &right});
            }
          }
        }
      }
    }
    add_unary_steps(values);
    return values;
  }

  void add_unary_steps(Values& values) const {
    std::vector<const Reached*> waiting;
    for (const Reached& reached : values) waiting.push_back(&reached);
    while (!waiting.empty()) {
      const Reached* operand = waiting.back();
      waiting.pop_back();
      for (const char op : {'!', 'r'}) {
        const auto value = step(rules_, op, operand->first, {});
        if (!value) continue;
        const auto [reached, is_new] = values.try_emplace(*value);
        reached->second.push_back({op, operand});
        if (is_new) waiting.push_back(&*reached);
      }
    }
  }

  static std::vector<TreePointer> grow(const Reached* reached) {
    if (reached == nullptr) return {nullptr};
    std::vector<TreePointer> result;
    for (const Way& way : reached->second) {
      const std::vector<TreePointer> rights = grow(way.right);
      for (const TreePointer& left : grow(way.left)) {
        for (const TreePointer& right : rights) {
          result.push_back(std::make_shared<Tree>(Tree{reached->first, way.op, left, right, way.cards}));
        }
      }
    }
    return result;
  }

  const Rules& rules_;
  std::map<Cards, Values> known_;
};

void record(const Writing& writing, Puzzle& puzzle) {
  const int cards = writing.cards;
  if (!puzzle.solvable()) {
    puzzle = {.solutions = {},
              .needs_fractions = true,
              .needed_operators = writing.operators,
              .fewest_cards = cards};
  }
  puzzle.needs_fractions = puzzle.needs_fractions && writing.fractional;
  std::erase_if(puzzle.needed_operators, [&](char op) { return !holds(writing.operators, op); });
  puzzle.fewest_cards = std::min(puzzle.fewest_cards, cards);

  Solution& solution =
      puzzle.solutions.try_emplace(writing.key, Solution{.fewest_cards = cards}).first->second;
  solution.whole = solution.whole || !writing.fractional;
  solution.nonnegative = solution.nonnegative || !writing.negative;
  solution.plain = solution.plain || (!writing.fractional && !writing.negative);
  solution.fewest_cards = std::min(solution.fewest_cards, cards);
}

}  // namespace

std::vector<Writing> trees(const Cards& cards, const Rules& rules, int target) {
  std::vector<Writing> result;
  Search(rules).run(
      cards, [&](const Number& value) { return value == Number{target}; },
      [&](const Writing& writing) { result.push_back(writing); });
  return result;
}

void for_each_tree(const Cards& cards, const Rules& rules, const std::function<void(const Writing&)>& visit) {
  Search(rules).run(
      cards, [](const Number&) { return true; }, visit);
}

std::map<int, Puzzle> solve(const Cards& cards, const Rules& rules, const std::vector<int>& targets) {
  std::map<int, Puzzle> puzzles;
  for (const int target : targets) puzzles[target];
  const auto is_target = [&](const Number& value) {
    const int narrow = static_cast<int>(value.top);
    return value == Number{narrow} && puzzles.contains(narrow);
  };
  Search(rules).run(cards, is_target, [&](const Writing& writing) {
    record(writing, puzzles.at(static_cast<int>(writing.value.top)));
  });
  return puzzles;
}

Puzzle solve(const Cards& cards, const Rules& rules, int target) {
  return solve(cards, rules, std::vector{target}).at(target);
}

std::optional<int> cards_needed(const std::vector<Wide>& numbers, const Cards& hand, const Rules& rules) {
  if (numbers.empty()) return hand.empty() || rules.any_subset ? std::optional(0) : std::nullopt;
  std::optional<int> fewest;
  const auto consider = [&](const std::vector<Wide>& rest, const Cards& others, std::size_t used) {
    const std::optional<int> more = cards_needed(rest, others, rules);
    if (more)
      fewest = std::min(fewest.value_or(*more + static_cast<int>(used)), *more + static_cast<int>(used));
  };
  for (const auto& [pile, others] : splits(hand, rules.fixed_order)) {
    if (spellings(pile, rules).contains(numbers[0]))
      consider({numbers.begin() + 1, numbers.end()}, others, pile.size());
  }
  // In a fixed order, the cards that are left out may lie anywhere.
  for (std::size_t skip = 0; rules.fixed_order && rules.any_subset && skip < hand.size(); ++skip) {
    Cards others = hand;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(skip));
    consider(numbers, others, 0);
  }
  return fewest;
}

}  // namespace reference
