#include "expression/form.hpp"

#include <bit>
#include <cmath>
#include <new>

namespace make24 {
namespace {

template <typename T>
class ShortList {
 public:
  void push(T item) { items_[size_++] = item; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  operator std::span<const T>() const { return {items_.data(), size_}; }

  template <typename Less>
  void sort(Less less) {
    for (T* item = begin(); item != end(); ++item)
      std::rotate(std::upper_bound(begin(), item, *item, less), item, item + 1);
  }

 private:
  std::array<T, kMaxCards> items_;
  std::size_t size_ = 0;
};
using Parts = ShortList<Part>;

Part directed(const Form& form, bool inverse) { return {form, inverse && !form.value.is_zero()}; }

std::size_t bytes_of_form(std::size_t parts) { return (sizeof(Form) + parts * sizeof(Part) + 7) / 8 * 8; }

Canonical with_keys(const Form& chain, const Form& reduced) {
  Canonical canonical{&chain, &reduced, {}};
  const std::array as_part{reduced.key_as_part(false), reduced.key_as_part(true)};
  for (const FormKind kind : {FormKind::product, FormKind::sum}) {
    const Form& form = canonical.within(kind);
    canonical.keys[kind == FormKind::sum ? 1 : 0] = form.kind == kind ? form.keys : as_part;
  }
  return canonical;
}

// The parts whose bits are set in `mask`.
Parts pick(std::span<const Part> parts, unsigned mask = ~0U) {
  Parts picked;
  for (std::size_t i = 0; i < parts.size(); ++i)
    if ((mask >> i & 1) != 0) picked.push(parts[i]);
  return picked;
}

bool sorts_before(Parts a, Parts b, bool ordered = false);

bool part_before(Part a, Part b) {
  const Form& x = a.form();
  const Form& y = b.form();
  if (a.inverse() != b.inverse()) return a.inverse();
  if (x.value != y.value) return x.value < y.value;
  if (x.kind != y.kind) return x.kind < y.kind;
  return x.key() != y.key() && sorts_before(pick(x.parts()), pick(y.parts()), x.kind == FormKind::power);
}

bool sorts_before(Parts a, Parts b, bool ordered) {
  if (!ordered) {
    a.sort(part_before);
    b.sort(part_before);
  }
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), part_before);
}

void list_cards(std::span<const Part> parts, ShortList<std::int64_t>& cards) {
  for (const Part part : parts) {
    if (part.form().kind == FormKind::card) cards.push(part.form().value.numerator());
    list_cards(part.form().parts(), cards);
  }
}

// Between two groups with equally many cards.
bool preferred(Parts a, Parts b) {
  ShortList<std::int64_t> a_cards;
  ShortList<std::int64_t> b_cards;
  list_cards(a, a_cards);
  list_cards(b, b_cards);
  a_cards.sort(std::less());
  b_cards.sort(std::less());
  const auto [a_card, b_card] = std::mismatch(a_cards.begin(), a_cards.end(), b_cards.begin());
  return a_card != a_cards.end() ? *a_card < *b_card : sorts_before(a, b);
}

// Whether the masked parts of the chain add up to 0, or multiply to 1.
bool cancel_out(const Form& chain, unsigned mask) {
  const bool sum = chain.kind == FormKind::sum;
  std::array<Fraction, 2> sides{sum ? 0 : 1, sum ? 0 : 1};
  for (const Part part : pick(chain.parts(), mask)) {
    Fraction& side = sides[part.inverse() ? 1 : 0];
    const auto next = sum ? add(side, part.form().value) : multiply(side, part.form().value);
    if (!next) return false;
    side = *next;
  }
  return sides[0] == sides[1];
}

// A bit for each set of parts that may cancel out. Floating point only shortens the list for `cancel_out`:
// the margin is far wider than the rounding of six terms.
template <bool IsSum>
std::uint64_t candidates_to_drop(std::span<const Part> parts) {
  std::array<double, 1U << kMaxCards> totals;
  totals[0] = IsSum ? 0 : 1;
  double margin = 1e-12;
  std::uint64_t candidates = 0;
  unsigned known = 1;
  for (const Part part : parts) {
    // The direction picks from a list, since a branch on it cannot be predicted.
    const double value = part.form().value.approximate();
    const double term = std::array{value, IsSum ? -value : 1 / value}[part.inverse() ? 1 : 0];
    if constexpr (IsSum) margin += std::abs(term) * 1e-12;
    for (unsigned mask = 0; mask < known; ++mask) {
      const double total = totals[known + mask] = IsSum ? totals[mask] + term : totals[mask] * term;
      candidates |= static_cast<std::uint64_t>(std::abs(total - totals[0]) < margin) << (known + mask);
    }
    known *= 2;
  }
  return candidates;
}

// The mask of the group that gives the chain's value with the fewest cards.
unsigned smallest_group(const Form& chain) {
  const auto parts = chain.parts();
  const unsigned all = (1U << parts.size()) - 1;
  unsigned best = all;
  int fewest = chain.cards;
  std::uint64_t candidates =
      chain.kind == FormKind::sum ? candidates_to_drop<true>(parts) : candidates_to_drop<false>(parts);
  for (; candidates != 0; candidates &= candidates - 1) {
    const auto dropped = static_cast<unsigned>(std::countr_zero(candidates));
    const unsigned kept = all & ~dropped;
    int cards = 0;
    bool has_direct = false;
    for (const Part part : pick(parts, kept)) {
      cards += part.form().cards;
      has_direct = has_direct || !part.inverse();
    }
    if (!has_direct || cards > fewest || !cancel_out(chain, dropped)) continue;
    if (cards == fewest && !preferred(pick(parts, kept), pick(parts, best))) continue;
    best = kept;
    fewest = cards;
  }
  return best;
}

}  // namespace

