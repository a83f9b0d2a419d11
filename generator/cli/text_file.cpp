#include "cli/text_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "cli/output_file.hpp"
#include "store/old_file.hpp"
#include "support/failure.hpp"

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

bool is_standard_output(const std::string& path) {
  return path == "-" || descriptor_named(path) == STDOUT_FILENO;
}

void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  if (is_standard_output(path)) return write(std::cout);
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->fault != TableFault::foreign)
    throw Failure("'" + path + "' is a make24 table, which must not be replaced; --db names the one to read");
  if (const std::optional<int> stream = descriptor_named(path)) return write_stream(path, *stream, write);
  OutputFile file(path);
  std::ofstream out(file.staged().path(), std::ios::binary);
  write(out);
  out.close();
  if (!out) file.staged().fail(std::generic_category().message(errno));
  file.commit();
}

}  // namespace make24::cli
