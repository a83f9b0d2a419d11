#include "play/reading/words.hpp"

#include <algorithm>

namespace make24 {

std::size_t match_word(std::string_view list, std::string_view text) {
  if (text.empty()) return 0;
  std::size_t longest = 0;
  for (std::size_t at = 1; (at = list.find(text.front(), at)) < list.size() - 1; ++at) {
    if (list[at - 1] != '|') continue;
    std::size_t length = 0;
    while (list[at + length] != '|' && length < text.size() && list[at + length] == text[length]) ++length;
    if (length == 0 || list[at + length] != '|') continue;
    if (length == text.size() || !is_letter(text[length - 1]) || !is_letter(text[length]))
      longest = std::max(longest, length);
  }
  return longest;
}

std::string_view leading_letters(std::string_view text) {
  const auto end = std::find_if_not(text.begin(), text.end(), is_letter);
  return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

std::optional<int> card_named(std::string_view name, const Faces* faces) {
  static constexpr std::array<std::string_view, 14> kNumbers{"zero", "one",    "two",    "three",   "four",
                                                             "five", "six",    "seven",  "eight",   "nine",
                                                             "ten",  "eleven", "twelve", "thirteen"};
  static constexpr std::array<std::string_view, 3> kFaces{"jack", "queen", "king"};
  if (name == "a" || name == "ace") return 1;
  if (name == "deuce") return 2;
  if (name == "t") return 10;
  for (std::size_t i = 0; faces != nullptr && i < kFaces.size(); ++i)
    if (name == kFaces[i] || name == kFaces[i].substr(0, 1)) return (*faces)[i];
  for (std::size_t i = 0; i < kNumbers.size(); ++i)
    if (name == kNumbers[i]) return static_cast<int>(i);
  return std::nullopt;
}

}  // namespace make24
