#include "batch/text_reader.hpp"

#include <iconv.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <iostream>
#include <string_view>
#include <system_error>
#include <utility>

#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;
using File = std::shared_ptr<std::FILE>;

constexpr int kPauseMilliseconds = 500;

std::string declared_encoding(std::string_view start) {
  if (start.starts_with("\xFF\xFE\0\0"sv) || start.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ? "UTF-16" : "UTF-8";
}

[[noreturn]] void refuse_to_read() {
  throw Failure("cannot read it: " +
                (errno == EISDIR ? "it is a folder" : std::generic_category().message(errno)));
}

File open_file(const std::string& path) {
  std::FILE* file = path == "-" ? fdopen(dup(STDIN_FILENO), "r") : std::fopen(path.c_str(), "re");
  if (file == nullptr) refuse_to_read();
  return {file, std::fclose};
}

std::string read_some(const File& file) {
  std::string bytes(1 << 16, '\0');
  ssize_t count = 0;
  while ((count = read(fileno(file.get()), bytes.data(), bytes.size())) < 0)
    if (errno != EINTR) refuse_to_read();
  bytes.resize(static_cast<std::size_t>(count));
  return bytes;
}

}  // namespace

const std::string* TextReader::peek(std::size_t ahead) {
  while (ahead + 1 >= lines_.size() && source_) read_more();
  return ahead + 1 < lines_.size() ? &lines_[ahead] : nullptr;
}

void TextReader::skip(std::size_t lines) {
  for (; lines > 0; --lines, ++line_) lines_.pop_front();
}

void TextReader::read_more() {
  const std::string more = source_();
  if (more.empty()) source_ = nullptr;
  bytes_ += more;
  if (!converter_) {
    if (source_ && bytes_.size() < 4 && !bytes_.ends_with('\n'))
      return;  // it may be a part of a byte-order mark
    encoding_ = encoding_.value_or(declared_encoding(bytes_));
    iconv_t converter = iconv_open("UTF-8", encoding_->c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
      throw Failure("unknown encoding " + quote(*encoding_) + "; 'iconv -l' lists the names");
    converter_.reset(converter, iconv_close);
  }
  std::string text(4 * bytes_.size() + 16, '\0');
  char* in = bytes_.empty() ? nullptr : bytes_.data();  // null asks for a character that was held back
  char* out = text.data();
  std::size_t left = bytes_.size();
  std::size_t space = text.size();
  const bool failed =
      iconv(static_cast<iconv_t>(converter_.get()), &in, &left, &out, &space) == static_cast<std::size_t>(-1);
  const bool misfit = failed && (errno == EILSEQ || !source_);
  bytes_.erase(0, bytes_.size() - left);

  const std::size_t size = text.find('\0');  // at the latest, where the converted text ends
  for (const char c : std::string_view(text).substr(0, size)) {
    if (c != '\n' && c != '\r') lines_.back() += c;
    if (c == '\xBF' && lines_.back() == "\uFEFF")
      lines_.back().clear();  // files are often joined, each with its mark
    if (c == '\r' || (c == '\n' && !after_return_)) lines_.emplace_back();
    after_return_ = c == '\r';
  }
  const std::string place = "line " + std::to_string(line_ + lines_.size() - 1);
  if (misfit || size < text.size() - space)
    throw Failure(place + " is not text in " + *encoding_ + kEncodingAdvice + ", or save a workbook as CSV");
  if (lines_.back().size() > kMostBytesHeld) throw Failure(place + " is too long: the limit is 1 GiB");
  if (!source_ && !lines_.back().empty()) lines_.emplace_back();
}

std::string file_name(const std::string& path) { return path == "-" ? "standard input" : path; }

TextReader open_text(const std::string& path, const std::optional<std::string>& encoding,
                     const std::function<void()>& on_pause) {
  const File file = open_file(path);
  const ByteSource source = [file, on_pause] {
    std::cout.flush();
    pollfd input{fileno(file.get()), POLLIN, 0};
    if (on_pause && poll(&input, 1, kPauseMilliseconds) == 0) on_pause();
    return read_some(file);
  };
  if (const off_t start = lseek(fileno(file.get()), 0, SEEK_CUR);
      start >= 0 && isatty(fileno(file.get())) == 0) {
    for (TextReader trial(source, encoding); trial.peek() != nullptr;) trial.skip();
    lseek(fileno(file.get()), start, SEEK_SET);
  }
  return {source, encoding};
}

std::string read_text_file(const std::string& path, const std::optional<std::string>& encoding,
                           bool checks_utf8) try {
  const File file = open_file(path);
  std::string bytes;
  for (std::string more; !(more = read_some(file)).empty();) {
    bytes += more;
    if (bytes.size() > 1 << 20) throw Failure("the file may have at most 1 MiB");
  }
  if (!checks_utf8 && encoding.value_or(declared_encoding(bytes)) == "UTF-8") return bytes;
  std::string text;
  TextReader reader([&] { return std::exchange(bytes, {}); }, encoding);
  for (; reader.peek() != nullptr; reader.skip()) text.append(*reader.peek()) += '\n';
  return text;
} catch (const Failure& failure) {
  throw Failure(file_name(path) + ": " + failure.what());
}

}  // namespace make24
