#include "tree.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace reference {
namespace {

enum class Kind { card, product, sum, power };  // in sorting order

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

std::vector<Part> smallest_group(const Part& chain) {
  const bool sum = chain.kind == Kind::sum;
  std::vector<Part> best = chain.parts;
  for (unsigned chosen = 1; chosen + 1 < 1U << chain.parts.size(); ++chosen) {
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
  return best;
}

// The result has no direction of its own.
Part core(const Part& part) {
  if (part.kind == Kind::card || part.value == Number{0}) return {.value = part.value};
  Part result{.value = part.value, .kind = part.kind};
  if (part.kind == Kind::power) {
    const Part& base = part.parts[0];
    const Part& exponent = part.parts[1];
    if (part.value == Number{1}) return {.value = part.value};
    if (exponent.value == Number{1} && !exponent.inverse) return core(base);
    result.parts = {directed(core(base), base.inverse), directed(core(exponent), exponent.inverse)};
    return result;
  }
  for (const Part& child : part.parts) {
    const Part inner = core(child);
    if (inner.kind != part.kind) {
      result.parts.push_back(directed(inner, child.inverse));
      continue;
    }
    for (const Part& piece : inner.parts) {
      result.parts.push_back(directed(piece, piece.inverse != child.inverse));
    }
  }
  std::sort(result.parts.begin(), result.parts.end());
  result.parts = smallest_group(result);
  return result.parts.size() == 1 ? result.parts[0] : result;
}

// Such as "product(/sum(-product(/3 8) 3) 8)".
std::string spell(const Part& part) {
  if (part.kind == Kind::card) return to_string(part.value);
  std::string text = part.kind == Kind::sum ? "sum(" : part.kind == Kind::product ? "product(" : "power(";
  for (const Part& child : part.parts) {
    if (child.inverse) text += part.kind == Kind::product ? '/' : '-';
    text += spell(child) + ' ';
  }
  text.back() = ')';
  return text;
}

}  // namespace

std::string form_key(const Tree& tree) { return (is_negative(tree) ? "-" : "") + spell(form(tree)); }

std::string core_key(const Tree& tree) { return (is_negative(tree) ? "-" : "") + spell(core(form(tree))); }

}  // namespace reference
