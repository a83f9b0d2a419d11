#include "solver/phrasing.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "play/cost/cost.hpp"
#include "play/expression/print.hpp"
#include "solver/size.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

Operator operator_of(Chain chain, bool inverse) {
  if (chain == Chain::sum) return inverse ? Operator::subtract : Operator::add;
  return inverse ? Operator::divide : Operator::multiply;
}

}  // namespace

// The terms of a sum or the factors of a product, in the order to write them.
struct Phraser::Items {
  struct Item {
    int index;
    bool inverse;
    Fraction so_far;  // the chain's value up to here
  };
  std::array<Item, kMaxCards> list;
  std::size_t size = 0;
};

Phraser::Phraser(const Rules& rules) : rules_(rules) {
  for (const OperatorRow& row : kOperatorTable)
    if (rules.allows(operator_of(row.chain, false)))
      flat_chains_[static_cast<std::size_t>(row.op)] = row.chain;
}

void Phraser::append(int cards_used, SolvedHands& solved) {
  has_negative_card_ = has_negative_cards(rules_) && std::ranges::any_of(tree_.terms, [](const Term& term) {
                         return term.value.is_negative() && term.kind == Term::Kind::number;
                       });
  flat_.terms.clear();
  rewrite(tree_.root());
  tree_.terms.clear();
  ++solved.puzzles.back().stored;
  const std::size_t start = solved.text.size();
  print(flat_, Notation::ascii, solved.text);
  SolvedHands::Solution& solution = solved.solutions.emplace_back();
  solution.text_start = static_cast<std::uint32_t>(start);
  solution.text_size = static_cast<std::uint32_t>(solved.text.size() - start);
  solution.cards_used = cards_used;
  for (const Term& term : flat_.terms)
    if (term.kind != Term::Kind::number)
      solution.largest_step = std::max(solution.largest_step, term.value.abs());
  const Term& last = flat_[flat_.root()];
  if (!last.is_number()) solution.last_step = step_of(flat_, last);
}

int Phraser::rewrite_step(int index) {
  const Term& term = tree_[index];
  if (term.kind == Term::Kind::unary) return flat_.unary(term.op, rewrite(term.left), term.value);
  const auto as_step = [&](Operator op, int first, int second) {
    const int left = rewrite(first);
    return flat_.step(op, left, rewrite(second), term.value);
  };
  const Chain chain = chain_at(index);
  if (chain == Chain::none) return as_step(term.op, term.left, term.right);
  const bool by_one = multiplies_instead(chain, term.right);
  // Most chains have only two parts.
  if (!by_one && chain_at(term.left) != chain && chain_at(term.right) != chain) {
    const bool swap = right_goes_first(term);
    return as_step(term.op, swap ? term.right : term.left, swap ? term.left : term.right);
  }
  Items items;
  if (!write_flat(index, chain, items)) return extend(rewrite(term.left), term.op, term.right);
  int written = rewrite(items.list[0].index);
  for (std::size_t i = 1; i < items.size; ++i) {
    const Items::Item& item = items.list[i];
    written = flat_.step(operator_of(chain, item.inverse), written, rewrite(item.index), item.so_far);
  }
  return written;
}

// One more step on what is written. Where brackets are limited, those of 2+(3+4) go, even if that is awkward.
// It is never forbidden: with a whole or positive start, the steps stay as whole or positive as they were.
int Phraser::extend(int written, Operator op, int operand) {
  const Term& term = tree_[operand];
  const Chain chain = row_of(op).chain;
  if (rules_.brackets && commutes(op) && chain_at(operand) == chain)
    return extend(extend(written, op, term.left), term.op, term.right);
  const Outcome outcome = apply(op, flat_[written].value, term.value);
  if (!outcome) fail_on_overflow();
  return flat_.step(multiplies_instead(chain, operand) ? Operator::multiply : op, written, rewrite(operand),
                    outcome.value);
}

