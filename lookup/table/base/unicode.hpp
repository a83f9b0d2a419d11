// UTF-8, and the characters that people type in place of ASCII signs.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace make24 {

inline constexpr char32_t kMalformed = 0xFFFD;

struct Character {
  char32_t code;
  std::size_t length;  // in bytes

  bool malformed() const { return code == kMalformed && length == 1; }
};

// The character that starts the text, which is not empty. A malformed byte is a kMalformed of its own.
Character decode(std::string_view text);
bool is_utf8(std::string_view text);

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }
// Zero-width spaces and joiners, direction marks, the byte order mark, and the selectors of emoji.
bool is_invisible(char32_t code);
// The lower-case ASCII character that this one is or looks like: 'x' for a times sign, '-' for any dash.
std::optional<char> look_alike(char32_t code);

}  // namespace make24
