#include "support/escape.hpp"

#include <algorithm>
#include <array>

#include "table/base/text.hpp"

namespace make24 {
namespace {

constexpr char kGuard = '\'';

// A spreadsheet shows such a number as it was written: it keeps 15 digits, and drops needless zeros.
bool is_plain_number(std::string_view text) {
  if (text == "0") return true;
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t point = text.find('.');
  const std::string_view whole = text.substr(0, point);
  if (text.size() > 15 || !parse_digits(whole)) return false;
  if (point == std::string_view::npos) return !whole.starts_with('0');
  return (whole == "0" || !whole.starts_with('0')) && parse_digits(text.substr(point + 1)) &&
         !text.ends_with('0');
}

bool starts_formula(std::string_view text) {
  constexpr std::array<std::string_view, 9> kSigns{"=", "+", "-", "@", "#", "＝", "＋", "－", "＠"};
  return !text.empty() && std::any_of(kSigns.begin(), kSigns.end(), [&](std::string_view sign) {
    return text.front() == sign.front() && text.starts_with(sign);
  });
}

bool belongs_in_date_or_number(const std::string& word) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  constexpr std::array<std::string_view, 7> kMarks{"e", "t", "z", "a", "p", "am", "pm"};
  return std::find(kMarks.begin(), kMarks.end(), word) != kMarks.end() ||
         (word.size() >= 3 && std::any_of(kMonths.begin(), kMonths.end(),
                                          [&](std::string_view month) { return month.starts_with(word); }));
}

// Dates, times, fractions, amounts and truth values, in any locale's order. A date has at most three numbers,
// so `3 3 8 8` and `9-3-2-1` are safe.
bool reads_as_value(std::string_view text) {
  if (text.size() <= 5 && (lower(text) == "true" || lower(text) == "false")) return true;
  // Accountants write -6 as (6).
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  int numbers = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at++;
    const char c = text[start];
    if (is_digit(c)) {
      if (start == 0 || !is_digit(text[start - 1])) ++numbers;
    } else if (is_alpha(c)) {
      while (at < text.size() && is_alpha(text[at])) ++at;
      if (!belongs_in_date_or_number(lower(text.substr(start, at - start)))) return false;
    } else if (c == '+') {
      if (at < text.size() && (start == 0 || lower(text[start - 1]) != 'e')) return false;
    } else if (c == '*' || c == '^' || c == '!' || c == '(' || c == ')' || c == '_') {
      return false;
    }
  }
  return numbers > 0 && (numbers <= 3 || text.find_first_of(":,.") != std::string_view::npos);
}

bool needs_guard(std::string_view text) {
  if (text.empty() || is_plain_number(text)) return false;
  if (text.front() == kGuard || (is_space(text.front()) && text.front() != ' ')) return true;
  text = trim(text);
  return starts_formula(text) || reads_as_value(text);
}

}  // namespace

std::string csv_text(std::string_view text, CsvStyle style) {
  // Some locales split cells at semicolons or tabs.
  const auto needs_quotes = [](char c) {
    return c == ',' || c == ';' || c == '\t' || c == '"' || c == '\r' || c == '\n';
  };
  std::string cell(text);
  if (style == CsvStyle::guarded && needs_guard(text)) cell.insert(cell.begin(), kGuard);
  if (std::ranges::none_of(text, needs_quotes)) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string_view unguard_csv_text(std::string_view cell) {
  return cell.starts_with(kGuard) && needs_guard(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace make24
