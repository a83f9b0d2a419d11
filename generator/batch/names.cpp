// What the name of a column says about it.
#include <algorithm>
#include <numeric>

#include "batch/columns.hpp"
#include "support/failure.hpp"

namespace make24::input {
namespace {

constexpr std::pair<Role, std::string_view> kColumnNames[] = {
    {Role::hand,
     "|hand|hands|cards|puzzle|puzzles|numbers|nums|digits|question|problem|input|题目|題目|手牌|牌|数字|"
     "數字|"},
    {Role::target, "|target|targets|goal|targetnumber|targetvalue|目标|目標|"},
    {Role::answer, "|answers|attempt|guess|submission|prediction|completion|答案|回答|"},
    {Role::solution,
     "|solution|solutions|correctanswer|expectedanswer|rightanswer|expression|expr|equation|formula|算式|解|"
     "解法|"},
    {Role::pupil, "|name|pupil|student|player|surname|pupilname|studentname|学生|學生|"},
    {Role::other,
     "|id|uid|uuid|rank|index|idx|no|nr|n|row|line|round|year|date|time|timestamp|seconds|ms|score|points|"
     "count|seed|comment|comments|note|notes|message|prompt|solutioncount|othersolutions|solvable|"
     "needsfractions|difficulty|level|deals|fewestcards|drawable|cardsused|largeststep|序号|序號|编号|編號|"},
};
// These may end a longer name, such as "Your answer".
constexpr std::pair<Role, std::string_view> kNameEndings[] = {
    {Role::answer, "answer|response|output"},
    {Role::pupil, "yourname|firstname|lastname|fullname|姓名"},
    {Role::other, "comments|feedback"}};

// Letter case, spaces and punctuation do not count.
std::string simplified(std::string_view name) {
  std::string kept = lower(name.substr(0, kLongestPuzzle));
  for (std::size_t at = 0; (at = kept.find("\u00A0", at)) != std::string::npos;) kept.erase(at, 2);
  std::erase_if(kept, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return kept.empty() ? std::string(name) : kept;
}

bool is_among(std::string_view list, std::string_view name) {
  return !name.empty() && match_word(list, name) == name.size();
}

}  // namespace

Role role_of(std::string_view name) {
  // A unit or a remark may follow: "Time (s)".
  const std::string plain = simplified(name.substr(0, name.find_first_of("([", 1)));
  for (const auto& [role, list] : kColumnNames)
    if (is_among(list, plain)) return role;
  for (const auto& [role, list] : kNameEndings)
    for (const std::string_view ending : split(list, '|'))
      if (plain.ends_with(ending)) return role;
  if (plain.size() > 1 && is_digit(plain.back()) &&
      is_among("|card|c|d|h|s|n|num|number|x|牌|", plain.substr(0, plain.size() - 1)))
    return Role::card;
  // "user_id" and "userId", but not "David".
  const bool is_id =
      name.size() > 2 && plain.ends_with("id") && (name.ends_with("Id") || !is_alpha(name[name.size() - 3]));
  return is_id || name == "#" ? Role::other : Role::unknown;
}

std::vector<Role> roles_of(const Names& names) {
  std::vector<Role> roles;
  for (const std::string& name : names) {
    const std::size_t dash = name.find(" - ");
    const std::size_t bracket = name.ends_with(']') ? name.rfind(" [") : kNone;
    const bool is_about = (bracket != kNone && std::ranges::count(names, name.substr(0, bracket)) > 0) ||
                          (dash != kNone && std::ranges::count(names, name.substr(dash + 3)) > 0);
    const bool is_index =
        roles.empty() && name.empty() && names.size() > 1 && !names[1].empty();  // of pandas or R
    roles.push_back(is_about || is_index ? Role::other : role_of(name));
  }
  return roles;
}

bool is_flagged(const std::optional<std::string>& flag, std::string_view name) {
  if (!flag || name.empty() || has_only(*flag, "0123456789-, ")) return false;
  const auto is_same = [&](std::string_view part) { return simplified(part) == simplified(name); };
  return is_same(*flag) || std::ranges::any_of(split(*flag, ','), is_same);
}

bool is_all_words(const Cells& cells, const RowOptions& options) {
  return std::ranges::all_of(cells, [&](const Cell& cell) {
    const bool is_number = !cell.text.empty() && has_only(cell.text, "0123456789-/:.,");
    return cell.is_plain() && !is_number && likeness(cell.text, options) == Likeness::none;
  });
}

bool is_known_header(const Cells& cells, const RowOptions& options) {
  const auto has = [&](Role role, const std::optional<std::string>& flag, std::string_view ending = {}) {
    return std::ranges::any_of(cells, [&](const Cell& cell) {
      return (role_of(cell.text) == role && cell.text.ends_with(ending)) || is_flagged(flag, cell.text);
    });
  };
  for (const Cell& cell : cells)
    if (likeness(cell.text, options) == Likeness::sure) return false;
  // "c1,c2,c3,c4" could also be four clubs, but the ace is not written so. Pandas heads columns with ",0,1".
  if (has(Role::hand, options.hand_column) || (has(Role::card, {}, "1") && has(Role::card, {}, "2")) ||
      (text_at(cells, 0).empty() && text_at(cells, Indexes{1, 2}) == "0 1"))
    return true;
  return (has(Role::target, options.target_column) || has(Role::answer, options.answer_column) ||
          has(Role::solution, {})) &&
         (cells.size() > 1 || options.hand) && is_all_words(cells, options);
}

Indexes find_columns(std::string_view value, const std::string& flag, const Names& names, std::size_t width) {
  value = trim(value);
  Indexes found;
  for (std::size_t column = 0; column < names.size() && !parse_digits(value); ++column)
    if (!value.empty() && simplified(value) == simplified(names[column])) found.push_back(column);
  if (found.size() > 1)
    throw Failure("--" + flag + " " + quote(value) + " names several columns: give a number");
  if (!found.empty()) return found;
  if (value.find(',') != std::string_view::npos) {
    for (const std::string_view part : split(value, ','))
      for (const std::size_t column : find_columns(part, flag, names, width)) found.push_back(column);
    return found;
  }
  const std::vector<std::string_view> ends = split(value, '-');
  const auto first = static_cast<std::size_t>(parse_digits(ends.front()).value_or(0));
  const auto last = static_cast<std::size_t>(parse_digits(ends.back()).value_or(0));
  if (ends.size() > 2 || first < 1 || first > last || last > width) {
    std::string known;
    for (std::size_t column = 0; column < std::min<std::size_t>(names.size(), 12); ++column)
      known += (column == 0 ? ": " : ", ") + quote(names[column]);
    throw Failure("--" + flag + " " + quote(value) + " is not among the columns 1 to " +
                  std::to_string(width) + known);
  }
  found.resize(last - first + 1);
  std::iota(found.begin(), found.end(), first - 1);
  return found;
}

std::string places(std::span<const Indexes> all, const Names& names) {
  std::string text;
  for (const Indexes& one : all.first(std::min<std::size_t>(all.size(), 8))) {
    text += (text.empty() ? "in column" : " or in column") + std::string(one.size() > 1 ? "s " : " ") +
            std::to_string(one.front() + 1);
    if (one.size() > 1) text += "-" + std::to_string(one.back() + 1);
    if (one.size() == 1 && one[0] < names.size() && !names[one[0]].empty())
      text += " (" + quote(names[one[0]]) + ")";
  }
  return all.size() > 8 ? text + " or in others" : text;
}

}  // namespace make24::input
