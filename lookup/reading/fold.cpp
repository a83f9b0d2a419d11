#include "reading/fold.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

namespace make24 {
namespace {

constexpr char32_t kMalformed = 0xFFFD;

struct Character {
  char32_t code;
  std::size_t length;
};

Character decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {kMalformed, 1};
  char32_t code = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return {kMalformed, 1};
    code = code << 6 | (static_cast<unsigned char>(next) & 0x3FU);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  return code < least ? Character{kMalformed, 1} : Character{code, length};
}

struct LookAlikes {
  char plain;
  std::u32string_view characters;
};

constexpr LookAlikes kLookAlikes[] = {
    {' ', U"\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u2800\u3000"},
    {'+', U"➕﹢˖﬩✚"},
    {'-', U"−‐‑‒–—―➖﹘﹣⁃˗ーｰ─"},
    {'x', U"×✕✖⨯⨉╳❌хХχΧ𝑥·⋅∙•・･‧\u2062"},
    {'*', U"∗✱✳⁎⋆﹡"},
    {'/', U"÷∕⁄➗⧸╱⟋"},
    {'^', U"ˆ∧↑⌃"},
    {'=', U"﹦═≈→⇒🟰"},
    {'(', U"﹙❨❪⟮｟⦅⟨〈《"},
    {')', U"﹚❩❫⟯｠⦆⟩〉》"},
    {'[', U"【〔〖〘〚﹝⟦❲「『｢"},
    {']', U"】〕〗〙〛﹞⟧❳」』｣"},
    {'{', U"﹛❴"},
    {'}', U"﹜❵"},
    {'"', U"‘’‚“”„«»‹›′″´"},
    {',', U"、､﹐﹑،\u2063"},
    {'.', U"。｡﹒…"},
    {':', U"∶﹕︰"},
    {';', U"﹔؛"},
};

constexpr bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }

// Zero-width spaces and joiners, direction marks, the byte order mark, and the selectors of emoji.
bool is_invisible(char32_t code) {
  return code == 0xAD || within(code, 0x200B, 0x200F) || within(code, 0x202A, 0x202E) || code == 0x2060 ||
         within(code, 0x2066, 0x2069) || code == 0x20E3 || within(code, 0xFE00, 0xFE0F) || code == 0xFEFF;
}

std::optional<char> look_alike(char32_t code) {
  if (code < 0x80) return lower(static_cast<char>(code));
  if (within(code, 0xFF01, 0xFF5E)) return lower(static_cast<char>(code - 0xFF01 + '!'));
  if (within(code, 0x2000, 0x200A)) return ' ';
  if (within(code, 0x1D7CE, 0x1D7FF)) return static_cast<char>('0' + (code - 0x1D7CE) % 10);
  // Arabic, Persian and Devanagari digits.
  for (const char32_t zero : {U'\u0660', U'\u06F0', U'\u0966'})
    if (within(code, zero, zero + 9)) return static_cast<char>('0' + (code - zero));
  for (const LookAlikes& group : kLookAlikes)
    if (group.characters.find(code) != std::u32string_view::npos) return group.plain;
  return std::nullopt;
}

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

std::size_t character_length(std::string_view text) { return decode(text).length; }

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
      append(kSuitSymbol, at);
    } else if (const std::string rank = card_rank(code); !rank.empty()) {
      append(rank + std::string(kSuitSymbol), at);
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
  for (const char byte : folded) {
    text_ += byte;
    origins_.push_back(static_cast<std::uint16_t>(origin));
  }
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
  for (std::size_t done = 0; done < origin(at); done += character_length(typed_.substr(done))) ++count;
  return count;
}

}  // namespace make24
