// Files and tables for tests.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "make24/table.hpp"

namespace test {

// A new folder, removed with all that it holds.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::string operator/(const std::string& name) const { return path_ + "/" + name; }
  const std::string& path() const { return path_; }
  // Sorted, hidden ones too.
  std::vector<std::string> names() const;

 private:
  std::string path_;
};

// These throw if they fail.
std::string read_file(const std::string& path);
// Returns the path.
std::string write_file(const std::string& path, std::string_view bytes);
// The classic rules with some changed, such as {{"cards", "3"}}.
make24::Rules rules_of(const std::vector<make24::RuleText>& changes);
// Returns the path.
std::string generate(const std::string& path, const make24::Rules& rules, int threads = 1);
make24::Table table_of(const make24::Rules& rules);
// Runs SQL on the file with plain SQLite, and returns the rows: cells joined by '|', a line each.
std::string sql(const std::string& path, const std::string& statements);

inline const std::string kClassicPath = MAKE24_SOURCE_DIR "/data/classic.db";

}  // namespace test
