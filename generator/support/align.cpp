#include "support/align.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostRowsHeld = 2000;
// A longer cell pushes its own row out of line, rather than padding every other.
constexpr std::size_t kWidest = 100;

// Chinese, Japanese and Korean characters and emoji take two places.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0) != 0x80) width += (byte >= 0xE3 && byte <= 0xED) || byte >= 0xF0 ? 2 : 1;
  }
  return width;
}

}  // namespace

std::string printable(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    const auto byte = static_cast<unsigned char>(text.front());
    shown += length > 0 ? std::string(text.substr(0, length))
                        : std::string{'\\', 'x', kDigits[byte >> 4], kDigits[byte & 15]};
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

Columns::Columns(std::ostream& out, const std::vector<std::string>& headings)
    : out_(out), widths_(headings.size()), held_(1) {
  for (const std::string& heading : headings) held_.front().push_back({heading});
}

void Columns::add(std::vector<Cell> row) {
  if (held_.empty()) return print(row);
  for (std::size_t i = 0; i < row.size(); ++i) held_.front()[i].right |= row[i].right;
  held_.push_back(std::move(row));
  if (held_.size() > kMostRowsHeld) flush();
}

void Columns::flush() {
  for (const std::vector<Cell>& row : held_)
    for (std::size_t i = 0; i < row.size(); ++i)
      widths_[i] = std::clamp(width_of(row[i].text), widths_[i], kWidest);
  for (const std::vector<Cell>& row : held_) print(row);
  held_.clear();
}

void Columns::print(const std::vector<Cell>& row) const {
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
