// Bytes from a file or a pipe, as lines of UTF-8 text.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace make24 {

// Of one line, and of one JSON document.
inline constexpr std::size_t kMostBytesHeld = 1 << 30;
inline constexpr const char* kEncodingAdvice =
    ": name its encoding with --encoding, such as WINDOWS-1252, GBK or CP932";

// Gives the next bytes, or none at the end. Throws Failure on a read error.
using ByteSource = std::function<std::string()>;

// It waits for no more input than the line that is asked for.
class TextReader {
 public:
  // The encoding is a name that iconv knows. Without one, it is what a byte-order mark declares, else UTF-8.
  TextReader(ByteSource source, std::optional<std::string> encoding)
      : source_(std::move(source)), encoding_(std::move(encoding)) {}

  // A line without its LF, CRLF or CR, valid until it is skipped; null past the end. Throws Failure, with the
  // line's number, for bytes that do not fit the encoding.
  const std::string* peek(std::size_t ahead = 0);
  // Moves past lines that have been peeked at.
  void skip(std::size_t lines = 1);
  // The number of the next line, from 1.
  std::size_t line() const { return line_; }

 private:
  void read_more();

  ByteSource source_;  // empty after the end, since a terminal would wait again
  std::optional<std::string> encoding_;
  std::shared_ptr<void> converter_;
  std::string bytes_;                 // of an unfinished character
  std::deque<std::string> lines_{1};  // the last is unfinished
  std::size_t line_ = 1;
  bool after_return_ = false;
};

// The path, or "standard input" for "-".
std::string file_name(const std::string& path);

// A file on disk is refused at once if any of it is not text; a pipe, when that part comes. Whoever feeds a
// pipe may be waiting for output, so it is flushed before each read, and `on_pause` is called if none comes.
TextReader open_text(const std::string& path, const std::optional<std::string>& encoding,
                     const std::function<void()>& on_pause);

// A whole file of at most 1 MiB. Throws Failure, with the file's name. A caller that skips comments may check
// UTF-8 itself, so that those can be in any encoding.
std::string read_text_file(const std::string& path, const std::optional<std::string>& encoding,
                           bool checks_utf8 = true);

}  // namespace make24
