#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "store/writer.hpp"
#include "support/failure.hpp"

namespace test {

namespace fs = std::filesystem;

Folder::Folder() : path_(fs::temp_directory_path() / "make24-test-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
}

Folder::~Folder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::vector<std::string> Folder::names() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_))
    names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string write_file(const std::string& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + path);
  return path;
}

make24::Rules rules_of(const std::vector<make24::RuleText>& changes) {
  make24::Rules rules;
  for (const auto& [key, value] : changes) make24::or_throw(make24::set_rule(rules, key, value));
  return rules;
}

std::string generate(const std::string& path, const make24::Rules& rules, int threads) {
  make24::StagedFile file(path);
  make24::write_table(rules, {threads, {}}, file);
  file.commit();
  return path;
}

make24::Table table_of(const make24::Rules& rules) {
  const Folder folder;
  return make24::or_throw(make24::Table::open(generate(folder / "table.db", rules)));
}

std::string sql(const std::string& path, const std::string& statements) {
  const make24::Connection connection = make24::connect(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  std::string rows;
  const auto add_row = [](void* to, int count, char** cells, char**) {
    for (int i = 0; i < count; ++i)
      static_cast<std::string*>(to)
          ->append(cells[i] != nullptr ? cells[i] : "")
          .append(i + 1 < count ? "|" : "\n");
    return 0;
  };
  if (sqlite3_exec(connection.get(), statements.c_str(), add_row, &rows, nullptr) != SQLITE_OK)
    throw std::runtime_error(sqlite3_errmsg(connection.get()));
  return rows;
}

}  // namespace test