Joint Joint::of(Operator op, Fraction left, Fraction right, Fraction result) {
  if (op == Operator::power)
    return {FormKind::power, left.is_negative() && right.numerator() % 2 != 0, right.is_negative()};
  if (!is_additive(op)) return {FormKind::product, false, op == Operator::divide};
  const bool right_subtracted = right.is_negative() != (op == Operator::subtract);
  return {FormKind::sum, left.is_negative() != result.is_negative(),
          right_subtracted != result.is_negative()};
}

Canonical FormBuilder::card(Fraction value) {
  const std::uint64_t key = mix(static_cast<std::uint64_t>(value.numerator()) + 1);
  const Form* form = new (arena_.allocate(sizeof(Form))) Form{{key, key}, value, FormKind::card, 1, 0};
  return with_keys(*form, *form);
}

Canonical FormBuilder::join(Joint joint, Fraction result, const Canonical& left, const Canonical& right) {
  const Form& joined = *chain(joint, result, left, right);
  return with_keys(joined, *reduce(joined));
}

std::uint64_t FormBuilder::finish(Joint joint, Fraction result, const Canonical& left,
                                  const Canonical& right) {
  // Most last steps make a chain of two parts that are both needed, which is reduced as it stands.
  const auto is_plain_part = [&](const Canonical& side) {
    const Form& form = side.within(joint.kind);
    return form.kind != joint.kind && form.value != (joint.kind == FormKind::sum ? 0 : 1);
  };
  if (joint.kind != FormKind::power && !result.is_zero() && result.abs() != 1 && is_plain_part(left) &&
      is_plain_part(right))
    return joint.chain_key(left, right);
  return reduce(*chain(joint, result, left, right))->key();
}

const Form* FormBuilder::chain(Joint joint, Fraction result, const Canonical& left, const Canonical& right) {
  const bool power = joint.kind == FormKind::power;
  const Form& first = power ? *left.reduced : left.within(joint.kind);
  const Form& second = power ? *right.reduced : right.within(joint.kind);
  const auto flattens = [&](const Form& form) { return form.kind == joint.kind && !power; };
  const std::size_t size = (flattens(first) ? first.size : 1) + (flattens(second) ? second.size : 1);
  const std::uint64_t reversed =
      left.key_within(joint.kind, !joint.invert_left) + right.key_within(joint.kind, !joint.invert_right);
  Form* form =
      new (arena_.allocate(bytes_of_form(size))) Form{{joint.key(left, right), reversed},
                                                      result.abs(),
                                                      joint.kind,
                                                      static_cast<std::uint8_t>(first.cards + second.cards),
                                                      static_cast<std::uint8_t>(size)};
  auto* place = reinterpret_cast<Part*>(form + 1);
  const auto take = [&](const Form& side, bool invert) {
    if (!flattens(side)) {
      new (place++) Part(directed(side, invert));
      return;
    }
    for (const Part part : side.parts()) new (place++) Part(directed(part.form(), part.inverse() != invert));
  };
  take(first, joint.invert_left);
  take(second, joint.invert_right);
  return form;
}

