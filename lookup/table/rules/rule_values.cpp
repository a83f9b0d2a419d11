#include "table/rules/rule_values.hpp"

#include <algorithm>

#include "table/base/text.hpp"
#include "table/base/unicode.hpp"
#include "table/rules/operators.hpp"

namespace make24 {

std::string normalise_value(std::string_view value) {
  std::string text;
  while (!value.empty()) {
    const auto [code, length] = decode(value);
    const std::optional<char> plain = look_alike(code);
    if (!plain) {
      if (!is_invisible(code)) text += value.substr(0, length);
    } else if (*plain == '.' && text.ends_with('.')) {
      text.back() = '-';
    } else if (std::string_view("\"'[]").find(*plain) == std::string_view::npos) {
      text += *plain == '\t' ? ' ' : *plain;
    }
    value.remove_prefix(length);
  }
  return std::string(trim(text));
}

Result<bool> parse_yes_or_no(std::string_view text) {
  const std::string word = normalise_value(text);
  if (word == "yes" || word == "true" || word == "on" || word == "1") return true;
  if (word == "no" || word == "false" || word == "off" || word == "0") return false;
  return bad_input(quote(word) + " is neither yes nor no");
}

Result<std::int64_t> read_number(std::string_view text, std::int64_t least, std::int64_t most) {
  text = trim(text);
  const bool negative = text.starts_with('-');
  const auto size = parse_digits(text.substr(negative ? 1 : 0));
  const std::int64_t number = size.value_or(0) * (negative ? -1 : 1);
  if (size && number >= least && number <= most) return number;
  return bad_input(quote(text) + " is not a whole number from " + std::to_string(least) + " to " +
                   std::to_string(most));
}

Result<std::vector<std::string>> read_list(std::string_view text) {
  std::vector<std::string> items;
  bool negative = false;    // an item starts with a minus
  bool loose_dash = false;  // as in "3 -5", which is a range unless the list has negative numbers
  for (const std::string_view piece : split(text, ',')) {
    const std::size_t first = items.size();
    for (const std::string_view word : split(piece, ' ')) {
      if (word.empty()) continue;
      const bool after_number = items.size() > first && is_digit(items.back().back());
      loose_dash = loose_dash || (after_number && word.size() > 1 && word[0] == '-' && is_digit(word[1]));
      if (items.size() == first || (after_number && is_digit(word.front()))) items.emplace_back();
      items.back() += word;
      negative = negative || items.back().starts_with('-');
    }
  }
  if (negative && loose_dash)
    return bad_input(quote(text) +
                     " could be a list or a range: put commas between values, and write a range as -3..1");
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (items[i].size() == 3 && items[i][0] == '0' && is_digit(items[i][1]))
      return bad_input(quote(text) + " seems to have a thousands separator: write 1000, not 1,000");
  }
  if (items.empty()) return bad_input("the list is empty");
  return items;
}

Result<std::vector<int>> read_numbers(std::string_view text, int least, int most) {
  const auto items = read_list(text);
  if (!items) return items.error();
  std::vector<int> numbers;
  for (const std::string& item : *items) {
    const auto number = read_number(item, least, most);
    if (!number) return number.error();
    numbers.push_back(static_cast<int>(*number));
  }
  return numbers;
}

Result<TargetRange> read_range(std::string_view text, int most) {
  const std::size_t dash = text.find('-', 1);
  const auto first = read_number(text.substr(0, dash), -most, most);
  if (!first) return first.error();
  const auto last = dash == std::string_view::npos ? first : read_number(text.substr(dash + 1), -most, most);
  if (!last) return last.error();
  const TargetRange range{static_cast<int>(*first), static_cast<int>(*last)};
  if (range.last < range.first)
    return bad_input("the range " + quote(range_text(range.first, range.last)) + " runs backwards");
  return range;
}

Result<unsigned> read_signs(std::string_view text) {
  std::string signs = normalise_value(text);
  std::erase_if(signs, [](char c) { return c == ' ' || c == ','; });
  std::replace(signs.begin(), signs.end(), 'x', '*');
  unsigned operators = 0;
  std::string_view rest = signs;
  while (const std::optional<Operator> op = take_sign(rest)) {
    if ((operators & bit(*op)) != 0) return bad_input(quote(text) + " names an operator twice");
    operators |= bit(*op);
  }
  if (operators != 0 && rest.empty()) return operators;
  return bad_input(quote(text) + " is not one or more of the signs + - * / ^ ! sqrt and ||");
}

Result<std::size_t> read_choice(std::string_view text, std::string_view choices) {
  const std::vector<std::string_view> names = split(choices, '|');
  std::string known;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (text == names[i]) return i;
    known.append(i == 0 ? "" : i + 1 == names.size() ? " or " : ", ").append(names[i]);
  }
  return bad_input(quote(text) + " is not " + known);
}

std::string range_text(std::int64_t first, std::int64_t last) {
  if (first == last) return std::to_string(first);
  return std::to_string(first) + (first < 0 || last < 0 ? ".." : "-") + std::to_string(last);
}

}  // namespace make24
