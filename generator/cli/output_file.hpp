#pragma once

#include <optional>
#include <string>

#include "support/staged_file.hpp"

namespace make24::cli {

// A staged file that is also removed when a signal such as Ctrl-C ends the program. One may exist at a time.
class OutputFile {
 public:
  explicit OutputFile(const std::string& destination);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const StagedFile& staged() const { return *staged_; }
  void commit();

 private:
  std::optional<StagedFile> staged_;
};

}  // namespace make24::cli
