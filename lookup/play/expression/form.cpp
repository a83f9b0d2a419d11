#include "play/expression/form.hpp"

#include <new>

#include "play/expression/parts.hpp"

namespace make24 {
namespace {

std::size_t bytes_of_form(std::size_t parts) { return sizeof(Form) + parts * sizeof(Part); }

bool part_before(Part a, Part b) {
  const Form& x = *a.form;
  const Form& y = *b.form;
  if (a.inverse != b.inverse) return a.inverse;
  if (x.value != y.value) return x.value < y.value;
  if (x.kind != y.kind) return x.kind < y.kind;
  return x.key() != y.key() && sorts_before(Parts(x.parts()), Parts(y.parts()), !is_chain(x.kind));
}

// Whether the step makes a chain of two parts that are both needed, which is reduced as it stands. Most do.
inline bool is_plain(Placement placement, Fraction result, const Canonical& left, const Canonical& right) {
  const auto is_plain_part = [&](const Canonical& side) {
    const Form& form = side.within(placement.kind);
    if (placement.kind == FormKind::sum) return form.kind != FormKind::sum && !form.value.is_zero();
    return form.kind != FormKind::product && form.kind != FormKind::root && form.value != 1;
  };
  return is_chain(placement.kind) && !result.is_zero() && result.abs() != 1 && is_plain_part(left) &&
         is_plain_part(right);
}

// Skips the leading minus signs and the idle steps above a term.
struct BareTerm {
  BareTerm(const Expression& expression, int index) : term(&expression[index]) {
    while (
        term->kind == Term::Kind::negation ||
        (term->kind == Term::Kind::unary && is_idle(term->op, expression[term->left].value, term->value))) {
      negated = negated != (term->kind == Term::Kind::negation);
      term = &expression[term->left];
    }
  }

  const Term* term;
  bool negated = false;
};

Canonical canonical_of(const Expression& expression, const Term& term, FormBuilder& builder) {
  if (term.kind == Term::Kind::number || term.op == Operator::join)
    return builder.step({}, term.value, {}, {});
  const BareTerm left(expression, term.left);
  const Canonical first = canonical_of(expression, *left.term, builder);
  if (term.kind == Term::Kind::unary)
    return builder.step(Placement::of(term.op, left.term->value, 0, term.value), term.value, first, {});
  const BareTerm right(expression, term.right);
  Placement placement =
      Placement::of(term.op, expression[term.left].value, expression[term.right].value, term.value);
  if (placement.kind == FormKind::sum) {
    // The value 0 cannot show that a leading minus turned a sum round.
    placement.invert_left = placement.invert_left != (left.negated && left.term->value.is_zero());
    placement.invert_right = placement.invert_right != (right.negated && right.term->value.is_zero());
  }
  return builder.step(placement, term.value, first, canonical_of(expression, *right.term, builder));
}

}  // namespace

bool sorts_before(Parts a, Parts b, bool ordered) {
  if (!ordered) {
    a.sort(part_before);
    b.sort(part_before);
  }
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), part_before);
}

Placement Placement::of(Operator op, Fraction left, Fraction right, Fraction result) {
  switch (op) {
    case Operator::add:
    case Operator::subtract:
      return {FormKind::sum, left.is_negative() != result.is_negative(),
              (right.is_negative() != is_inverse(op)) != result.is_negative()};
    case Operator::multiply:
    case Operator::divide:
      return {FormKind::product, false, is_inverse(op), left.abs() == 1 || right.abs() == 1};
    case Operator::power:
      return {FormKind::power, left.is_negative() && right.numerator() % 2 != 0, right.is_negative()};
    case Operator::factorial:
      return {FormKind::factorial};
    case Operator::root:
      return {FormKind::root};
    case Operator::join:
      break;
  }
  return {FormKind::number};
}

const Canonical* FormBuilder::without_one(Placement placement, const Canonical& left,
                                          const Canonical& right) const {
  if (!strikes_ones_ || !placement.by_one) return nullptr;
  if (right.full->is_card_one()) return &left;
  const bool turned = placement.invert_right &&
                      (right.full->value != 1 || right.within(FormKind::product).kind == FormKind::product);
  return left.full->is_card_one() && !turned ? &right : nullptr;
}

