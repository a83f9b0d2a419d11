#include "cli/input/headers.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "reading/words.hpp"

namespace make24 {
namespace {

constexpr std::array<std::pair<Role, std::string_view>, 5> kNames{{
    {Role::hand,
     "|hand|hands|cards|puzzle|puzzles|numbers|nums|digits|question|problem|input|题目|題目|手牌|牌|数字|"
     "數字|"},
    {Role::target, "|target|goal|targetnumber|targetvalue|目标|目標|"},
    {Role::answer, "|answers|attempt|guess|submission|prediction|completion|答案|回答|"},
    {Role::solution,
     "|solution|solutions|correctanswer|expectedanswer|rightanswer|expression|expr|equation|formula|算式|解|"
     "解法|"},
    {Role::other,
     "|id|rank|index|idx|no|nr|n|row|line|round|year|date|time|timestamp|seconds|ms|score|points|count|"
     "solutioncount|othersolutions|solvable|needsfractions|difficulty|level|deals|seed|序号|序號|编号|編號|"},
}};

std::string simplified(std::string_view name) {
  std::string kept = lower(name);
  for (std::size_t at = 0; (at = kept.find("\xC2\xA0", at)) != std::string::npos;) kept.erase(at, 2);
  std::erase_if(kept, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return kept;
}

bool is_among(std::string_view list, std::string_view name) {
  return !name.empty() && match_word(list, name) == name.size();
}

// "c1,c2,c3,c4" could also be four clubs, but the ace is not written so.
bool numbers_the_cards(const Cells& cells) {
  return std::adjacent_find(cells.begin(), cells.end(), [](const std::string& a, const std::string& b) {
           return a.ends_with('1') && role_of(a) == Role::card && b == a.substr(0, a.size() - 1) + '2';
         }) != cells.end();
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
  const std::string plain = simplified(a);
  return plain.empty() ? !a.empty() && a == b : plain == simplified(b);
}

Role role_of(std::string_view name) {
  // A unit or a remark may follow: "Time (s)".
  const std::string plain = simplified(name.substr(0, name.find_first_of("([", 1)));
  for (const auto& [role, list] : kNames)
    if (is_among(list, plain)) return role;
  for (const std::string_view ending : {"answer", "response", "output"})
    if (plain.ends_with(ending)) return Role::answer;
  if (plain.size() > 1 && is_digit(plain.back()) &&
      is_among("|card|c|d|h|s|n|num|number|x|牌|", std::string_view(plain).substr(0, plain.size() - 1)))
    return Role::card;
  return name == "#" || plain.ends_with("id") ? Role::other : Role::unknown;
}

bool has_known_name(const Cells& cells, const BatchOptions& options) {
  const auto is_asked_for = [](const std::optional<std::string>& flag, std::string_view cell) {
    if (!flag || flag->find_first_not_of("0123456789-, ") == std::string::npos) return false;
    return same_name(*flag, cell) || same_name(split(*flag, ',').back(), cell);
  };
  return numbers_the_cards(cells) || std::any_of(cells.begin(), cells.end(), [&](const std::string& cell) {
           const Role role = role_of(cell);
           return (role != Role::unknown && role != Role::other && role != Role::card) ||
                  is_asked_for(options.hand_column, cell) || is_asked_for(options.answer_column, cell) ||
                  is_asked_for(options.target_column, cell);
         });
}

}  // namespace make24
