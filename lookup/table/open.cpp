// Opening a table, and refusing anything else.
#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>

#include "base/text.hpp"
#include "expression/form.hpp"
#include "table/digest.hpp"
#include "table/header.hpp"
#include "table/source.hpp"

namespace make24 {
namespace {

using Source = Table::Source;

Error unreadable(const Source& source, const std::string& cause) {
  return {ErrorCode::unreadable_table, source.name + " " + cause};
}

Status check_header(const Source& source, std::span<const unsigned char> start, std::uint64_t size) {
  const HeaderVerdict verdict = inspect_header(start.first(std::min(start.size(), kHeaderBytes)), size);
  if (verdict.kind != HeaderVerdict::Kind::whole) return unreadable(source, verdict.cause);
  return Done{};
}

// `fill` copies the file into the buffer that it is given.
template <typename Fill>
Status load(Source& source, std::size_t size, Fill fill) {
  // SQLite may read a little past a malformed last page.
  constexpr std::size_t kPadding = 4096;
  std::unique_ptr<unsigned char, void (*)(void*)> copy(
      static_cast<unsigned char*>(sqlite3_malloc64(size + kPadding)), sqlite3_free);
  if (!copy) return Error{ErrorCode::too_large, source.name + " does not fit in memory"};
  if (!fill(std::span(copy.get(), size))) return unreadable(source, "cannot be read");
  std::memset(copy.get() + size, 0, kPadding);
  // A file that a user switched to write-ahead logging says so here, and memory cannot be opened that way.
  for (unsigned char& mode : std::span(copy.get() + 18, 2)) mode = mode == 2 ? 1 : mode;

  source.connection = connect("", SQLITE_OPEN_READWRITE | SQLITE_OPEN_MEMORY);
  const auto length = static_cast<sqlite3_int64>(size);
  if (!source.connection ||
      sqlite3_deserialize(source.connection.get(), "main", copy.release(), length, length,
                          SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY) != SQLITE_OK)
    return source.failure();
  return Done{};
}

Status read_pairs(Source& source, std::string_view sql, std::map<std::string, std::string>& pairs) {
  Statement rows(source.connection.get(), sql);
  while (rows.next()) pairs.emplace(rows.text(0), rows.text(1));
  if (rows.failed()) return source.failure();
  return Done{};
}

Status read_rules(Source& source) {
  std::map<std::string, std::string> rules;
  if (Status status = read_pairs(source, "SELECT key, value FROM rules", rules); !status) return status;
  for (const auto& [key, value] : rules)
    if (const Status status = set_rule(source.rules, key, value); !status)
      return source.damaged(status.error().message);
  if (const Status status = validate(source.rules); !status) return source.damaged(status.error().message);
  return Done{};
}

// How much of the file is checked, beyond its head.
enum class Depth { head, rows, structure };

Status check_rows(Source& source, const Digest& head, Depth depth) {
  // The digest reads every page that a search of our own tables can, but not an index that a user added.
  Statement index(source.connection.get(), "SELECT 1 FROM sqlite_master WHERE type = 'index'");
  if (depth == Depth::structure || index.next()) {
    Statement integrity(source.connection.get(), "PRAGMA integrity_check(1)");
    if (!integrity.next()) return source.failure();
    if (integrity.text(0) != "ok") return source.damaged("it fails SQLite's integrity check");
  }
  if (digest_all(source.connection.get(), head) != source.digest)
    return source.damaged("its rows do not match its digest");
  return Done{};
}

Status prepare(Source& source, Depth depth) {
  sqlite3* connection = source.connection.get();
  // Holding one transaction saves a lock and a check of the file on every lookup.
  if (!execute(connection,
               "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA query_only = ON; BEGIN"))
    return source.failure();
  // A view under one of these names could run for ever.
  Statement tables(connection,
                   "SELECT count(*) FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
                   " AND name IN ('meta', 'rules', 'hands', 'targets', 'entries')");
  if (!tables.next()) return source.failure();
  if (tables.integer(0) != 5) return source.damaged("one of its SQL tables is missing");

  if (Status status = read_pairs(source, "SELECT key, value FROM meta", source.meta); !status) return status;
  const std::int64_t canonical = parse_digits(source.meta["canonical"]).value_or(0);
  if (canonical > kCanonicalVersion) {
    return unreadable(source, "has a newer format: its canonical form is version " +
                                  std::to_string(canonical) + ", and this release reads up to " +
                                  std::to_string(kCanonicalVersion));
  }
  source.canonical = static_cast<int>(canonical);
  source.layout = static_cast<int>(parse_digits(source.meta["layout"]).value_or(0));
  source.digest = source.meta["digest"];
  const std::optional<Digest> head = digest_head(connection);
  if (!head || seal(*head, source.digest) != source.meta["seal"])
    return source.damaged("its schema or rules do not match its digest");
  if (Status status = read_rules(source); !status) return status;
  if (depth != Depth::head)
    if (Status status = check_rows(source, *head, depth); !status) return status;

  source.lookup = Statement(connection, kLookupSql);
  if (source.lookup.get() == nullptr) return source.failure();
  return Done{};
}

Status check_path(const Source& source, const std::string& path) {
  if (path.empty() || path.find('\0') != std::string::npos) return unreadable(source, "is not a file name");
  std::error_code error;
  const auto type = std::filesystem::status(std::u8string(path.begin(), path.end()), error).type();
  if (type == std::filesystem::file_type::not_found) return unreadable(source, "does not exist");
  if (error) return unreadable(source, "cannot be opened: " + error.message());
  if (type == std::filesystem::file_type::directory) return unreadable(source, "is a folder, not a table");
  if (type != std::filesystem::file_type::regular) return unreadable(source, "is not a regular file");
  return Done{};
}

// Reads through SQLite's own handle, so that every byte is from one file even if the path is replaced
// meanwhile.
Status open_file(Source& source, const std::string& path, Validation validation) {
  if (Status status = check_path(source, path); !status) return status;
  Connection on_disk = connect(path, SQLITE_OPEN_READONLY);
  sqlite3_file* file = nullptr;
  sqlite3_int64 length = 0;
  if (sqlite3_errcode(on_disk.get()) != SQLITE_OK ||
      sqlite3_file_control(on_disk.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) !=
          SQLITE_OK ||
      file->pMethods == nullptr || file->pMethods->xFileSize(file, &length) != SQLITE_OK)
    return unreadable(
        source, "cannot be opened: " + std::system_category().message(sqlite3_system_errno(on_disk.get())));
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
  std::array<unsigned char, kHeaderBytes> header{};
  const auto start =
      std::span(header).first(static_cast<std::size_t>(std::min<std::uint64_t>(size, kHeaderBytes)));
  if (!read(start)) return unreadable(source, "cannot be read");
  if (Status status = check_header(source, start, size); !status) return status;
  if (size > kSmallTableBytes) {
    source.connection = std::move(on_disk);
    return prepare(source, validation == Validation::full ? Depth::structure : Depth::head);
  }
  if (Status status = load(source, static_cast<std::size_t>(size), read); !status) return status;
  return prepare(source, validation == Validation::full ? Depth::structure : Depth::rows);
}

}  // namespace

Error Table::Source::failure() const {
  const int code = sqlite3_errcode(connection.get());
  if (code == SQLITE_NOMEM || code == SQLITE_IOERR || code == SQLITE_BUSY || code == SQLITE_CANTOPEN)
    return unreadable(*this, std::string("cannot be read: ") + sqlite3_errstr(code));
  // SQLite's message may repeat damaged bytes.
  return damaged("SQLite reports " + quote(sqlite3_errmsg(connection.get())));
}

Result<Table> Table::open(const std::string& path, Validation validation) {
  auto source = std::make_shared<Source>();
  source->name = "'" + path + "'";
  if (const Status status = open_file(*source, path, validation); !status) return status.error();
  return Table(std::move(source));
}

Result<Table> Table::from_bytes(std::span<const unsigned char> bytes, const std::string& name) {
  auto source = std::make_shared<Source>();
  source->name = name;
  const auto copy = [&](std::span<unsigned char> buffer) {
    std::copy(bytes.begin(), bytes.end(), buffer.begin());
    return true;
  };
  Status status = check_header(*source, bytes, bytes.size());
  if (status) status = load(*source, bytes.size(), copy);
  if (status) status = prepare(*source, Depth::rows);
  if (!status) return status.error();
  return Table(std::move(source));
}

}  // namespace make24
