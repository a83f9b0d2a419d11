#include "batch/text_reader.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iostream>
#include <system_error>
#include <utility>

#include "support/failure.hpp"
#include "table/base/text.hpp"
#include "table/base/unicode.hpp"

namespace make24 {

// From one encoding to UTF-8.
class TextConverter {
 public:
  explicit TextConverter(const std::string& encoding) : handle_(iconv_open("UTF-8", encoding.c_str())) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw Failure("unknown encoding " + quote(encoding) + "; 'iconv -l' lists the names");
  }
  TextConverter(const TextConverter&) = delete;
  TextConverter& operator=(const TextConverter&) = delete;
  ~TextConverter() { iconv_close(handle_); }

  // A byte that fits no character becomes U+FFFD. An unfinished character waits for `more`.
  std::string convert(std::string_view bytes, bool more) {
    waiting_ += bytes;
    std::string text;
    char* in = waiting_.data();
    for (std::size_t left = waiting_.size(); left > 0;) {
      std::array<char, 4096> buffer;
      char* out = buffer.data();
      std::size_t room = buffer.size();
      const int error = iconv(handle_, &in, &left, &out, &room) == static_cast<std::size_t>(-1) ? errno : 0;
      text.append(buffer.data(), out);
      if (error == EINVAL && more) break;
      if (error == 0 || error == E2BIG) continue;
      text += "\uFFFD";
      const std::size_t unit = std::min<std::size_t>(left, wide ? 2 : 1);
      in += unit;
      left -= unit;
    }
    waiting_.erase(0, static_cast<std::size_t>(in - waiting_.data()));
    return text;
  }

  bool wide = false;  // UTF-16: skipping one byte would garble the rest

 private:
  iconv_t handle_;
  std::string waiting_;
};

namespace {

constexpr std::size_t kChunk = 1 << 16;

std::optional<std::string> utf16_name(std::string_view start) {
  if (start.size() < 2) return std::nullopt;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return "UTF-16BE";
  return std::nullopt;
}

void refuse_unless_text(std::string_view start) {
  if (start.starts_with("PK\3\4") || start.starts_with("\xD0\xCF\x11\xE0"))
    throw Failure("this is a workbook or an archive, not text: save it as CSV");
  if (start.starts_with("\x1F\x8B")) throw Failure("this is compressed: unpack it, or pipe it through zcat");
  if (start.find('\0') != std::string_view::npos)
    throw Failure("this is not text in UTF-8 or UTF-16; if it is text, name its encoding with --encoding");
}

[[noreturn]] void refuse_to_read() {
  throw Failure("cannot read it: " +
                (errno == EISDIR ? "it is a folder" : std::generic_category().message(errno)));
}

}  // namespace

ByteSource open_bytes(const std::string& path) {
  const int opened = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (opened < 0) refuse_to_read();
  const std::shared_ptr<void> closer(nullptr, [opened](void*) { close(opened); });
  return [opened, closer] {
    std::cout.flush();
    std::string bytes(kChunk, '\0');
    ssize_t count = 0;
    while ((count = read(opened, bytes.data(), bytes.size())) < 0)
      if (errno != EINTR) refuse_to_read();
    bytes.resize(static_cast<std::size_t>(count));
    return bytes;
  };
}

std::string read_text_file(const std::string& path, const std::optional<std::string>& encoding,
                           std::size_t most_mib) {
  const std::string name = path == "-" ? "standard input" : path;
  try {
    TextReader reader(open_bytes(path), encoding);
    std::string text;
    for (std::string_view line; !(line = reader.peek()).empty(); reader.skip(line.size())) {
      text += line;
      if (text.size() > (most_mib << 20) + 1)
        throw Failure("the file may have at most " + std::to_string(most_mib) + " MiB");
    }
    if (!reader.doubt().empty()) std::cerr << name + ": note: " + reader.doubt() + '\n';
    return text;
  } catch (const Failure& failure) {
    throw Failure(name + ": " + failure.what());
  }
}

