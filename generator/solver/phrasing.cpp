#include "solver/phrasing.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "expression/print.hpp"

namespace make24 {

struct Phraser::Chain {
  struct Item {
    int index;
    bool inverse;
  };
  std::array<Item, kMaxCards> items;
  std::size_t size = 0;
};

void Phraser::append(const Expression& tree, SolvedHands& batch) {
  tree_ = &tree;
  flat_.terms.clear();
  overflowed_ = false;
  rewrite(tree.root());
  // Multiplying before dividing can overflow beside a large power; the brackets then stay.
  const Expression& written = overflowed_ ? tree : flat_;
  const std::size_t start = batch.text.size();
  print(written, Notation::ascii, batch.text);
  SolvedHands::Solution& solution = batch.solutions.emplace_back();
  solution.text_start = static_cast<std::uint32_t>(start);
  solution.text_size = static_cast<std::uint32_t>(batch.text.size() - start);
  for (const Term& term : written.terms) {
    if (term.kind == Term::Kind::number) {
      ++solution.cards_used;
    } else {
      solution.largest_step = std::max(solution.largest_step, term.value.abs());
    }
  }
  const Term& last = written[written.root()];
  if (last.kind == Term::Kind::step)
    solution.last_step = {last.op, written[last.left].value, written[last.right].value};
}

int Phraser::rewrite(int index) {
  const Term& term = (*tree_)[index];
  if (term.kind == Term::Kind::number) return flat_.number(term.value);
  const bool additive = is_additive(term.op);
  if (!continues(index, additive)) {
    const int left = rewrite(term.left);
    return flat_.step(term.op, left, rewrite(term.right), term.value);
  }
  Chain chain;
  collect(index, additive, chain);
  const auto items = std::span(chain.items).first(chain.size);
  const auto value = [&](Chain::Item item) { return (*tree_)[item.index].value; };
  if (std::all_of(items.begin(), items.end(), [&](Chain::Item item) {
        return !item.inverse && (*tree_)[item.index].kind == Term::Kind::number;
      })) {
    // Cards that are simply added or multiplied go in descending order.
    for (auto item = items.begin(); item != items.end(); ++item)
      std::iter_swap(item, std::max_element(item, items.end(), [&](Chain::Item a, Chain::Item b) {
                       return value(a) < value(b);
                     }));
  }
  int written = rewrite(chain.items[0].index);
  for (std::size_t i = 1; i < chain.size; ++i) {
    const auto [part, inverse] = chain.items[i];
    const Operator op = additive ? (inverse ? Operator::subtract : Operator::add)
                                 : (inverse ? Operator::divide : Operator::multiply);
    const int right = rewrite(part);
    written = i + 1 == chain.size ? flat_.step(op, written, right, term.value) : step(op, written, right);
  }
  return written;
}

// Whether the term is a step of a sum (or product) that may be written flat.
bool Phraser::continues(int index, bool additive) const {
  const Term& term = (*tree_)[index];
  return term.kind == Term::Kind::step && term.op != Operator::power && is_additive(term.op) == additive &&
         rules_.allows(additive ? Operator::add : Operator::multiply);
}

void Phraser::collect(int index, bool additive, Chain& chain) const {
  if (!continues(index, additive)) {
    chain.items[chain.size++] = {index, false};
    return;
  }
  const Term& term = (*tree_)[index];
  const bool swap = right_goes_first(term);
  collect(swap ? term.right : term.left, additive, chain);
  const std::size_t start = chain.size;
  collect(swap ? term.left : term.right, additive, chain);
  if (!is_inverse(term.op)) return;
  // Turn the right operand's items round, and move those that now add or multiply to its front.
  auto* front = chain.items.data() + start;
  for (auto* item = front; item != chain.items.data() + chain.size; ++item) {
    item->inverse = !item->inverse;
    if (!item->inverse) std::rotate(front++, item, item + 1);
  }
}

bool Phraser::has_fraction(int index, bool additive) const {
  const Term& term = (*tree_)[index];
  return !term.value.is_whole() || (continues(index, additive) && (has_fraction(term.left, additive) ||
                                                                   has_fraction(term.right, additive)));
}

// The larger operand leads, as in 6*4+5-5, unless fractions that cancel would then be spread over more steps.
bool Phraser::right_goes_first(const Term& step) const {
  if (!commutes(step.op)) return false;
  const bool additive = is_additive(step.op);
  const auto must_lead = [&](int index) {
    return continues(index, additive) && has_fraction(index, additive);
  };
  const bool right_leads = must_lead(step.right);
  if (right_leads != must_lead(step.left)) return right_leads;
  return (*tree_)[step.right].value > (*tree_)[step.left].value;
}

int Phraser::step(Operator op, int left, int right) {
  const Outcome outcome = apply(op, flat_[left].value, flat_[right].value);
  overflowed_ = overflowed_ || !outcome;
  return flat_.step(op, left, right, outcome.value);
}

}  // namespace make24
