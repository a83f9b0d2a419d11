#include "cli/text_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "store/old_file.hpp"
#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

// Whoever opened the stream chose whether it starts empty, so this only adds to it.
void write_stream(const std::string& path, int descriptor, const std::function<void(std::ostream&)>& write) {
  const int flags = fcntl(descriptor, F_GETFL);
  if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY)
    throw Failure("cannot write '" + path + "': it is not open for writing");
  std::ofstream other;
  if (descriptor != STDERR_FILENO) other.open(path, std::ios::binary | std::ios::app);
  std::ostream& out = descriptor == STDERR_FILENO ? std::cerr : other;
  write(out);
  if (!out.flush()) throw Failure("cannot write '" + path + "': " + std::generic_category().message(errno));
}

}  // namespace

bool has_ending(const std::string& path, std::string_view endings) {
  const std::string name = lower(path);
  return std::ranges::any_of(split(endings, ' '),
                             [&](std::string_view ending) { return name.ends_with(ending); });
}

void require_ending(const std::string& path, std::string_view endings, const std::string& content) {
  if (!std::filesystem::path(path).has_extension() || has_ending(path, endings)) return;
  if (has_ending(path, ".pdf"))
    throw Failure(
        "make24 writes HTML, not PDF: give -o a name that ends in .html, open that file in a browser, and "
        "print it or choose 'Save as PDF' there");
  throw Failure(quote(path) + " is no name for " + content + ": give -o one that ends in " +
                std::string(split(endings, ' ').front()));
}

bool is_standard_output(const std::string& path) {
  return path == "-" || descriptor_named(path) == STDOUT_FILENO;
}

void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  if (is_standard_output(path)) return write(std::cout);
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->fault != TableFault::foreign)
    throw Failure("'" + path + "' is a make24 table, which must not be replaced; --db names the one to read");
  if (const std::optional<int> stream = descriptor_named(path)) return write_stream(path, *stream, write);
  replace_file(path, [&](const StagedFile& file) {
    std::ofstream out(file.path(), std::ios::binary);
    write(out);
    out.close();
    if (!out) file.fail(std::generic_category().message(errno));
  });
}

}  // namespace make24::cli
