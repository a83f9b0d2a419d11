#include "play/reading/fold.hpp"

#include <algorithm>
#include <optional>

#include "table/base/text.hpp"
#include "table/base/unicode.hpp"

namespace make24 {
namespace {

std::optional<char> superscript(char32_t code) {
  const std::size_t index = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾").find(code);
  if (index == std::u32string_view::npos) return std::nullopt;
  return "0123456789+-()"[index];
}

// The rank of a character that is a whole card: a playing card, a circled number or the keycap 10.
std::string card_rank(char32_t code) {
  if (within(code, U'①', U'⑳')) return std::to_string(code - U'①' + 1);
  if (code == U'🔟') return "10";
  if (!within(code, 0x1F0A0, 0x1F0DF)) return {};
  const unsigned rank = code & 0xFU;
  if (rank >= 1 && rank <= 10) return std::to_string(rank);
  // Unicode has a knight between the jack and the queen.
  return rank == 11 ? "j" : rank == 13 ? "q" : rank == 14 ? "k" : "";
}

std::string_view suit_of(char32_t code) {
  const bool red =
      std::u32string_view(U"♡♢♥♦❤").find(code) != std::u32string_view::npos || within(code, 0x1F0B0, 0x1F0CF);
  return red ? kRedSuit : kBlackSuit;
}

// Takes the Chinese numerals that start the text and gives their digits: 二十四 is 24, and 三三八八 is 3388.
std::string take_numerals(std::string_view& text) {
  constexpr char kTen = '0' + 10;
  std::string run;
  while (!text.empty()) {
    const Character next = decode(text);
    const std::size_t value = std::u32string_view(U"零一二三四五六七八九十").find(next.code);
    if (value == std::u32string_view::npos) break;
    run += static_cast<char>('0' + value);
    text.remove_prefix(next.length);
  }
  const std::size_t ten = run.find(kTen);
  if (ten <= 1 && run.size() <= ten + 2 && run.rfind(kTen) == ten)
    return {ten == 0 ? '1' : run.front(), run.back() == kTen ? '0' : run.back()};
  std::string digits;
  for (const char numeral : run) digits += numeral == kTen ? "10" : std::string(1, numeral);
  return digits;
}

}  // namespace

Folded::Folded(std::string_view typed) : typed_(typed) {
  if (std::all_of(typed.begin(), typed.end(), [](char c) { return (c & 0x80) == 0; })) {
    text_ = lower(typed);
  } else {
    fold_unicode();
  }
}

void Folded::fold_unicode() {
  text_.reserve(typed_.size());
  origins_.reserve(typed_.size());
  bool raised = false;
  for (std::string_view rest = typed_; !rest.empty();) {
    const std::size_t at = typed_.size() - rest.size();
    const auto [code, length] = decode(rest);
    if (is_invisible(code)) {
      rest.remove_prefix(length);
      continue;
    }
    const auto exponent = superscript(code);
    if (exponent.has_value() != raised) append(raised ? ")" : "^(", at);
    raised = exponent.has_value();
    if (const auto plain = raised ? exponent : look_alike(code)) {
      append({&*plain, 1}, at);
    } else if (within(code, U'♠', U'♧') || code == U'❤') {
      append(suit_of(code), at);
    } else if (const std::string rank = card_rank(code); !rank.empty()) {
      append(rank + std::string(suit_of(code)), at);
    } else if (const std::string digits = take_numerals(rest); !digits.empty()) {
      append(digits, at);
      continue;
    } else {
      append(code == kMalformed ? "\xEF\xBF\xBD" : rest.substr(0, length), at);
    }
    rest.remove_prefix(length);
  }
  if (raised) append(")", typed_.size());
}

void Folded::append(std::string_view folded, std::size_t origin) {
  text_ += folded;
  origins_.resize(text_.size(), static_cast<std::uint32_t>(origin));
}

std::size_t Folded::origin(std::size_t at) const {
  if (at >= text_.size()) return typed_.size();
  return origins_.empty() ? at : origins_[at];
}

std::string_view Folded::typed(std::size_t first, std::size_t last) const {
  // One typed character may have given several bytes.
  while (last < text_.size() && origin(last) == origin(first)) ++last;
  return typed_.substr(origin(first), origin(last) - origin(first));
}

int Folded::position(std::size_t at) const {
  int count = 1;
  for (std::size_t done = 0; done < origin(at); done += decode(typed_.substr(done)).length) ++count;
  return count;
}

}  // namespace make24
