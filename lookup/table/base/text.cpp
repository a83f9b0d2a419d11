#include "table/base/text.hpp"

#include <algorithm>
#include <charconv>

#include "table/base/unicode.hpp"

namespace make24 {

std::size_t printable_length(std::string_view text) {
  const Character next = decode(text);
  return next.malformed() || next.code < 0x20 || within(next.code, 0x7F, 0x9F) ? 0 : next.length;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::optional<std::int64_t> parse_digits(std::string_view text) {
  std::int64_t number = 0;
  if (!std::all_of(text.begin(), text.end(), is_digit)) return std::nullopt;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) return std::nullopt;
  return number;
}

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (const char byte : bytes) text.append({kDigits[byte >> 4 & 15], kDigits[byte & 15]});
  return text;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string result = "'";
  while (!text.empty() && result.size() <= kLongest) {
    const std::size_t length = printable_length(text);
    result += length == 0 ? "?" : text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return result + (text.empty() ? "'" : "...'");
}

}  // namespace make24
