#include "support/csv.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <utility>

#include "table/base/text.hpp"

namespace make24 {
namespace {

constexpr std::size_t kRowsOfASheet = 1 << 20;
// Where a spreadsheet may end a cell. One that expects another separator does not see our quotes.
constexpr std::string_view kBreaks = ",;\t\r\n";
constexpr char kGuard = '\'';

// A spreadsheet shows such a number as it was written: it keeps 15 digits, and drops needless zeros.
bool is_plain_number(std::string_view text, char decimal_sign) {
  if (text == "0") return true;
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t point = text.find(decimal_sign);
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

bool belongs_in_date_or_number(const std::string& word, bool follows_number) {
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  constexpr std::array<std::string_view, 7> kMarks{"e", "t", "z", "a", "p", "am", "pm"};
  return (follows_number && std::ranges::count(kMarks, word) > 0) ||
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
      if (!belongs_in_date_or_number(lower(text.substr(start, at - start)), numbers > 0)) return false;
    } else if (c == '+') {
      if (at < text.size() && (start == 0 || lower(text[start - 1]) != 'e')) return false;
    } else if (c == '*' || c == '^' || c == '!' || c == '(' || c == ')' || c == '_') {
      return false;
    }
  }
  return numbers > 0 && (numbers <= 3 || text.find_first_of(":,.") != std::string_view::npos);
}

bool needs_guard(std::string_view text) {
  if (text.empty()) return false;
  if (text.front() == kGuard || (is_space(text.front()) && text.front() != ' ')) return true;
  text = trim(text);
  return starts_formula(text) || reads_as_value(text);
}

bool follows_break(std::string_view text, std::size_t at) {
  return at > 0 && kBreaks.find(text[at - 1]) != std::string_view::npos;
}

bool hides_formula(std::string_view text) {
  return starts_formula(text.substr(std::min(text.find_first_not_of(" \"'"), text.size())));
}

std::string guarded(std::string_view text, char separator) {
  // Where cells are split at semicolons, decimals have a comma.
  if (is_plain_number(text, separator == ';' ? ',' : '.')) return std::string(text);
  std::string cell(needs_guard(text) ? 1 : 0, kGuard);
  for (std::size_t at = 0; at < text.size(); cell += text[at++])
    if (follows_break(text, at) && hides_formula(text.substr(at))) cell += kGuard;
  return cell;
}

}  // namespace

std::string csv_text(std::string_view text, CsvStyle style, char separator) {
  std::string cell = style == CsvStyle::guarded ? guarded(text, separator) : std::string(text);
  const auto needs_quotes = [&](char c) {
    return c == separator || c == '"' || kBreaks.find(c) != std::string_view::npos;
  };
  if (std::ranges::none_of(text, needs_quotes)) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string unguarded(std::string_view cell) {
  if (cell.find(kGuard) == std::string_view::npos) return std::string(cell);
  if (cell.starts_with(kGuard) && needs_guard(cell.substr(1))) cell.remove_prefix(1);
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at)
    if (cell[at] != kGuard || !follows_break(cell, at) || !hides_formula(cell.substr(at))) text += cell[at];
  return text;
}

CsvPrinter::CsvPrinter(CsvStyle style)
    : style_(style),
      is_terminal_(isatty(STDOUT_FILENO) != 0),
      is_holding_(style == CsvStyle::guarded && !is_terminal_) {}

void CsvPrinter::add(const std::vector<AlignedRows::Cell>& cells, char separator) {
  if (style_ == CsvStyle::raw) separator = ',';
  std::string line;
  for (const AlignedRows::Cell& cell : cells)
    line.append(&cell == cells.data() ? 0 : 1, separator)
        .append(cell.right ? cell.text : csv_text(cell.text, style_, separator));
  // Readers skip a blank line.
  held_.append(line.empty() ? "\"\"" : is_terminal_ ? printable(line) : line) += '\n';
  const bool needs_mark = is_holding_ && std::ranges::any_of(line, [](char c) { return (c & 0x80) != 0; });
  if (needs_mark) std::cout << "\uFEFF";
  if (needs_mark || !is_holding_ || ++rows_held_ == kRowsOfASheet) release();
}

void CsvPrinter::release() {
  is_holding_ = false;
  std::cout << std::exchange(held_, {});
}

void CsvPrinter::release_to_pipe() {
  if (held_.empty() || lseek(STDOUT_FILENO, 0, SEEK_CUR) >= 0) return;
  release();
  std::cout.flush();
}

}  // namespace make24
