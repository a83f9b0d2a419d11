// What counts as one solution: forms and cores, as data/FORMAT.md defines them.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "play/expression/expression.hpp"
#include "table/base/arena.hpp"
#include "table/base/mix.hpp"
#include "table/header.hpp"

namespace make24 {

// In the order that parts sort.
enum class FormKind : std::uint8_t { number, product, sum, power, factorial, root };

// A chain's parts may be reordered and regrouped.
constexpr bool is_chain(FormKind kind) { return kind == FormKind::product || kind == FormKind::sum; }

struct Form;

// A form with its direction: `inverse` means subtracted, divided, or (in a power) negative.
struct Part {
  const Form* form;
  bool inverse;
};

// Lives in an arena, followed by its parts. They are left unsorted, since the keys ignore their order.
struct alignas(8) Form {
  // The sum of the parts' keys, as they stand and with each direction reversed. So the key of two chains
  // put together is one addition, and the generator can spot a repeat without building it.
  std::array<std::uint64_t, 2> keys;
  Fraction value;  // never negative
  FormKind kind;
  std::uint8_t numbers;  // how many are written in it
  std::uint8_t size;

  std::span<const Part> parts() const { return {reinterpret_cast<const Part*>(this + 1), size}; }
  // A 64-bit hash of the whole structure. Keys are only ever compared within one puzzle.
  std::uint64_t key() const { return keys[0] + static_cast<std::uint64_t>(kind); }
  std::uint64_t key_as_part(bool inverse) const {
    return mix(key() + (inverse ? kGamma : 0x3C6EF372FE94F82A));
  }
  bool is_card_one() const { return kind == FormKind::number && value == 1; }
};

// An expression without its sign, as further steps see it.
struct Canonical {
  const Form* full;     // its parts are reduced but all still there, since a longer chain may need them
  const Form* reduced;  // its core; under `dedup = algebraic`, its form
  // What it adds to the keys of a product and of a sum, as it stands and inverted.
  std::array<std::array<std::uint64_t, 2>, 2> keys;

  const Form& within(FormKind chain) const { return full->kind == chain ? *full : *reduced; }
  std::uint64_t key_within(FormKind chain, bool invert) const {
    return keys[chain == FormKind::sum ? 1 : 0][invert ? 1 : 0];
  }
};

// How one step puts its operands into a form, which depends on their values alone. A factorial or a root has
// no right operand and a number has neither: whatever is passed for those is ignored.
struct Placement {
  FormKind kind = FormKind::number;
  bool invert_left = false;
  bool invert_right = false;
  bool by_one = false;  // it multiplies or divides, and an operand is worth 1 or -1

  static Placement of(Operator op, Fraction left, Fraction right, Fraction result);

  // The key of the form that holds both operands. For a number it is a constant.
  std::uint64_t key(const Canonical& left, const Canonical& right) const {
    const auto tag = static_cast<std::uint64_t>(kind);
    if (is_chain(kind)) [[likely]]
      return left.key_within(kind, invert_left) + right.key_within(kind, invert_right) + tag;
    if (kind == FormKind::number) return tag;
    const std::uint64_t first = left.reduced->key_as_part(invert_left);
    return (kind == FormKind::power ? mix(first) + right.reduced->key_as_part(invert_right) : first) + tag;
  }
};

// Builds forms one step at a time, for expressions of at most kMaxLiveCards numbers. A step that `is_idle`
// must be left out.
class FormBuilder {
 public:
  FormBuilder(Dedup dedup, int version, Arena& arena)
      : cores_(dedup == Dedup::distinct),
        turns_ones_(cores_ && version >= 2),
        strikes_ones_(cores_ && version >= 3),
        arena_(arena) {}

  // Tells apart the `full` forms that steps to one value give, without building them.
  std::uint64_t key(Placement placement, const Canonical& left, const Canonical& right) const {
    const Canonical* kept = placement.by_one ? without_one(placement, left, right) : nullptr;
    return kept != nullptr ? kept->full->key() : placement.key(left, right);
  }

  Canonical step(Placement placement, Fraction result, const Canonical& left, const Canonical& right);
  // Only the key of the step's `reduced` form, for a step that nothing follows.
  std::uint64_t last_step(Placement placement, Fraction result, const Canonical& left,
                          const Canonical& right);

 private:
  Part directed(FormKind chain, const Form& form, bool inverse) const {
    const bool neutral =
        form.value.is_zero() || (turns_ones_ && chain == FormKind::product && form.value == 1);
    return {&form, inverse && !neutral};
  }
  // For x*1, 1*x and x/1, the operand x. Otherwise null.
  const Canonical* without_one(Placement placement, const Canonical& left, const Canonical& right) const;
  const Form* number(Fraction value);
  const Form* make(FormKind kind, Fraction value, std::span<const Part> parts);
  const Form* full_form(Placement placement, Fraction result, const Canonical& left, const Canonical& right);
  const Form* reduce(const Form& full);
  const Form* oriented(const Form& zero_sum);

  // In core.cpp.
  const Form* core(const Form& full);
  const Form* shrunk(const Form& chain);
  const Form* product_of(Fraction value, std::span<const Part> cores);
  const Form* without_factorials(const Form& product);
  const Form* with_one_root(const Form& product);

  bool cores_;
  bool turns_ones_;    // as version 2 does: a factor worth 1 has no direction
  bool strikes_ones_;  // as version 3 does: a card 1 is no factor
  Arena& arena_;
};

// Whether the step changes nothing, as 1!, 2!, sqrt(0) and sqrt(1) do not.
inline bool is_idle(Operator op, Fraction operand, Fraction result) {
  return operand == result && is_unary(op);
}

// Equal for two evaluated expressions just when they are the same solution. `version` is the canonical
// version of the table that they are compared in.
std::uint64_t solution_key(const Expression& evaluated, Dedup dedup, int version = kCanonicalVersion);

}  // namespace make24
