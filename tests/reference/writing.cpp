#include "writing.hpp"

#include <algorithm>
#include <array>

namespace reference {
namespace {

void walk(const Tree& tree, const Rules& rules, Writing& writing) {
  if (tree.op == 0) {
    writing.numbers.push_back(tree.value.top);
    writing.cards += tree.cards;
    if (tree.cards > 1) writing.operators += '|';
    writing.text += tree.value.top < 0 ? "(" + to_string(tree.value) + ")" : to_string(tree.value);
    return;
  }
  writing.legal = writing.legal && obeys(rules, tree.op, tree.value);
  // A calculator takes the result so far and one more number.
  if (rules.left_to_right && tree.right->op != 0) writing.legal = false;
  writing.fractional = writing.fractional || !tree.value.whole();
  writing.negative = writing.negative || tree.value.top < 0;
  writing.operators += tree.op;
  writing.text += tree.op == 'r' ? "sqrt(" : "(";
  walk(*tree.left, rules, writing);
  if (tree.op != 'r') writing.text += tree.op;
  if (tree.right) walk(*tree.right, rules, writing);
  writing.text += ')';
}

// Recursive descent. Each rule gives null once anything has failed.
class Parser {
 public:
  Parser(std::string_view text, const Rules& rules) : rest_(text), rules_(rules) {}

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

  TreePointer node(char op, const TreePointer& left, const TreePointer& right) const {
    if (!left || (!right && !holds("!r", op))) return nullptr;
    const auto value = step(rules_, op, left->value, right ? right->value : Number{});
    return value ? std::make_shared<Tree>(Tree{*value, op, left, right}) : nullptr;
  }

  TreePointer sum() {
    TreePointer tree = product();
    while (const char op = take("+-")) tree = node(op, tree, product());
    return tree;
  }

  TreePointer product() {
    TreePointer tree = power();
    while (const char op = take("*/")) tree = node(op, tree, power());
    return tree;
  }

  TreePointer power() {
    TreePointer base = atom();
    if (take("!") != 0) base = node('!', base, nullptr);
    return take("^") != 0 ? node('^', base, power()) : base;
  }

  TreePointer atom() {
    if (rest_.starts_with("sqrt(")) {
      rest_.remove_prefix(4);
      return node('r', atom(), nullptr);
    }
    if (take("(") != 0) {
      const TreePointer inner = sum();
      return take(")") != 0 ? inner : nullptr;
    }
    // A negative card has brackets of its own, unless it is the whole text.
    const bool negative = take("-") != 0;
    std::string digits;
    while (const char digit = take("0123456789")) digits += digit;
    if (digits.empty() || digits.size() > 18 || (negative && !rest_.empty() && rest_[0] != ')'))
      return nullptr;
    return std::make_shared<Tree>(Tree{Number{negative ? -std::stoll(digits) : std::stoll(digits)}});
  }

  std::string_view rest_;
  const Rules& rules_;
};

// With every step in brackets, and in place of the numbers primes, which hide no difference in meaning.
std::string pattern_of(const Tree& tree, std::size_t& numbers) {
  constexpr std::array kPrimes{"101", "211", "307", "401", "503", "601"};
  if (tree.op == 0) return kPrimes.at(numbers++);
  const std::string left = pattern_of(*tree.left, numbers);
  return "(" + left + tree.op + pattern_of(*tree.right, numbers) + ")";
}

// Rubs out each pair without which the text is worth the same, and counts the others.
int pairs_that_matter(std::string text) {
  const Rules plain;
  const auto value = [&](const std::string& some) { return Parser(some, plain).whole_text()->value; };
  int pairs = 0;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(') open.push_back(i);
    if (text[i] != ')') continue;
    const std::string bare = std::string(text).erase(i, 1).erase(open.back(), 1);
    open.pop_back();
    if (value(bare) == value(text)) {
      text = bare;
      i -= 2;
    } else {
      ++pairs;
    }
  }
  return pairs;
}

}  // namespace

std::optional<Number> step(const Rules& rules, char op, const Number& left, const Number& right) {
  if (op == '!' && (rules.factorial == 0 || left > Number{rules.factorial})) return std::nullopt;
  if (op == 'r' && !rules.roots) return std::nullopt;
  const std::optional<Number> value = compute(op, left, right, rules.power_limit);
  if (!value || (holds("!r", op) && value == left)) return std::nullopt;
  const bool limited = rules.factorial > 0 || rules.roots;
  if (limited && std::max(magnitude(*value).top, value->bottom) > 1'000'000'000'000'000'000)
    return std::nullopt;
  return value;
}

bool obeys(const Rules& rules, char op, const Number& result) {
  return (holds(rules.operators, op) || holds("!r", op)) && (rules.fractions || result.whole()) &&
         (rules.negatives || result.top >= 0);
}

Writing describe(const Tree& tree, const Rules& rules) {
  Writing writing;
  writing.value = tree.value;
  writing.key = rules.algebraic ? form_key(tree) : core_key(tree);
  walk(tree, rules, writing);
  if (std::size_t numbers = 0;
      rules.brackets && pairs_that_matter(pattern_of(tree, numbers)) > rules.brackets)
    writing.legal = false;
  const std::string used = writing.operators;
  writing.operators = kAllOperators;
  std::erase_if(writing.operators, [&](char op) { return !holds(used, op); });
  return writing;
}

std::optional<Writing> read(std::string_view text, const Rules& rules) {
  const TreePointer tree = Parser(text, rules).whole_text();
  return tree ? std::optional(describe(*tree, rules)) : std::nullopt;
}

}  // namespace reference
