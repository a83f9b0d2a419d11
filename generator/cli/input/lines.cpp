#include "cli/input/lines.hpp"

namespace make24 {
namespace {

constexpr int kEnd = std::char_traits<char>::eof();

}  // namespace

LineReader::LineReader(std::istream& input, std::size_t longest)
    : input_(*input.rdbuf()), tied_(input.tie()), longest_(longest) {
  for (int byte = 0; ahead_.size() < 2 && (byte = input_.sbumpc()) != kEnd;)
    ahead_ += static_cast<char>(byte);
  if (ahead_.size() < 2) return;
  if (ahead_ == "\xFF\xFE" || (ahead_[0] != 0 && ahead_[1] == 0)) encoding_ = Encoding::utf16le;
  if (ahead_ == "\xFE\xFF" || (ahead_[0] == 0 && ahead_[1] != 0)) encoding_ = Encoding::utf16be;
}

bool LineReader::next(std::string& line) {
  while (cut_) resume(line);
  line.clear();
  int unit = next_unit();
  if (after_return_ && unit == '\n') unit = next_unit();
  if (unit == kEnd) return false;
  read_from(unit, line);
  // On any line, since files are often joined end to end.
  while (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  ++number_;
  return true;
}

void LineReader::resume(std::string& piece) {
  piece.clear();
  read_from(next_unit(), piece);
}

bool LineReader::ready() {
  // The second half of a CRLF is no sign of another line.
  if (after_return_ && encoding_ == Encoding::utf8 && ahead_.empty() && input_.in_avail() > 0 &&
      input_.sgetc() == '\n') {
    input_.sbumpc();
    after_return_ = false;
  }
  return !ahead_.empty() || input_.in_avail() > 0;
}

void LineReader::read_from(int unit, std::string& piece) {
  cut_ = false;
  for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = next_unit()) {
    append(unit, piece);
    cut_ = piece.size() > longest_;
    if (cut_) break;
  }
  after_return_ = unit == '\r';
}

int LineReader::next_byte() {
  if (ahead_.empty()) {
    if (tied_ != nullptr && input_.in_avail() <= 0) tied_->flush();
    return input_.sbumpc();
  }
  const int byte = static_cast<unsigned char>(ahead_.front());
  ahead_.erase(0, 1);
  return byte;
}

int LineReader::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::utf8 || first == kEnd) return first;
  const int second = next_byte();
  if (second == kEnd) return 0xFFFD;
  return encoding_ == Encoding::utf16le ? second << 8 | first : first << 8 | second;
}

void LineReader::append(int unit, std::string& line) {
  if (encoding_ == Encoding::utf8 || unit < 0x80) {
    line += static_cast<char>(unit);
    return;
  }
  if (unit >= 0xD800 && unit < 0xDC00) {
    high_surrogate_ = unit;
    return;
  }
  if (unit >= 0xDC00 && unit < 0xE000)
    unit = high_surrogate_ == 0 ? 0xFFFD : 0x10000 + ((high_surrogate_ & 0x3FF) << 10 | (unit & 0x3FF));
  high_surrogate_ = 0;
  const int more = unit < 0x800 ? 1 : unit < 0x10000 ? 2 : 3;
  line += static_cast<char>((0xFF80 >> more & 0xFF) | unit >> 6 * more);
  for (int left = more - 1; left >= 0; --left) line += static_cast<char>(0x80 | (unit >> 6 * left & 0x3F));
}

}  // namespace make24