// Fills `items`, and says whether that is a good way to write the chain.
bool Phraser::write_flat(int index, Chain chain, Items& items) const {
  collect(index, chain, items);
  const auto list = std::span(items.list).first(items.size);
  const auto value = [&](const Items::Item& item) { return tree_[item.index].value; };
  const auto is_plain_number = [&](const Items::Item& item) {
    return !item.inverse && tree_[item.index].kind == Term::Kind::number;
  };
  for (Items::Item& item : list) item.inverse = item.inverse && !multiplies_instead(chain, item.index);
  if (rules_.order == Order::any && std::all_of(list.begin(), list.end(), is_plain_number)) {
    // Numbers that are simply added or multiplied go in descending order.
    for (auto item = list.begin(); item != list.end(); ++item)
      std::iter_swap(item, std::max_element(item, list.end(), [&](const auto& a, const auto& b) {
                       return value(a) < value(b);
                     }));
  }
  list.front().so_far = value(list.front());
  list.back().so_far = tree_[index].value;
  int awkward = awkwardness_of(list.back().so_far);
  for (std::size_t i = 1; i + 1 < list.size(); ++i) {
    // Multiplying before dividing can pass a limit that the brackets kept.
    const Outcome outcome =
        apply(rules_, operator_of(chain, list[i].inverse), list[i - 1].so_far, value(list[i]));
    if (!outcome || !allows_value(rules_, outcome.value)) return false;
    list[i].so_far = outcome.value;
    awkward += awkwardness_of(outcome.value);
  }
  return awkward == 0 || awkward <= awkward_steps(index, chain);
}

// People write *1 and not /1. The two are different forms, so under `dedup = algebraic` each stays. So does a
// divisor such as 6/3! or 6/3!+0, whose factors would change sides.
bool Phraser::multiplies_instead(Chain chain, int divisor) const {
  return chain == Chain::product && rules_.dedup == Dedup::distinct && tree_[divisor].value.abs() == 1 &&
         !holds_product_worth_one(divisor);
}

bool Phraser::holds_product_worth_one(int index) const {
  const Term& term = tree_[index];
  if (term.kind != Term::Kind::step) return false;
  return (row_of(term.op).chain == Chain::product && term.value.abs() == 1) ||
         holds_product_worth_one(term.left) || holds_product_worth_one(term.right);
}

void Phraser::collect(int index, Chain chain, Items& items) const {
  if (chain_at(index) != chain) {
    items.list[items.size++] = {index, false, 0};
    return;
  }
  const Term& term = tree_[index];
  const bool swap = right_goes_first(term);
  collect(swap ? term.right : term.left, chain, items);
  const std::size_t start = items.size;
  collect(swap ? term.left : term.right, chain, items);
  if (!is_inverse(term.op)) return;
  // Turn the right operand's items round, and move those that now add or multiply to its front.
  auto* front = items.list.data() + start;
  for (auto* item = front; item != items.list.data() + items.size; ++item) {
    item->inverse = !item->inverse;
    if (!item->inverse && rules_.order == Order::any) std::rotate(front++, item, item + 1);
  }
}

// Beside a negative card, a negative step is not worth brackets: (-1)*(-3)*(-2)*(-4) stays flat.
int Phraser::awkwardness_of(Fraction value) const {
  if (value.is_whole() && !value.is_negative()) return 0;
  return awkwardness(rules_, has_negative_card_ ? value.abs() : value);
}

int Phraser::awkward_steps(int index, Chain chain) const {
  if (chain_at(index) != chain) return 0;
  const Term& term = tree_[index];
  return awkwardness_of(term.value) + awkward_steps(term.left, chain) + awkward_steps(term.right, chain);
}

bool Phraser::has_fraction(int index, Chain chain) const {
  const Term& term = tree_[index];
  return !term.value.is_whole() ||
         (chain_at(index) == chain && (has_fraction(term.left, chain) || has_fraction(term.right, chain)));
}

// The larger operand leads, as in 6*4+5-5, unless fractions that cancel would then be spread over more steps.
bool Phraser::right_goes_first(const Term& step) const {
  if (!commutes(step.op) || rules_.order == Order::fixed) return false;
  if (rules_.left_to_right && !tree_[step.left].is_number()) return false;
  const Chain chain = row_of(step.op).chain;
  const auto must_lead = [&](int index) { return chain_at(index) == chain && has_fraction(index, chain); };
  const bool right_leads = must_lead(step.right);
  if (right_leads != must_lead(step.left)) return right_leads;
  return tree_[step.right].value > tree_[step.left].value;
}

}  // namespace make24
