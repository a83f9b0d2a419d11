// From a path or some bytes to an open database, refusing anything that is not a table's file.
#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>

#include "table/base/errors.hpp"
#include "table/header.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;
using SqliteBytes = std::unique_ptr<unsigned char, void (*)(void*)>;

fs::path native_path(const std::string& path) { return std::u8string(path.begin(), path.end()); }

Error inaccessible(const std::string& name, const std::string& cause) {
  return unreadable_table(name, TableFault::inaccessible, cause);
}

// `fill` copies the file into the buffer that it is given.
template <typename Fill>
Result<Connection> load(const std::string& name, std::size_t size, Fill fill) {
  // SQLite may read a little past a malformed last page.
  constexpr std::size_t kPadding = 4096;
  Error no_memory = too_large(name + " does not fit in memory");
  SqliteBytes copy(static_cast<unsigned char*>(sqlite3_malloc64(size + kPadding)), sqlite3_free);
  if (!copy) return no_memory;
  if (!fill(std::span(copy.get(), size))) return inaccessible(name, "cannot be read");
  std::memset(copy.get() + size, 0, kPadding);
  // A file that a user switched to write-ahead logging says so here, and memory cannot be opened that way.
  for (unsigned char& mode : std::span(copy.get() + 18, 2)) mode = mode == 2 ? 1 : mode;

  Connection connection = connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_MEMORY);
  const auto length = static_cast<sqlite3_int64>(size);
  if (!connection ||
      sqlite3_deserialize(connection.get(), "main", copy.release(), length, length,
                          SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY) != SQLITE_OK)
    return no_memory;
  return connection;
}

Result<Connection> load_bytes(const std::string& name, std::span<const unsigned char> bytes) {
  return load(name, bytes.size(), [&](std::span<unsigned char> buffer) {
    std::copy(bytes.begin(), bytes.end(), buffer.begin());
    return true;
  });
}

// SQLite's .dump leaves out the two numbers of the header, so a table that was reloaded looks foreign.
Error refuse_unmarked(const std::string& name, const HeaderVerdict& header,
                      const Result<Connection>& opened) {
  if (!opened) return opened.error();
  Statement ours(opened->get(),
                 "SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name = 'meta'");
  Statement layout(
      opened->get(),
      "SELECT value FROM meta WHERE key = 'layout' AND EXISTS (SELECT 1 FROM meta WHERE key = 'seal')");
  if (!ours.next() || !layout.next()) return unreadable_table(name, header.fault, header.cause);
  return unreadable_table(
      name, header.fault,
      "is a make24 table that has lost the marks in its header, as one does that is dumped and"
      " reloaded. To restore them, run this in an SQLite shell on the file: PRAGMA application_id = " +
          std::to_string(kApplicationId) + "; PRAGMA user_version = " + std::to_string(layout.integer(0)) +
          ";");
}

// `open` is called only if the header leaves a chance that this is a table.
template <typename Open>
Result<Table> accept(const std::string& name, const HeaderVerdict& header, Depth depth, Open open) {
  if (header.unmarked) return refuse_unmarked(name, header, open());
  if (header.fault != TableFault::none) return unreadable_table(name, header.fault, header.cause);
  Result<Connection> connection = open();
  if (!connection) return connection.error();
  return adopt_table(*std::move(connection), name, depth);
}

// Empty if there is none.
std::string path_problem(const std::string& path) {
  if (path.empty() || path.find('\0') != std::string::npos) return "is not a file name";
  std::error_code error;
  const auto type = fs::status(native_path(path), error).type();
  if (type == fs::file_type::not_found) return "does not exist";
  if (error) return "cannot be opened: " + error.message();
  if (type == fs::file_type::directory) return "is a folder, not a table";
  return type == fs::file_type::regular ? "" : "is not a regular file";
}

// Whether a side file holds pages that SQLite would read in place of the file's own.
bool has_side_file(sqlite3* connection) {
  const std::string path = sqlite3_db_filename(connection, "main");
  const auto suffixes = {"-journal", "-wal"};
  return std::any_of(suffixes.begin(), suffixes.end(), [&](const char* suffix) {
    std::error_code error;
    return fs::file_size(native_path(path + suffix), error) > 0 && !error;
  });
}

// A file in WAL mode needs side files even to be read, and they cannot be made in a read-only folder.
Connection in_place(Connection connection, const std::string& path, const HeaderVerdict& header) {
  if (!header.write_ahead || has_side_file(connection.get()) ||
      execute(connection.get(), "PRAGMA schema_version"))
    return connection;
  const int code = sqlite3_errcode(connection.get());
  return code == SQLITE_READONLY || code == SQLITE_CANTOPEN ? connect_immutable(path) : std::move(connection);
}

}  // namespace

// Reads through SQLite's own handle, so that every byte is from one file even if the path is replaced
// meanwhile.
Result<Table> Table::open(const std::string& path, Validation validation) {
  const std::string name = "'" + path + "'";
  if (const std::string problem = path_problem(path); !problem.empty()) return inaccessible(name, problem);
  Connection on_disk = connect(path, SQLITE_OPEN_READONLY);
  sqlite3_file* file = nullptr;
  sqlite3_int64 length = 0;
  if (sqlite3_errcode(on_disk.get()) != SQLITE_OK ||
      sqlite3_file_control(on_disk.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) !=
          SQLITE_OK ||
      file->pMethods == nullptr || file->pMethods->xFileSize(file, &length) != SQLITE_OK)
    return inaccessible(name, "cannot be opened: " + why_not_opened(on_disk.get(), path));
  const auto read = [&](std::span<unsigned char> bytes) {
    constexpr std::size_t kChunk = 65536;
    for (std::size_t done = 0; done < bytes.size(); done += kChunk) {
      const auto amount = static_cast<int>(std::min(kChunk, bytes.size() - done));
      if (file->pMethods->xRead(file, &bytes[done], amount, static_cast<sqlite3_int64>(done)) != SQLITE_OK)
        return false;
    }
    return true;
  };

  const auto size = static_cast<std::uint64_t>(length);
  std::array<unsigned char, kHeaderBytes> bytes{};
  const auto start =
      std::span(bytes).first(static_cast<std::size_t>(std::min<std::uint64_t>(size, kHeaderBytes)));
  if (!read(start)) return inaccessible(name, "cannot be read");
  const HeaderVerdict header = inspect_header(start, size);
  const bool small = size <= kSmallTableBytes;
  const Depth depth = validation == Validation::full ? Depth::structure : small ? Depth::rows : Depth::head;
  return accept(name, header, depth, [&]() -> Result<Connection> {
    if (small && !has_side_file(on_disk.get())) return load(name, static_cast<std::size_t>(size), read);
    // Beside a side file, only SQLite knows what the table holds. If it cannot copy that, reading will say
    // why.
    sqlite3_int64 merged_size = 0;
    const SqliteBytes merged(small ? sqlite3_serialize(on_disk.get(), "main", &merged_size, 0) : nullptr,
                             sqlite3_free);
    if (merged) return load_bytes(name, {merged.get(), static_cast<std::size_t>(merged_size)});
    return in_place(std::move(on_disk), path, header);
  });
}

Result<Table> Table::from_bytes(std::span<const unsigned char> bytes, const std::string& name) {
  return accept(name, inspect_header(bytes.first(std::min(bytes.size(), kHeaderBytes)), bytes.size()),
                Depth::rows, [&] { return load_bytes(name, bytes); });
}

}  // namespace make24
