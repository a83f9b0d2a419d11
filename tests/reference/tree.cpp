#include "tree.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace reference {
namespace {

enum class Kind { card, product, sum, power, factorial, root };  // in sorting order

struct Part {
  bool inverse = false;  // subtracted or divided; for a base or an exponent, negative
  Number value;          // never negative
  Kind kind = Kind::card;
  std::vector<Part> parts = {};  // sorted, except that a power holds its base and then its exponent
};

bool operator<(const Part& a, const Part& b) {
  if (a.inverse != b.inverse) return a.inverse;
  if (a.value != b.value) return a.value < b.value;
  if (a.kind != b.kind) return a.kind < b.kind;
  return std::lexicographical_compare(a.parts.begin(), a.parts.end(), b.parts.begin(), b.parts.end(),
                                      [](const Part& x, const Part& y) { return x < y; });
}

bool sorts_before(const std::vector<Part>& a, const std::vector<Part>& b) {
  return Part{.value = {}, .parts = a} < Part{.value = {}, .parts = b};
}

Part directed(Part part, bool inverse) {
  part.inverse = inverse;
  return part;
}

Kind kind_of(const Tree& tree) {
  if (tree.op == 0) return Kind::card;
  if (tree.op == '^') return Kind::power;
  if (tree.op == '!') return Kind::factorial;
  if (tree.op == 'r') return Kind::root;
  return tree.op == '+' || tree.op == '-' ? Kind::sum : Kind::product;
}

bool is_negative(const Tree& tree) { return tree.value.top < 0; }

Part form(const Tree& tree);

void flatten(const Tree& tree, Kind chain, bool inverse, std::vector<Part>& parts) {
  if (kind_of(tree) == chain) {
    flatten(*tree.left, chain, inverse, parts);
    flatten(*tree.right, chain, inverse != (tree.op == '-' || tree.op == '/'), parts);
  } else if (chain == Kind::sum) {
    parts.push_back(directed(form(tree), tree.value.top != 0 && inverse != is_negative(tree)));
  } else {
    parts.push_back(directed(form(tree), inverse));
  }
}

std::vector<Part> sorted_chain(const Tree& tree, bool inverse) {
  std::vector<Part> parts;
  flatten(tree, kind_of(tree), inverse, parts);
  std::sort(parts.begin(), parts.end());
  return parts;
}

// The form of the tree's magnitude: its sign is left to whatever holds it.
Part form(const Tree& tree) {
  Part result{.value = magnitude(tree.value), .kind = kind_of(tree)};
  if (result.kind == Kind::power) {
    const bool odd = tree.right->value.top % 2 != 0;
    result.parts = {directed(form(*tree.left), odd && is_negative(*tree.left)),
                    directed(form(*tree.right), is_negative(*tree.right))};
  } else if (result.kind == Kind::factorial || result.kind == Kind::root) {
    result.parts = {form(*tree.left)};
  } else if (result.kind == Kind::product) {
    result.parts = sorted_chain(tree, false);
  } else if (result.kind == Kind::sum) {
    result.parts = sorted_chain(tree, is_negative(tree));
    if (tree.value.top == 0) result.parts = std::min(result.parts, sorted_chain(tree, true), sorts_before);
  }
  return result;
}

void collect_cards(const std::vector<Part>& parts, std::vector<Wide>& cards) {
  for (const Part& part : parts) {
    if (part.kind == Kind::card) cards.push_back(part.value.top);
    collect_cards(part.parts, cards);
  }
}

bool is_better_group(const std::vector<Part>& a, const std::vector<Part>& b) {
  const auto cost = [](const std::vector<Part>& group) {
    std::vector<Wide> cards;
    collect_cards(group, cards);
    std::sort(cards.begin(), cards.end());
    return std::pair(cards.size(), cards);
  };
  const auto cost_a = cost(a);
  const auto cost_b = cost(b);
  return cost_a != cost_b ? cost_a < cost_b : sorts_before(a, b);
}

Part turned_over(Part chain) {
  for (Part& part : chain.parts) part.inverse = !part.inverse && part.value != Number{1};
  std::sort(chain.parts.begin(), chain.parts.end());
  return chain;
}

// Replaces `best` with any better group of the chain's parts that gives its value.
void improve(const Part& chain, std::vector<Part>& best) {
  const bool sum = chain.kind == Kind::sum;
  for (unsigned chosen = 1; chosen < 1U << chain.parts.size(); ++chosen) {
    std::optional<Number> value = Number{sum ? 0 : 1};
    bool forward = false;
    for (std::size_t i = 0; i < chain.parts.size() && value; ++i) {
      if ((chosen >> i & 1U) == 0) continue;
      const Part& part = chain.parts[i];
      value = compute((sum ? "+-" : "*/")[part.inverse ? 1 : 0], *value, part.value);
      forward = forward || !part.inverse;
    }
    if (!forward || value != chain.value) continue;
    std::vector<Part> group;
    for (std::size_t i = 0; i < chain.parts.size(); ++i) {
      if ((chosen >> i & 1U) != 0) group.push_back(chain.parts[i]);
    }
    if (is_better_group(group, best)) best = std::move(group);
  }
}

// A sum or product of cores absorbs those of its own kind, and shrinks to its best group.
Part shrunk(const Part& chain) {
  Part flat{.value = chain.value, .kind = chain.kind};
  for (const Part& child : chain.parts) {
    if (child.kind != chain.kind) {
      flat.parts.push_back(child);
      continue;
    }
    for (const Part& piece : child.parts)
      flat.parts.push_back(directed(piece, piece.inverse != child.inverse));
  }
  const bool product = chain.kind == Kind::product;
  for (Part& part : flat.parts) part.inverse = part.inverse && !(product && part.value == Number{1});
  std::sort(flat.parts.begin(), flat.parts.end());
  const auto is_one = [](const Part& part) { return part.kind == Kind::card && part.value == Number{1}; };
  if (product) std::erase_if(flat.parts, is_one);
  if (product && std::all_of(flat.parts.begin(), flat.parts.end(), [](const Part& p) { return p.inverse; }))
    flat.parts.push_back({.value = Number{1}});
  std::vector<Part> best = flat.parts;
  improve(flat, best);
  if (product && flat.value == Number{1}) improve(turned_over(flat), best);
  flat.parts = best;
  return best.size() == 1 ? best[0] : flat;
}

Part product_core(const Part& product);

// sqrt(4)*sqrt(9) is sqrt(4*9).
Part with_roots_gathered(const Part& product) {
  Part outer{.value = product.value, .kind = Kind::product};
  Part under{.value = {}, .kind = Kind::product};
  Part root{.value = Number{1}, .kind = Kind::root};
  int weight = 0;  // two roots are gathered, and so is one that is divided
  for (const Part& part : product.parts) {
    if (part.kind != Kind::root) {
      outer.parts.push_back(part);
      continue;
    }
    weight += part.inverse ? 2 : 1;
    root.value = compute(part.inverse ? '/' : '*', root.value, part.value).value();
    const Part& operand = part.parts[0];
    for (const Part& factor : operand.kind == Kind::product ? operand.parts : part.parts)
      under.parts.push_back(directed(factor, factor.inverse != part.inverse));
  }
  if (weight < 2 || std::max(root.value.top, root.value.bottom) > 1'000'000'000) return product;
  root.inverse = std::all_of(under.parts.begin(), under.parts.end(), [](const Part& p) { return p.inverse; });
  if (root.inverse) {
    under = turned_over(under);
    root.value = {root.value.bottom, root.value.top};
  }
  under.value = compute('*', root.value, root.value).value();
  root.parts = {product_core(under)};
  outer.parts.push_back(under.value == Number{1} ? directed(root.parts[0], root.inverse) : root);
  return shrunk(outer);
}

Part product_core(const Part& product) {
  Part result = shrunk(product);
  if (result.kind != Kind::product) return result;
  const auto is_factorial = [](const Part& part) { return part.kind == Kind::factorial; };
  if (result.value != Number{1} || result.parts.size() != 2 ||
      !std::all_of(result.parts.begin(), result.parts.end(), is_factorial))
    return with_roots_gathered(result);
  // 5!/5! is 5/5.
  for (Part& part : result.parts) part = directed(part.parts[0], part.inverse);
  return product_core(result);
}

// The result has no direction of its own.
Part core(const Part& part) {
  if (part.kind == Kind::card || part.value == Number{0}) return {.value = part.value};
  Part result{.value = part.value, .kind = part.kind};
  for (const Part& child : part.parts) result.parts.push_back(directed(core(child), child.inverse));
  if (part.kind == Kind::sum) return shrunk(result);
  if (part.kind == Kind::product) return product_core(result);
  if (part.value == Number{1}) return {.value = part.value};
  const Part& last = result.parts.back();
  if (part.kind == Kind::power && last.value == Number{1} && !last.inverse)
    return directed(result.parts[0], false);
  return result;
}

TreePointer negated(const TreePointer& tree) {
  Tree turned = *tree;
  turned.value.top = -turned.value.top;
  if (kind_of(turned) == Kind::sum) {
    turned.left = negated(turned.left);
    turned.right = negated(turned.right);
  }
  return std::make_shared<Tree>(turned);
}

TreePointer with_value(const TreePointer& tree, const Number& value) {
  return tree->value == value ? tree : negated(tree);
}

// x*1, 1*x and x/1 become x, and so does 1/x where x is worth 1 and no product.
TreePointer without_ones(Tree tree) {
  if (tree.left) tree.left = without_ones(*tree.left);
  if (tree.right) tree.right = without_ones(*tree.right);
  const auto is_worth_one = [](const TreePointer& side) { return magnitude(side->value) == Number{1}; };
  if (kind_of(tree) == Kind::product) {
    if (tree.right->op == 0 && is_worth_one(tree.right)) return with_value(tree.left, tree.value);
    if (tree.left->op == 0 && is_worth_one(tree.left) &&
        (tree.op == '*' || (is_worth_one(tree.right) && kind_of(*tree.right) != Kind::product &&
                            core(form(*tree.right)).kind != Kind::product)))
      return with_value(tree.right, tree.value);
  }
  return std::make_shared<Tree>(tree);
}

// Such as "product(/sum(-product(/3 8) 3) 8)".
std::string spell(const Part& part) {
  if (part.kind == Kind::card) return to_string(part.value);
  constexpr std::array kNames{"", "product(", "sum(", "power(", "factorial(", "root("};
  std::string text = kNames.at(static_cast<std::size_t>(part.kind));
  for (const Part& child : part.parts) {
    if (child.inverse) text += part.kind == Kind::product ? '/' : '-';
    text += spell(child) + ' ';
  }
  text.back() = ')';
  return text;
}

}  // namespace

std::string form_key(const Tree& tree) { return (is_negative(tree) ? "-" : "") + spell(form(tree)); }

std::string core_key(const Tree& tree) {
  return (is_negative(tree) ? "-" : "") + spell(core(form(*without_ones(tree))));
}

}  // namespace reference
