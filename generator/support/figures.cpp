#include "support/figures.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <utility>

#include "table/base/text.hpp"

namespace make24 {
namespace {

// The number or the character at `at`, which moves past it. Numbers sort where the digits do.
std::pair<unsigned char, std::int64_t> take_sort_key(std::string_view text, std::size_t& at) {
  const bool dash = text[at] == '-' && at > 0 && is_digit(text[at - 1]);  // as in 1-9
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), number);
  if (dash || error != std::errc()) return {text[at++], -1};
  at = static_cast<std::size_t>(end - text.data());
  return {'0', number};
}

}  // namespace

std::string with_decimals(double number, int decimals) {
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, number);
  return text.data();
}

int compare_numerically(std::string_view left, std::string_view right) {
  std::size_t in_left = 0;
  std::size_t in_right = 0;
  while (in_left < left.size() && in_right < right.size()) {
    const auto order = take_sort_key(left, in_left) <=> take_sort_key(right, in_right);
    if (order != 0) return order < 0 ? -1 : 1;
  }
  if (in_left < left.size()) return 1;
  return in_right < right.size() ? -1 : left.compare(right);
}

}  // namespace make24
