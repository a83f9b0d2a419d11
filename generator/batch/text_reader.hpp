// Bytes from a file or a pipe, as UTF-8 text.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

// Enough for a reply of 1 MiB with every character escaped, or for several plain ones.
inline constexpr std::size_t kLongestRow = 8 << 20;

// Gives the next bytes, or none at the end. Throws Failure on a read error.
using ByteSource = std::function<std::string()>;

// "-" is standard input. Standard output is flushed before each read: whoever feeds a pipe may be waiting.
ByteSource open_bytes(const std::string& path);

// A whole file of at most `most_mib` MiB, as a TextReader gives it. Throws Failure, with the file's name.
std::string read_text_file(const std::string& path, const std::optional<std::string>& encoding = {},
                           std::size_t most_mib = 1);

class TextConverter;

// Lines that end in '\n', whether the file has LF, CRLF or CR, and without byte-order marks. It waits for no
// more input than the line that is asked for, so the result never depends on how the bytes arrive.
class TextReader {
 public:
  // The encoding is a name that iconv knows. README.md says what is read without one.
  TextReader(ByteSource source, const std::optional<std::string>& encoding);
  ~TextReader();

  // The line that starts `offset` bytes ahead, valid until the next call; empty at the end. A line past
  // kLongestRow comes in pieces, of which only the last has the '\n'. Throws Failure if the file is not text.
  std::string_view peek(std::size_t offset = 0);
  // Moves on by bytes that have been peeked at.
  void skip(std::size_t bytes);
  void skip_line();
  // The number of the line that starts there, from 1.
  std::size_t line(std::size_t offset = 0) const;
  // What to tell the user, once bytes have been met that do not fit the encoding. Empty until then.
  const std::string& doubt() const { return doubt_; }

 private:
  bool receive();
  bool load();

  ByteSource source_;                         // empty after the end, since a terminal would wait again
  std::unique_ptr<TextConverter> converter_;  // unless the file is taken to be UTF-8
  std::string received_;
  std::size_t loaded_ = 0;  // of `received_`
  std::string text_;
  std::size_t skipped_ = 0;  // of `text_`
  std::size_t line_ = 1;
  bool after_return_ = false;
  std::string doubt_;
};

}  // namespace make24
