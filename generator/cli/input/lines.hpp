// Text files as people save them.
#pragma once

#include <cstddef>
#include <istream>
#include <string>

namespace make24 {

// Gives the lines of UTF-8 or UTF-16 text, with or without a byte-order mark, as UTF-8. A line ends in LF,
// CRLF or CR. Memory use is constant, and a line is given as soon as it has arrived. Before it waits for
// input, it flushes the stream that the input is tied to.
class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 16;

  explicit LineReader(std::istream& input, std::size_t longest = kLongestLine);

  // False at the end. A line past `longest` bytes is cut there, and the next call skips its rest.
  bool next(std::string& line);
  // The next piece of a line that was cut.
  void resume(std::string& piece);
  // Whether more input has already arrived.
  bool ready();
  // Of the last line, from 1.
  std::size_t number() const { return number_; }
  bool cut() const { return cut_; }

 private:
  enum class Encoding { utf8, utf16le, utf16be };

  void read_from(int unit, std::string& piece);
  int next_byte();
  int next_unit();
  void append(int unit, std::string& line);

  std::streambuf& input_;
  std::ostream* tied_;
  std::size_t longest_;
  std::string ahead_;  // bytes read while guessing the encoding
  Encoding encoding_ = Encoding::utf8;
  std::size_t number_ = 0;
  int high_surrogate_ = 0;
  bool after_return_ = false;
  bool cut_ = false;
};

}  // namespace make24