Canonical FormBuilder::step(Placement placement, Fraction result, const Canonical& left,
                            const Canonical& right) {
  if (const Canonical* kept = without_one(placement, left, right)) return *kept;
  const Form* full = full_form(placement, result, left, right);
  Canonical canonical{full, is_plain(placement, result, left, right) ? full : reduce(*full), {}};
  const std::array as_part{canonical.reduced->key_as_part(false), canonical.reduced->key_as_part(true)};
  for (const FormKind chain : {FormKind::product, FormKind::sum}) {
    const Form& form = canonical.within(chain);
    canonical.keys[chain == FormKind::sum ? 1 : 0] =
        form.kind == chain ? form.keys : std::array{as_part[0], as_part[directed(chain, form, true).inverse]};
  }
  return canonical;
}

std::uint64_t FormBuilder::last_step(Placement placement, Fraction result, const Canonical& left,
                                     const Canonical& right) {
  if (is_plain(placement, result, left, right)) return placement.key(left, right);
  if (const Canonical* kept = without_one(placement, left, right)) return kept->reduced->key();
  return reduce(*full_form(placement, result, left, right))->key();
}

const Form* FormBuilder::number(Fraction value) {
  const auto above = static_cast<std::uint64_t>(value.numerator());
  const std::uint64_t key = mix(mix(above + 1) + static_cast<std::uint64_t>(value.denominator()));
  return new (arena_.allocate(sizeof(Form))) Form{{key, key}, value, FormKind::number, 1, 0};
}

// Not for a number or a power.
const Form* FormBuilder::make(FormKind kind, Fraction value, std::span<const Part> parts) {
  Form* form = new (arena_.allocate(bytes_of_form(parts.size())))
      Form{{0, 0}, value, kind, 0, static_cast<std::uint8_t>(parts.size())};
  auto* place = reinterpret_cast<Part*>(form + 1);
  for (const Part part : parts) {
    new (place++) Part(part);
    form->keys[0] += part.form->key_as_part(part.inverse);
    form->keys[1] += part.form->key_as_part(directed(kind, *part.form, !part.inverse).inverse);
    form->numbers += part.form->numbers;
  }
  return form;
}

const Form* FormBuilder::full_form(Placement placement, Fraction result, const Canonical& left,
                                   const Canonical& right) {
  const FormKind kind = placement.kind;
  const bool chain = is_chain(kind);
  if (kind == FormKind::number) return number(result.abs());
  if (!chain && kind != FormKind::power) return make(kind, result, std::array{Part{left.reduced, false}});

  const Form& first = chain ? left.within(kind) : *left.reduced;
  const Form& second = chain ? right.within(kind) : *right.reduced;
  const auto flattens = [&](const Form& form) { return chain && form.kind == kind; };
  const std::size_t size = (flattens(first) ? first.size : 1) + (flattens(second) ? second.size : 1);
  const std::array keys{
      placement.key(left, right) - static_cast<std::uint64_t>(kind),
      left.key_within(kind, !placement.invert_left) + right.key_within(kind, !placement.invert_right)};
  Form* form = new (arena_.allocate(bytes_of_form(size)))
      Form{keys, result.abs(), kind, static_cast<std::uint8_t>(first.numbers + second.numbers),
           static_cast<std::uint8_t>(size)};
  auto* place = reinterpret_cast<Part*>(form + 1);
  const auto take = [&](const Form& side, bool invert) {
    if (!flattens(side)) {
      new (place++) Part(directed(kind, side, invert));
      return;
    }
    for (const Part part : side.parts())
      new (place++) Part(invert ? directed(kind, *part.form, !part.inverse) : part);
  };
  take(first, placement.invert_left);
  take(second, placement.invert_right);
  return form;
}

const Form* FormBuilder::reduce(const Form& full) {
  if (cores_) return core(full);
  return full.kind == FormKind::sum && full.value.is_zero() ? oriented(full) : &full;
}

// A sum worth 0 has no sign to say which way round it stands.
const Form* FormBuilder::oriented(const Form& zero_sum) {
  Parts reversed;
  for (const Part part : zero_sum.parts()) reversed.push(directed(FormKind::sum, *part.form, !part.inverse));
  return sorts_before(reversed, Parts(zero_sum.parts())) ? make(FormKind::sum, 0, reversed) : &zero_sum;
}

std::uint64_t solution_key(const Expression& evaluated, Dedup dedup, int version) {
  Arena arena;
  FormBuilder builder(dedup, version, arena);
  return canonical_of(evaluated, *BareTerm(evaluated, evaluated.root()).term, builder).reduced->key();
}

}  // namespace make24
