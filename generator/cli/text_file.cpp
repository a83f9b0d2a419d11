#include "cli/text_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "cli/output_file.hpp"
#include "store/writer.hpp"
#include "support/failure.hpp"

namespace make24::cli {

void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write) {
  const std::optional<HeaderVerdict> existing = inspect_file(path);
  if (existing && existing->kind != HeaderVerdict::Kind::foreign)
    throw Failure("'" + path + "' is a make24 table, which must not be replaced; --db names the one to read");
  OutputFile file(path);
  std::ofstream out(file.staged().path(), std::ios::binary);
  write(out);
  out.close();
  if (!out) file.staged().fail(std::generic_category().message(errno));
  file.commit();
}

}  // namespace make24::cli
