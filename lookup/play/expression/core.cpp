// From a form to its core: the form without the cards that are merely used up.
#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <optional>

#include "play/expression/form.hpp"
#include "play/expression/parts.hpp"

namespace make24 {
namespace {

using Wholes = ShortList<std::int64_t>;

void list_numbers(std::span<const Part> parts, Wholes& numbers) {
  for (const Part part : parts) {
    if (part.form->kind == FormKind::number) numbers.push(part.form->value.numerator());
    list_numbers(part.form->parts(), numbers);
  }
}

// Between two groups with equally many numbers.
bool wins_tie(Parts a, Parts b) {
  Wholes in_a;
  Wholes in_b;
  list_numbers(a, in_a);
  list_numbers(b, in_b);
  in_a.sort(std::less());
  in_b.sort(std::less());
  const auto [of_a, of_b] = std::mismatch(in_a.begin(), in_a.end(), in_b.begin());
  return of_a != in_a.end() ? *of_a < *of_b : sorts_before(a, b);
}

// Cancels factor against factor, since the product of two factorials may not fit.
bool multiply_to_one(std::span<const Part> parts) {
  Wholes above;
  Wholes below;
  for (const Part part : parts) {
    (part.inverse ? below : above).push(part.form->value.numerator());
    (part.inverse ? above : below).push(part.form->value.denominator());
  }
  for (std::int64_t& top : above) {
    for (std::int64_t* bottom = below.begin(); top != 1 && bottom != below.end(); ++bottom) {
      if (*bottom == 1) continue;
      const std::int64_t shared = top == *bottom ? top : std::gcd(top, *bottom);
      top /= shared;
      *bottom /= shared;
    }
    if (top != 1) return false;
  }
  return std::all_of(below.begin(), below.end(), [](std::int64_t bottom) { return bottom == 1; });
}

bool add_to_zero(std::span<const Part> parts) {
  std::array<Fraction, 2> sides;
  for (const Part part : parts) {
    Fraction& side = sides[part.inverse ? 1 : 0];
    const std::optional<Fraction> next = side.is_zero() ? part.form->value : add(side, part.form->value);
    if (!next) return false;
    side = *next;
  }
  return sides[0] == sides[1];
}

// Sets of parts, as masks.
using Subsets = ShortList<unsigned, 1U << kMostParts>;

// Adds those that may cancel out. Floating point only shortens the list for the exact test: the margin is far
// wider than the rounding of so few terms.
void list_likely_drops(bool sum, std::span<const Part> parts, Subsets& likely) {
  std::array<double, 1U << kMostParts> totals;
  totals[0] = sum ? 0 : 1;
  double margin = 1e-12;
  for (unsigned known = 1; const Part part : parts) {
    const double value = part.form->value.approximate();
    const double term = !part.inverse ? value : sum ? -value : 1 / value;
    if (sum) margin += value * 1e-12;
    for (unsigned mask = 0; mask < known; ++mask) {
      totals[known + mask] = sum ? totals[mask] + term : totals[mask] * term;
      if (std::abs(totals[known + mask] - totals[0]) < margin) likely.push(known + mask);
    }
    known *= 2;
  }
}

// Of the groups of parts that it is offered, the one with the fewest numbers.
struct SmallestGroup {
  // Offers what each drop leaves, if that gives the value of these parts and has one that is added or
  // multiplied.
  void search(FormKind chain, std::span<const Part> parts, std::span<const unsigned> drops) {
    for (const unsigned mask : drops) {
      Parts kept(parts, ~mask);
      int count = 0;
      bool has_direct = false;
      for (const Part part : kept) {
        count += part.form->numbers;
        has_direct = has_direct || !part.inverse;
      }
      if (!has_direct || count > numbers) continue;
      const Parts dropped(parts, mask);
      if (!(chain == FormKind::sum ? add_to_zero(dropped) : multiply_to_one(dropped))) continue;
      if (count == numbers && !wins_tie(kept, best)) continue;
      best = kept;
      numbers = count;
      changed = true;
    }
  }