TextReader::TextReader(ByteSource source, const std::optional<std::string>& encoding)
    : source_(std::move(source)) {
  if (encoding) converter_ = std::make_unique<TextConverter>(*encoding);
  while (!encoding && received_.size() < 2 && receive()) continue;
  const std::optional<std::string> name = encoding ? encoding : utf16_name(received_);
  if (!name) return;
  if (!converter_) converter_ = std::make_unique<TextConverter>(*name);
  converter_->wide = name->find("16") != std::string::npos && lower(*name).starts_with("utf");
  received_ = converter_->convert(received_, source_ != nullptr);
}

TextReader::~TextReader() = default;

bool TextReader::receive() {
  if (!source_) return false;
  const std::string bytes = source_();
  if (bytes.empty()) source_ = nullptr;
  received_.erase(0, std::exchange(loaded_, 0));
  received_ += converter_ ? converter_->convert(bytes, !bytes.empty()) : bytes;
  return true;
}

// Adds one line to `text_`, or one chunk of a long line.
bool TextReader::load() {
  std::size_t size = 0;
  const auto has_byte = [&] {
    while (loaded_ + size == received_.size())
      if (!receive()) return false;
    return true;
  };
  if (std::exchange(after_return_, false) && has_byte() && received_[loaded_] == '\n') ++loaded_;
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  while (size < kChunk && has_byte() && !ends_line(received_[loaded_ + size])) {
    const std::string_view bytes = std::string_view(received_).substr(loaded_, kChunk);
    size =
        static_cast<std::size_t>(std::find_if(bytes.begin() + size, bytes.end(), ends_line) - bytes.begin());
  }
  while (size < kChunk + 3 && has_byte() && (received_[loaded_ + size] & 0xC0) == 0x80)
    ++size;  // a whole character
  const bool at_end = !has_byte();
  if (at_end && size == 0) return false;
  const char next = at_end ? '\0' : received_[loaded_ + size];
  std::string_view piece = std::string_view(received_).substr(loaded_, size);
  if (text_.empty() && line_ == 1) refuse_unless_text(piece);
  while (piece.starts_with("\uFEFF")) piece.remove_prefix(3);  // files are often joined end to end

  const bool foreign = !converter_ && !is_utf8(piece);
  if (doubt_.empty() && (foreign || (converter_ && piece.find("\uFFFD") != std::string_view::npos))) {
    doubt_ = "line " + std::to_string(line(text_.size())) +
             (foreign ? " is not UTF-8, and is read as Windows-1252" : " has bytes that are not text") +
             "; if the file has another encoding, name it with --encoding";
  }
  text_ += foreign ? std::string_view(TextConverter("WINDOWS-1252").convert(piece, false)) : piece;
  if (ends_line(next) || at_end) text_ += '\n';
  loaded_ += size + (ends_line(next) ? 1 : 0);
  after_return_ = next == '\r';
  return true;
}

std::string_view TextReader::peek(std::size_t offset) {
  if (skipped_ > kChunk && 2 * skipped_ > text_.size()) text_.erase(0, std::exchange(skipped_, 0));
  const std::size_t start = skipped_ + offset;
  std::size_t end = text_.find('\n', start);
  while (end == std::string::npos && text_.size() - start <= kLongestRow && load())
    if (text_.ends_with('\n')) end = text_.size() - 1;
  return std::string_view(text_).substr(start, std::min(end - start, kLongestRow) + 1);
}

std::size_t TextReader::line(std::size_t offset) const {
  const std::string_view before = std::string_view(text_).substr(skipped_, offset);
  return line_ + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
}

void TextReader::skip(std::size_t bytes) {
  line_ = line(bytes);
  skipped_ += bytes;
}

void TextReader::skip_line() {
  for (const std::size_t first = line_; line_ == first && !peek().empty();) skip(peek().size());
}

}  // namespace make24
