#include "table/base/unicode.hpp"

#include "table/base/text.hpp"

namespace make24 {
namespace {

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

}  // namespace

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
  if (code < least || code > 0x10FFFF || within(code, 0xD800, 0xDFFF)) return {kMalformed, 1};
  return {code, length};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const Character next = decode(text);
    if (next.malformed()) return false;
    text.remove_prefix(next.length);
  }
  return true;
}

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

}  // namespace make24
