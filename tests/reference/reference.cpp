#include "reference.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "tree.hpp"

namespace reference {
namespace {

using TreePointer = std::shared_ptr<const Tree>;
using Wanted = std::function<bool(const Number&)>;

constexpr std::string_view kAllOperators = "+-*/^";

bool holds(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

bool obeys(const Rules& rules, char op, const Number& result) {
  return holds(rules.operators, op) && (rules.fractions || result.whole()) &&
         (rules.negatives || result.top >= 0);
}

void walk(const Tree& tree, const Rules& rules, Writing& writing) {
  if (tree.op == 0) {
    writing.cards.push_back(static_cast<int>(tree.value.top));
    writing.text += to_string(tree.value);
    return;
  }
  writing.legal = writing.legal && obeys(rules, tree.op, tree.value);
  writing.fractional = writing.fractional || !tree.value.whole();
  writing.negative = writing.negative || tree.value.top < 0;
  writing.text += '(';
  walk(*tree.left, rules, writing);
  writing.text += tree.op;
  walk(*tree.right, rules, writing);
  writing.text += ')';
}

Writing describe(const Tree& tree, const Rules& rules) {
  Writing writing;
  writing.value = tree.value;
  writing.key = rules.algebraic ? form_key(tree) : core_key(tree);
  walk(tree, rules, writing);
  std::sort(writing.cards.begin(), writing.cards.end());
  for (const char op : kAllOperators) {
    if (holds(writing.text, op)) writing.operators += op;
  }
  return writing;
}

// Every way to deal sorted cards into two piles, empty piles included.
std::set<std::pair<Cards, Cards>> splits(const Cards& cards) {
  std::set<std::pair<Cards, Cards>> result;
  for (unsigned chosen = 0; chosen < 1U << cards.size(); ++chosen) {
    std::pair<Cards, Cards> piles;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      ((chosen >> i & 1U) != 0 ? piles.first : piles.second).push_back(cards[i]);
    }
    result.insert(piles);
  }
  return result;
}

// Finds the values of each pile first, so that only the trees of wanted values are ever built.
class Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules) {}

  void run(Cards hand, const Wanted& wanted, const std::function<void(const Writing&)>& visit) {
    std::sort(hand.begin(), hand.end());
    for (const auto& piles : splits(hand)) {
      if (piles.first.empty() || (!piles.second.empty() && !rules_.any_subset)) continue;
      for (const auto& reached : combine(piles.first, wanted)) {
        for (const TreePointer& tree : grow(reached)) visit(describe(*tree, rules_));
      }
    }
  }

 private:
  struct Way;
  using Values = std::map<Number, std::vector<Way>>;  // a single card has no ways
  using Reached = std::pair<const Number, std::vector<Way>>;
  struct Way {
    char op;
    const Reached* left;
    const Reached* right;
  };

  const Values& all_values(const Cards& pile) {
    if (!known_.contains(pile)) known_.emplace(pile, combine(pile, [](const Number&) { return true; }));
    return known_.at(pile);
  }

  Values combine(const Cards& pile, const Wanted& wanted) {
    Values values;
    if (pile.size() == 1 && wanted(Number{pile[0]})) values[Number{pile[0]}];
    for (const auto& piles : splits(pile)) {
      if (piles.first.empty() || piles.second.empty()) continue;
      const Values& rights = all_values(piles.second);
      for (const Reached& left : all_values(piles.first)) {
        for (const Reached& right : rights) {
          for (const char op : rules_.operators) {
            const auto value = compute(op, left.first, right.first, rules_.power_limit);
            if (value && wanted(*value) && obeys(rules_, op, *value)) {
              values[*value].push_back({op, &left, &right});
            }
          }
        }
      }
    }
    return values;
  }

  static std::vector<TreePointer> grow(const Reached& reached) {
    if (reached.second.empty()) return {std::make_shared<Tree>(Tree{reached.first})};
    std::vector<TreePointer> result;
    for (const Way& way : reached.second) {
      const std::vector<TreePointer> rights = grow(*way.right);
      for (const TreePointer& left : grow(*way.left)) {
        for (const TreePointer& right : rights) {
          result.push_back(std::make_shared<Tree>(Tree{reached.first, way.op, left, right}));
        }
      }
    }
    return result;
  }

  const Rules& rules_;
  std::map<Cards, Values> known_;
};

void record(const Writing& writing, Puzzle& puzzle) {
  const int cards = static_cast<int>(writing.cards.size());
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

// Recursive descent. Each rule gives null once anything has failed.
class Parser {
 public:
  Parser(std::string_view text, long long power_limit) : rest_(text), power_limit_(power_limit) {}

  TreePointer whole_text() {
    const TreePointer tree = sum();
    return rest_.empty() ? tree : nullptr;
  }

 private:
  // Takes the next character if it is one of these, and else gives 0.
  char take(std::string_view choices) {
    if (rest_.empty() || !holds(choices, rest_[0])) return 0;
    const char taken = rest_[0];
    rest_.remove_prefix(1);
    return taken;
  }

  TreePointer join(char op, const TreePointer& left, const TreePointer& right) const {
    if (!left || !right) return nullptr;
    const auto value = compute(op, left->value, right->value, power_limit_);
    return value ? std::make_shared<Tree>(Tree{*value, op, left, right}) : nullptr;
  }

  TreePointer sum() {
    TreePointer tree = product();
    while (const char op = take("+-")) tree = join(op, tree, product());
    return tree;
  }

  TreePointer product() {
    TreePointer tree = power();
    while (const char op = take("*/")) tree = join(op, tree, power());
    return tree;
  }

  TreePointer power() {
    const TreePointer base = atom();
    return take("^") != 0 ? join('^', base, power()) : base;
  }

  TreePointer atom() {
    if (take("(") != 0) {
      const TreePointer inner = sum();
      return take(")") != 0 ? inner : nullptr;
    }
    std::string digits;
    while (const char digit = take("0123456789")) digits += digit;
    if (digits.empty() || digits.size() > 9) return nullptr;
    return std::make_shared<Tree>(Tree{Number{std::stoi(digits)}});
  }

  std::string_view rest_;
  long long power_limit_;
};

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

std::optional<Writing> read(std::string_view text, const Rules& rules) {
  const TreePointer tree = Parser(text, rules.power_limit).whole_text();
  return tree ? std::optional(describe(*tree, rules)) : std::nullopt;
}

}  // namespace reference