const Form* FormBuilder::reduce(const Form& chain) {
  if (dedup_ == Dedup::distinct) return core(chain);
  return chain.kind == FormKind::sum && chain.value.is_zero() ? oriented(chain) : &chain;
}

// A sum or product of these parts.
const Form* FormBuilder::make(FormKind kind, Fraction value, std::span<const Part> parts) {
  Form* form = new (arena_.allocate(bytes_of_form(parts.size())))
      Form{{0, 0}, value, kind, 0, static_cast<std::uint8_t>(parts.size())};
  auto* place = reinterpret_cast<Part*>(form + 1);
  for (const Part part : parts) {
    new (place++) Part(part);
    form->keys[0] += part.form().key_as_part(part.inverse());
    form->keys[1] += part.form().key_as_part(!part.inverse());
    form->cards += part.form().cards;
  }
  return form;
}

const Form* FormBuilder::core(const Form& chain) {
  if (chain.value.is_zero()) return card(0).reduced;
  const auto parts = chain.parts();
  if (chain.kind == FormKind::power) {
    if (chain.value == 1) return card(1).reduced;
    return parts[1].form().value == 1 && !parts[1].inverse() ? &parts[0].form() : &chain;
  }
  const auto smallest = [&](const Form& form) {
    const unsigned group = smallest_group(form);
    if (group + 1 == 1U << form.size) return &form;
    if (std::has_single_bit(group))
      return &form.parts()[static_cast<std::size_t>(std::countr_zero(group))].form();
    return make(form.kind, form.value, pick(form.parts(), group));
  };
  if (version_ < 2 || chain.kind == FormKind::sum) return smallest(chain);
  const auto turned = [&](bool over) {
    Parts factors;
    for (const Part part : parts)
      factors.push({part.form(), part.inverse() != over && part.form().value != 1});
    return make(FormKind::product, chain.value, factors);
  };
  const Form* upright = smallest(*turned(false));
  if (chain.value != 1) return upright;
  const Form* over = smallest(*turned(true));
  const auto group = [](const Form* form) {
    const Part alone(*form, false);
    return pick(form->kind == FormKind::product ? form->parts() : std::span(&alone, 1));
  };
  Parts others = group(over);
  if (std::all_of(others.begin(), others.end(), [](Part part) { return part.inverse(); })) return upright;
  if (over->cards != upright->cards) return over->cards < upright->cards ? over : upright;
  return preferred(others, group(upright)) ? over : upright;
}

const Form* FormBuilder::oriented(const Form& zero_sum) {
  Parts reversed;
  for (const Part part : zero_sum.parts()) reversed.push(directed(part.form(), !part.inverse()));
  return sorts_before(reversed, pick(zero_sum.parts())) ? make(FormKind::sum, 0, reversed) : &zero_sum;
}

namespace {

Canonical canonical(const Expression& expression, int index, FormBuilder& builder) {
  const Term& term = expression[index];
  if (term.kind == Term::Kind::number) return builder.card(term.value.abs());
  if (term.kind == Term::Kind::negation) return canonical(expression, term.left, builder);
  Joint joint = Joint::of(term.op, expression[term.left].value, expression[term.right].value, term.value);
  // The value 0 cannot show that a leading minus turned a sum round.
  const auto negated_zero = [&](int operand) {
    bool negated = false;
    for (; expression[operand].kind == Term::Kind::negation; operand = expression[operand].left)
      negated = !negated;
    return negated && expression[operand].value.is_zero() && joint.kind == FormKind::sum;
  };
  joint.invert_left = joint.invert_left != negated_zero(term.left);
  joint.invert_right = joint.invert_right != negated_zero(term.right);
  return builder.join(joint, term.value, canonical(expression, term.left, builder),
                      canonical(expression, term.right, builder));
}

}  // namespace

std::uint64_t solution_key(const Expression& evaluated, Dedup dedup, int version) {
  Arena arena;
  FormBuilder builder(dedup, version, arena);
  return canonical(evaluated, evaluated.root(), builder).reduced->key();
}

}  // namespace make24
