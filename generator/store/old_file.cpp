#include "store/old_file.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "table/sqlite.hpp"

namespace make24 {
namespace {

bool file_exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

// In quotes, and joined by commas.
std::string side_files_of(const std::string& path) {
  std::string names;
  for (const char* suffix : {"-journal", "-wal", "-shm"})
    if (file_exists(path + suffix)) names.append(names.empty() ? "'" : ", '").append(path + suffix + "'");
  return names;
}

// Taking the write lock undoes what a dead writer left half done, and shows that no live one owns the
// journal. The last connection to close then folds a -wal file into the database, and removes it with the
// -shm file.
void settle(const std::string& path) {
  const std::optional<HeaderVerdict> header = inspect_file(path);
  // A -wal file beside a database that is not in WAL mode is some other database's.
  if (!header || (!header->write_ahead && file_exists(path + "-wal"))) return;
  const Connection connection = connect(path, SQLITE_OPEN_READWRITE);
  if (sqlite3_db_readonly(connection.get(), "main") == 0 && execute(connection.get(), "BEGIN IMMEDIATE"))
    unlink((path + "-journal").c_str());
}

}  // namespace

std::optional<HeaderVerdict> inspect_file(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!std::filesystem::is_regular_file(path, error)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  if (!file) return HeaderVerdict{TableFault::foreign, "cannot be read"};
  std::array<unsigned char, kHeaderBytes> header{};
  file.read(reinterpret_cast<char*>(header.data()), header.size());
  return inspect_header(std::span(header).first(static_cast<std::size_t>(file.gcount())), size);
}

void clear_side_files(const StagedFile& file) {
  if (side_files_of(file.destination()).empty()) return;
  settle(file.destination());
  if (const std::string left = side_files_of(file.destination()); !left.empty()) {
    file.fail(
        "SQLite would mix the old table into the new one through " + left +
        ". Close every program that has the table open, and delete any of these files that is then left");
  }
}

}  // namespace make24
