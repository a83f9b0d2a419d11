// Finding words in folded text.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace make24 {

inline constexpr std::size_t kNone = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

// What J, Q and K are worth.
using Faces = std::array<int, 3>;

constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

// The length of the longest word of a list, written "|one|two|", that starts the text, or 0. A word that ends
// in a letter does not match the start of a longer one.
std::size_t match_word(std::string_view list, std::string_view text);
// The letters that start the text.
std::string_view leading_letters(std::string_view text);
// The value of "a", "t", "king" or "seven". Without `faces`, J, Q and K have none.
std::optional<int> card_named(std::string_view name, const Faces* faces);

}  // namespace make24
