#include "support/align.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#if __has_include(<xlocale.h>)
#include <xlocale.h>
#endif

#include "table/base/text.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostRowsHeld = 2000;
// A longer cell pushes its own row out of line, rather than padding every other.
constexpr std::size_t kWidest = 100;

}  // namespace

std::size_t width_of(const std::string& text) {
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) return text.size();
  // Our text is UTF-8 whatever the user's locale is.
  static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const auto before = uselocale(utf8);
  std::wstring wide(text.size() + 1, L'\0');
  std::mbstowcs(wide.data(), text.c_str(), text.size());
  const int width = wcswidth(wide.c_str(), wide.size());
  uselocale(before);
  return width < 0 ? std::wcslen(wide.c_str()) : static_cast<std::size_t>(width);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    shown += length > 0 ? std::string(text.substr(0, length)) : "\\x" + to_hex(text.substr(0, 1));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

AlignedRows::AlignedRows(std::ostream& out, const std::vector<std::string>& headings)
    : out_(out), widths_(headings.size()), held_(1) {
  for (const std::string& heading : headings) held_.front().push_back({printable(heading)});
}

void AlignedRows::add(std::vector<Cell> row) {
  for (Cell& cell : row) cell.text = printable(cell.text);
  if (held_.empty()) return print(row);
  for (std::size_t i = 0; i < row.size(); ++i) held_.front()[i].right |= row[i].right;
  held_.push_back(std::move(row));
  if (held_.size() > kMostRowsHeld) flush();
}

void AlignedRows::flush() {
  for (const std::vector<Cell>& row : held_)
    for (std::size_t i = 0; i + (row.size() < widths_.size() ? 1 : 0) < row.size(); ++i)
      widths_[i] = std::clamp(width_of(row[i].text), widths_[i], kWidest);
  for (const std::vector<Cell>& row : held_) print(row);
  held_.clear();
}

void AlignedRows::print(const std::vector<Cell>& row) const {
  std::string line;
  std::size_t owed = 0;  // spaces, which are written only if text follows
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::size_t padding = widths_[i] - std::min(widths_[i], width_of(row[i].text));
    if (row[i].right) owed += padding;
    if (!row[i].text.empty()) {
      line.append(owed, ' ').append(row[i].text);
      owed = 0;
    }
    owed += 2 + (row[i].right ? 0 : padding);
  }
  out_ << line << '\n';
}

}  // namespace make24