  Parts best;
  int numbers;
  bool changed = false;
};

}  // namespace

const Form* FormBuilder::core(const Form& full) {
  if (full.kind == FormKind::number) return &full;
  if (full.value.is_zero()) return number(0);
  if (!is_chain(full.kind)) {
    if (full.value == 1) return number(1);
    const auto parts = full.parts();
    const bool first_power = full.kind == FormKind::power && parts[1].form->value == 1 && !parts[1].inverse;
    return first_power ? parts[0].form : &full;
  }
  const Form* chain = shrunk(full);
  if (full.kind == FormKind::sum || chain->kind != FormKind::product) return chain;
  const auto count = [parts = chain->parts()](FormKind kind) {
    return std::count_if(parts.begin(), parts.end(), [&](Part part) { return part.form->kind == kind; });
  };
  if (chain->value == 1 && chain->size == 2 && count(FormKind::factorial) == 2)
    return without_factorials(*chain);
  return count(FormKind::root) > 0 ? with_one_root(*chain) : chain;
}

const Form* FormBuilder::shrunk(const Form& chain) {
  const auto parts = chain.parts();
  if (parts.size() == 1) return parts[0].form;
  const bool sum = chain.kind == FormKind::sum;
  if (strikes_ones_ && !sum) {
    const auto one =
        std::find_if(parts.begin(), parts.end(), [](Part part) { return part.form->is_card_one(); });
    if (one != parts.end() &&
        std::count_if(parts.begin(), parts.end(), [](Part part) { return !part.inverse; }) > 1)
      return shrunk(*make(chain.kind, chain.value, Parts(parts, ~(1U << (one - parts.begin())))));
  }
  Subsets drops;
  list_likely_drops(sum, parts, drops);
  if (drops.size() == 0) return &chain;
  SmallestGroup smallest{Parts(parts), chain.numbers};
  smallest.search(chain.kind, parts, drops);
  if (turns_ones_ && !sum && chain.value == 1) {
    Parts reciprocal;
    for (const Part part : parts) reciprocal.push(directed(chain.kind, *part.form, !part.inverse));
    drops.push(0);
    smallest.search(chain.kind, reciprocal, drops);
  }
  if (!smallest.changed) return &chain;
  return smallest.best.size() == 1 ? smallest.best.begin()->form
                                   : make(chain.kind, chain.value, smallest.best);
}

// The full form of a product of cores.
const Form* FormBuilder::product_of(Fraction value, std::span<const Part> cores) {
  Parts factors;
  for (const Part part : cores) {
    if (part.form->kind != FormKind::product) {
      factors.push(directed(FormKind::product, *part.form, part.inverse));
      continue;
    }
    for (const Part inner : part.form->parts())
      factors.push(directed(FormKind::product, *inner.form, inner.inverse != part.inverse));
  }
  return make(FormKind::product, value, factors);
}

// 5!/5! is 5/5.
const Form* FormBuilder::without_factorials(const Form& product) {
  Parts operands;
  for (const Part part : product.parts()) operands.push({part.form->parts()[0].form, part.inverse});
  return core(*product_of(1, operands));
}

// sqrt(4)*sqrt(9) is sqrt(4*9), and 6/sqrt(8/2) is 6*sqrt(2/8).
const Form* FormBuilder::with_one_root(const Form& product) {
  Parts others;
  Parts operands;
  std::optional<Fraction> value = 1;
  for (const Part part : product.parts()) {
    const Form& form = *part.form;
    if (form.kind != FormKind::root) {
      others.push(part);
      continue;
    }
    operands.push({form.parts()[0].form, part.inverse});
    if (value) value = part.inverse ? divide(*value, form.value) : multiply(*value, form.value);
  }
  if ((operands.size() == 1 && !operands.begin()->inverse) || !value) return &product;
  std::optional<Fraction> square = multiply(*value, *value);
  if (!square || std::max(square->numerator(), square->denominator()) > kMaxStep) return &product;

  // Something under the root must be multiplied.
  const auto is_inverse_part = [](Part part) { return part.inverse; };
  const bool divided = std::all_of(operands.begin(), operands.end(), [&](Part operand) {
    const auto inner = operand.form->parts();
    return operand.inverse && (operand.form->kind != FormKind::product ||
                               std::none_of(inner.begin(), inner.end(), is_inverse_part));
  });
  if (divided) {
    for (Part& operand : operands) operand = {operand.form, false};
    value = value->reciprocal();
    square = square->reciprocal();
  }
  const Form* under = core(*product_of(*square, operands));
  others.push({*value == 1 ? under : make(FormKind::root, *value, std::array{Part{under, false}}), divided});
  return shrunk(*product_of(product.value, others));
}

}  // namespace make24
