// Text files as people save them.
#pragma once

#include <cstddef>
#include <istream>
#include <string>

namespace make24 {

// Gives the lines of UTF-8 or UTF-16 text, with or without a byte-order mark, as UTF-8. A line ends in LF,
// CRLF or CR. Memory use is constant, and a line is given as soon as it has arrived.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 16;

  explicit LineReader(std::istream& input);

  // False at the end. A line past kLongestLine bytes is cut there: see `cut`.
  bool next(std::string& line);
  // Of the last line, from 1.
  std::size_t number() const { return number_; }
  bool cut() const { return cut_; }

 private:
  enum class Encoding { utf8, utf16le, utf16be };

  int next_byte();
  int next_unit();
  void append(int unit, std::string& line);

  std::streambuf& input_;
  std::string ahead_;  // bytes read while guessing the encoding
  Encoding encoding_ = Encoding::utf8;
  std::size_t number_ = 0;
  int high_surrogate_ = 0;
  bool after_return_ = false;
  bool cut_ = false;
};

}  // namespace make24
