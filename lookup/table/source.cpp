// Checking an open database against its hashes, and refusing one that fails.
#include "table/source.hpp"

#include "table/base/text.hpp"
#include "table/header.hpp"

namespace make24 {
namespace {

using Source = Table::Source;
using Pairs = std::map<std::string, std::string>;

constexpr std::string_view kDamaged = "is damaged: ";
constexpr std::string_view kUpgrade = ". Upgrade make24, or generate the table again";

// A view under the name of a table could run for ever, so this comes before any reading of it.
Status require_table(Source& source, std::string_view name) {
  sqlite3* connection = source.connection.get();
  Statement stored(connection, "SELECT 1 FROM sqlite_master WHERE rootpage > 0 AND name = ?1");
  stored.bind(1, name);
  if (stored.next() &&
      sqlite3_table_column_metadata(connection, "main", std::string(name).c_str(), nullptr, nullptr, nullptr,
                                    nullptr, nullptr, nullptr) == SQLITE_OK)
    return Done{};
  return stored.failed() ? source.failure() : source.damaged("one of its SQL tables is missing");
}

Status read_pairs(Source& source, const std::string& table, Pairs& pairs) {
  if (Status status = require_table(source, table); !status) return status;
  Statement rows(source.connection.get(), "SELECT key, value FROM " + table);
  while (rows.next()) pairs.emplace(rows.text(0), rows.text(1));
  if (rows.failed()) return source.failure();
  return Done{};
}

Status read_version(Source& source, const std::string& key, std::int64_t newest, int& version) {
  const std::int64_t found = parse_digits(source.meta_value(key)).value_or(0);
  if (found > newest) {
    return source.unreadable("has a newer format: its " + key + " version is " + std::to_string(found) +
                             ", and this release reads up to " + std::to_string(newest) +
                             std::string(kUpgrade));
  }
  version = static_cast<int>(found);
  return Done{};
}

// Damage can change a rule's text, but it adds no rule and keeps no seal.
Status read_rules(Source& source, const Pairs& rules, bool sealed) {
  for (const auto& [key, value] : rules) {
    if (set_rule(source.rules, key, value)) continue;
    if (!sealed && rules.size() <= describe(source.rules).size()) break;
    return source.unreadable("was made by a newer release: this one does not know the rule " +
                             quote(key + " = " + value) + std::string(kUpgrade));
  }
  if (!sealed) return source.damaged("its schema or rules do not match its digest");
  if (const Status status = validate(source.rules); !status) {
    return source.unreadable("was made by a newer release: this one refuses its rules (" +
                             status.error().message + ")" + std::string(kUpgrade));
  }
  return Done{};
}

Status read_head(Source& source) {
  sqlite3* connection = source.connection.get();
  // Holding one transaction saves a lock and a check of the file on every lookup.
  // `writable_schema` lets SQLite pass over a user's table or view in the syntax of a later SQLite.
  if (!execute(connection,
               "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA writable_schema = ON;"
               " PRAGMA query_only = ON; BEGIN"))
    return source.failure();
  Pairs rules;
  Status status = read_pairs(source, "meta", source.meta);
  if (status) status = read_version(source, "layout", kLayoutVersion, source.layout);
  if (status) status = read_version(source, "canonical", kCanonicalVersion, source.canonical);
  if (status) status = read_pairs(source, "rules", rules);
  if (!status) return status;

  source.digest = source.meta_value("digest");
  source.head = digest_head(connection).value_or(Digest());
  source.rules_hash = digest_query(connection, kRulesSql).value_or(Digest());
  status = read_rules(source, rules, seal(source.head, source.digest) == source.meta_value("seal"));
  for (const StoredTable& table : stored_tables(source.layout, source.rules.keep))
    if (status) status = require_table(source, table.name);
  if (!status) return status;

  source.targets = TargetList(source.rules);
  source.lookup = Statement(connection, lookup_sql(source));
  if (source.lookup.get() == nullptr) return source.failure();
  return Done{};
}

// The hashes cover every page that a search of our own tables can read, but not an index that a user added to
// one. Only the slower of SQLite's two checks compares an index with its table. A user's own tables are left
// alone, since they may need functions and collations that only their program has.
Status check_structure(Source& source, Depth depth) {
  sqlite3* connection = source.connection.get();
  Statement tables(connection,
                   "SELECT name, name IN (SELECT tbl_name FROM sqlite_master WHERE type = 'index')"
                   " FROM sqlite_master WHERE type = 'table' AND " +
                       std::string(kIsOursSql));
  while (tables.next()) {
    const bool indexed = tables.integer(1) != 0;
    if (!indexed && depth < Depth::structure) continue;
    Statement integrity(connection, (indexed ? "PRAGMA integrity_check(" : "PRAGMA quick_check(") +
                                        std::string(tables.text(0)) + ")");
    // So may their index, which then cannot be compared.
    if (integrity.get() == nullptr && sqlite3_errcode(connection) == SQLITE_ERROR) continue;
    if (!integrity.next()) return source.failure();
    if (integrity.text(0) != "ok") return source.damaged("it fails SQLite's integrity check");
  }
  if (tables.failed()) return source.failure();
  return Done{};
}

}  // namespace

Result<Table> Table::Source::adopt(Connection connection, std::string name, Depth depth) {
  auto source = std::make_shared<Source>();
  source->name = std::move(name);
  source->connection = std::move(connection);
  Status status = read_head(*source);
  if (status) status = source->check(depth);
  if (!status) return status.error();
  return Table(std::move(source));
}

std::string Table::Source::meta_value(const std::string& key) const {
  const auto found = meta.find(key);
  return found != meta.end() ? found->second : "";
}

Status Table::Source::check(Depth wanted, const std::optional<Digest>& puzzles) {
  const std::lock_guard lock(mutex);
  // Layout 1 has only the hash of all its rows.
  if (wanted == Depth::summaries && layout == 1) wanted = Depth::rows;
  if (wanted <= depth) return Done{};
  const bool whole = wanted >= Depth::rows;
  if (whole)
    if (Status status = check_structure(*this, wanted); !status) return status;

  if (depth == Depth::rows) {
    depth = wanted;
    return Done{};
  }
  std::vector<StoredTable> tables = stored_tables(layout, rules.keep);
  if (!whole || puzzles) tables.pop_back();
  std::optional<std::vector<Digest>> hashes = digest_tables(connection.get(), tables);
  if (hashes && whole && puzzles) hashes->push_back(*puzzles);
  if (!hashes || (whole ? combine(*hashes, head) != digest : combine(*hashes) != meta_value("summaries")))
    return damaged("its rows do not match its digest");
  depth = wanted;
  return Done{};
}

Error unreadable_table(std::string_view name, std::string_view cause) {
  return {ErrorCode::unreadable_table, std::string(name).append(" ").append(cause)};
}

bool is_damage(const Error& error, const std::string& path) {
  return error.message.starts_with(unreadable_table("'" + path + "'", kDamaged).message);
}

Error Table::Source::unreadable(std::string_view cause) const { return unreadable_table(name, cause); }

Error Table::Source::damaged(std::string_view cause) const {
  return unreadable(std::string(kDamaged).append(cause));
}

Error Table::Source::failure() const {
  const int code = sqlite3_errcode(connection.get());
  if (sqlite3_extended_errcode(connection.get()) == SQLITE_READONLY_ROLLBACK) {
    return unreadable(
        "cannot be read: a program stopped while writing it, and left a -journal file beside it. Read the "
        "table"
        " once in an SQLite shell, which undoes that change, or generate it again");
  }
  if (code == SQLITE_NOMEM || code == SQLITE_IOERR || code == SQLITE_BUSY || code == SQLITE_CANTOPEN ||
      code == SQLITE_READONLY)
    return unreadable(std::string("cannot be read: ") + sqlite3_errstr(code));
  // SQLite's message may repeat damaged bytes.
  return damaged("SQLite reports " + quote(sqlite3_errmsg(connection.get())));
}

}  // namespace make24
