// What counts as one solution: forms and cores, as data/README.md defines them.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/arena.hpp"
#include "base/mix.hpp"
#include "expression/expression.hpp"

namespace make24 {

inline constexpr int kCanonicalVersion = 2;

// In the order that parts sort.
enum class FormKind : std::uint8_t { card, product, sum, power };

struct Form;

// A form with its direction: `inverse` means subtracted, divided, or (in a power) negative.
class Part {
 public:
  Part() = default;
  Part(const Form& form, bool inverse) : tagged_(reinterpret_cast<const char*>(&form) + (inverse ? 1 : 0)) {}

  bool inverse() const { return tag() != 0; }
  const Form& form() const { return *reinterpret_cast<const Form*>(tagged_ - tag()); }

 private:
  std::uintptr_t tag() const { return reinterpret_cast<std::uintptr_t>(tagged_) & 1; }

  const char* tagged_;
};

// Lives in an arena, followed by its parts. They are left unsorted, since the keys ignore their order.
struct alignas(8) Form {
  // The sum of the parts' keys, as they stand and with each direction reversed. So the key of two chains
  // joined is one addition, and the generator can spot a repeat without building it.
  std::array<std::uint64_t, 2> keys;
  Fraction value;  // never negative
  FormKind kind;
  std::uint8_t cards;
  std::uint8_t size;

  std::span<const Part> parts() const { return {reinterpret_cast<const Part*>(this + 1), size}; }
  // A 64-bit hash of the whole structure. Keys are only ever compared within one puzzle, among some
  // thousands.
  std::uint64_t key() const { return keys[0] + static_cast<std::uint64_t>(kind); }
  std::uint64_t key_as_part(bool inverse) const {
    return mix(key() + (inverse && !value.is_zero() ? 0x9E3779B97F4A7C15 : 0x3C6EF372FE94F82A));
  }
};

// An expression without its sign, as further steps see it.
struct Canonical {
  const Form* chain;    // its parts are reduced but all still there, since a longer chain may need them
  const Form* reduced;  // its core; under `dedup = algebraic`, its form
  // What it adds to the keys of a product and of a sum, as it stands and inverted.
  std::array<std::array<std::uint64_t, 2>, 2> keys;

  const Form& within(FormKind kind) const { return chain->kind == kind ? *chain : *reduced; }
  std::uint64_t key_within(FormKind kind, bool invert) const {
    if (kind == FormKind::power) return reduced->key_as_part(invert);
    return keys[kind == FormKind::sum ? 1 : 0][invert ? 1 : 0];
  }
};

// How one step puts its operands into a form. It depends on their values alone.
struct Joint {
  FormKind kind;
  bool invert_left;
  bool invert_right;

  static Joint of(Operator op, Fraction left, Fraction right, Fraction result);

  // The first of the joined chain's keys, without building it. A power's parts are ordered, so its base is
  // mixed once more.
  std::uint64_t key(const Canonical& left, const Canonical& right) const {
    const std::uint64_t first = left.key_within(kind, invert_left);
    return (kind == FormKind::power ? mix(first) : first) + right.key_within(kind, invert_right);
  }
  // What the joined chain's `Form::key` would be.
  std::uint64_t chain_key(const Canonical& left, const Canonical& right) const {
    return key(left, right) + static_cast<std::uint64_t>(kind);
  }
};

// Builds forms one step at a time, for expressions of at most kMaxCards numbers.
class FormBuilder {
 public:
  FormBuilder(Dedup dedup, int version, Arena& arena) : dedup_(dedup), version_(version), arena_(arena) {}

  Canonical card(Fraction value);
  Canonical join(Joint joint, Fraction result, const Canonical& left, const Canonical& right);
  // Only the key of the join's `reduced` form, for a step that nothing follows.
  std::uint64_t finish(Joint joint, Fraction result, const Canonical& left, const Canonical& right);

 private:
  const Form* chain(Joint joint, Fraction result, const Canonical& left, const Canonical& right);
  const Form* reduce(const Form& chain);
  const Form* make(FormKind kind, Fraction value, std::span<const Part> parts);
  const Form* core(const Form& chain);
  const Form* oriented(const Form& zero_sum);

  Dedup dedup_;
  int version_;
  Arena& arena_;
};

// Equal for two evaluated expressions just when they are the same solution. `version` is the canonical
// version of the table that they are compared in.
std::uint64_t solution_key(const Expression& evaluated, Dedup dedup, int version = kCanonicalVersion);

}  // namespace make24
