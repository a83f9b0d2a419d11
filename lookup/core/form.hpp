// What counts as one solution: forms and cores, as data/README.md defines them.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/arena.hpp"
#include "core/expression.hpp"
#include "core/mix.hpp"

namespace make24 {

inline constexpr int kCanonicalVersion = 1;

// In the order that parts sort.
enum class FormKind : std::uint8_t { card, product, sum, power };

struct Form;

// A form with its direction: `inverse` means subtracted, divided, or (in a power) negative.
class Part {
 public:
  Part() = default;
  Part(const Form& form, bool inverse) : tagged_(reinterpret_cast<const char*>(&form) + (inverse ? 1 : 0)) {}

  bool inverse() const { return (reinterpret_cast<std::uintptr_t>(tagged_) & 1) != 0; }
  const Form& form() const { return *reinterpret_cast<const Form*>(tagged_ - (inverse() ? 1 : 0)); }

 private:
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

  const Form& within(FormKind kind) const { return chain->kind == kind ? *chain : *reduced; }
};

// How one step puts its operands into a form. It depends on their values alone.
struct Joint {
  Fraction value;
  FormKind kind;
  bool invert_left;
  bool invert_right;

  static Joint of(Operator op, Fraction left, Fraction right, Fraction result);

  // Two steps with the same cards and value give the same chain just when the sums of these are equal.
  std::uint64_t left_key(Canonical left) const {
    const std::uint64_t key = side_key(left, invert_left);
    return (kind == FormKind::power ? mix(key) : key) + static_cast<std::uint64_t>(kind);
  }
  std::uint64_t right_key(Canonical right) const { return side_key(right, invert_right); }

 private:
  std::uint64_t side_key(Canonical side, bool invert) const {
    if (kind == FormKind::power) return side.reduced->key_as_part(invert);
    const Form& form = side.within(kind);
    return form.kind == kind ? form.keys[invert ? 1 : 0] : form.key_as_part(invert);
  }
};

// Builds forms one step at a time, for expressions of at most kMaxCards numbers.
class FormBuilder {
 public:
  FormBuilder(Dedup dedup, Arena& arena) : dedup_(dedup), arena_(arena) {}

  Canonical card(Fraction value);
  Canonical join(const Joint& joint, Canonical left, Canonical right);

 private:
  const Form* make(FormKind kind, Fraction value, std::span<const Part> parts);
  const Form* core(const Form& chain);
  const Form* oriented(const Form& zero_sum);

  Dedup dedup_;
  Arena& arena_;
};

// Equal for two evaluated expressions just when they are the same solution.
std::uint64_t solution_key(const Expression& evaluated, Dedup dedup);

}  // namespace make24
