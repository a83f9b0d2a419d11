// Small ASCII helpers shared by the parsers. None depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
// An ASCII letter, in either case.
constexpr bool is_alpha(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// Digits alone. Empty for anything else, and for a number past 64 bits.
std::optional<std::int64_t> parse_digits(std::string_view text);
// Two lower-case digits for each byte.
std::string to_hex(std::string_view bytes);

// The length of the well-formed, printable UTF-8 character that starts the text, or 0. The text is not empty.
std::size_t printable_length(std::string_view text);
// A user's text made fit for a message: in quotes, cut short, valid UTF-8 and free of control characters.
std::string quote(std::string_view text);
// For a mistyped name: "; did you mean 'solve'?", or nothing if no known name is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& known);

}  // namespace make24
