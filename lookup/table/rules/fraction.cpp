#include "make24/fraction.hpp"

#include <cstdlib>
#include <limits>
#include <numeric>

#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

// Sums of products of 64-bit numbers are worked out here, so that only a result that does not fit overflows.
// clang-cl has the type, but no library that divides it.
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
__extension__ using Wide = __int128;
#else
using Wide = std::int64_t;
#endif

bool fits(Wide number) { return number >= -kLargest && number <= kLargest; }

// Without 128-bit integers the factors are refused while a sum of two products could still wrap.
std::optional<Wide> product(std::int64_t a, std::int64_t b) {
  if constexpr (sizeof(Wide) == sizeof(std::int64_t)) {
    if (a != 0 && std::abs(b) > kLargest / 2 / std::abs(a)) return std::nullopt;
  }
  return static_cast<Wide>(a) * b;
}

std::int64_t common_factor(std::int64_t a, std::int64_t b) { return a == 1 || b == 1 ? 1 : std::gcd(a, b); }

}  // namespace

std::optional<Fraction> Fraction::of(std::int64_t numerator, std::int64_t denominator) {
  if (denominator == 0 || !fits(numerator) || !fits(denominator)) return std::nullopt;
  const std::int64_t factor = common_factor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  return Fraction(numerator / factor, denominator / factor);
}

std::strong_ordering operator<=>(Fraction a, Fraction b) {
  if (a.denominator_ == b.denominator_ || a.is_negative() != b.is_negative())
    return a.numerator_ <=> b.numerator_;
  const auto left = product(a.numerator_, b.denominator_);
  const auto right = product(b.numerator_, a.denominator_);
  if (left && right) return *left <=> *right;
  // Compare as continued fractions, which needs no product.
  if (a.is_negative()) return -b <=> -a;
  const auto wholes = a.numerator_ / a.denominator_ <=> b.numerator_ / b.denominator_;
  if (wholes != 0) return wholes;
  const std::int64_t a_rest = a.numerator_ % a.denominator_;
  const std::int64_t b_rest = b.numerator_ % b.denominator_;
  if (a_rest == 0 || b_rest == 0) return a_rest <=> b_rest;
  return Fraction(b.denominator_, b_rest) <=> Fraction(a.denominator_, a_rest);
}

std::optional<Fraction> add(Fraction a, Fraction b) {
  const std::int64_t shared = common_factor(a.denominator_, b.denominator_);
  if (shared != 1) {
    a.denominator_ /= shared;
    b.denominator_ /= shared;
  }
  const auto left = product(a.numerator_, b.denominator_);
  const auto right = product(b.numerator_, a.denominator_);
  if (!left || !right) return std::nullopt;
  Wide numerator = *left + *right;
  if (shared != 1) {
    // Only a factor of `shared` can divide both the sum and its denominator.
    const std::int64_t factor = std::gcd(static_cast<std::int64_t>(numerator % shared), shared);
    numerator /= factor;
    b.denominator_ *= shared / factor;
  }
  const auto denominator = product(a.denominator_, b.denominator_);
  if (!denominator || !fits(numerator) || !fits(*denominator)) return std::nullopt;
  return Fraction(static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(*denominator));
}

std::optional<Fraction> multiply(Fraction a, Fraction b) {
  const auto cancel = [](std::int64_t& numerator, std::int64_t& denominator) {
    const std::int64_t factor = common_factor(numerator, denominator);
    if (factor == 1) return;
    numerator /= factor;
    denominator /= factor;
  };
  cancel(a.numerator_, b.denominator_);
  cancel(b.numerator_, a.denominator_);
  const auto numerator = product(a.numerator_, b.numerator_);
  const auto denominator = product(a.denominator_, b.denominator_);
  if (!numerator || !denominator || !fits(*numerator) || !fits(*denominator)) return std::nullopt;
  return Fraction(static_cast<std::int64_t>(*numerator), static_cast<std::int64_t>(*denominator));
}

std::optional<Fraction> subtract(Fraction a, Fraction b) { return add(a, -b); }

std::optional<Fraction> divide(Fraction a, Fraction b) {
  if (b.is_zero()) return std::nullopt;
  return multiply(a, b.reciprocal());
}

std::string to_string(Fraction value) {
  std::string text = std::to_string(value.numerator());
  if (!value.is_whole()) text.append("/").append(std::to_string(value.denominator()));
  return text;
}

Result<Fraction> parse_fraction(std::string_view text) {
  if (const auto whole = parse_digits(text)) return Fraction(*whole);
  std::string_view rest = trim(text);
  const bool negative = rest.starts_with('-');
  if (negative) rest.remove_prefix(1);
  const std::size_t mark = rest.find_first_of("/.");
  std::string numerator(trim(rest.substr(0, mark)));
  std::string denominator = "1";
  if (mark != std::string_view::npos && rest[mark] == '/') {
    denominator = trim(rest.substr(mark + 1));
  } else if (mark != std::string_view::npos) {
    numerator += rest.substr(mark + 1);
    denominator.append(rest.size() - mark - 1, '0');
  }
  const auto above = parse_digits(numerator);
  const auto below = parse_digits(denominator);
  if (!above || !below)
    return bad_input(quote(text) + " is not a number of up to 18 digits, such as 8 or 1/3");
  const auto value = Fraction::of(negative ? -*above : *above, *below);
  if (!value) return bad_input(quote(text) + " divides by zero");
  return *value;
}

}  // namespace make24
