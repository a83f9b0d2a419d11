// Checking an open database against its hashes, and refusing one that fails.
#include "table/source.hpp"

#include "table/base/text.hpp"
#include "table/header.hpp"

namespace make24 {
namespace {

using Source = Table::Source;
using Pairs = std::map<std::string, std::string>;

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

Status read_version(Source& source, const std::string& key, int newest, int& version) {
  const std::int64_t found = parse_digits(source.meta_value(key)).value_or(0);
  if (found > newest)
    return unreadable_table(source.name, TableFault::newer, newer_format(key, found, newest));
  version = static_cast<int>(found);
  return Done{};
}

// Damage can change a rule's text, but it adds no rule and keeps no seal.
Status read_rules(Source& source, const Pairs& rules, bool sealed) {
  const auto newer = [&](const std::string& cause) {
    return unreadable_table(
        source.name, TableFault::newer,
        "was made by a newer release: this one " + cause + ". Upgrade make24, or generate the table again");
  };
  for (const auto& [key, value] : rules) {
    if (set_rule(source.rules, key, value)) continue;
    if (!sealed && rules.size() <= describe(source.rules).size()) break;
    return newer("does not know the rule " + quote(key + " = " + value));
  }
  if (!sealed) return source.damaged("its schema or rules do not match its digest");
  const Status valid = validate(source.rules);
  return valid ? valid : newer("refuses its rules (" + valid.error().message + ")");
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
  int layout = 0;
  Status status = read_pairs(source, "meta", source.meta);
  if (status) status = read_version(source, "layout", kNewestLayout, layout);
  if (status) status = read_version(source, "canonical", kCanonicalVersion, source.canonical);
  if (status) status = read_pairs(source, "rules", rules);
  if (!status) return status;

  source.digest = source.meta_value("digest");
  source.head = digest_head(connection).value_or(Digest());
  source.rules_hash = digest_query(connection, kRulesSql).value_or(Digest());
  status = read_rules(source, rules, seal(source.head, source.digest) == source.meta_value("seal"));
  source.targets = TargetList(source.rules);
  source.layout = Layout(layout, source.rules.keep);
  for (const StoredTable& table : source.layout.tables)
    if (status) status = require_table(source, table.name);
  return status;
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

Status check_hashes(Source& source, Depth depth) {
  const bool whole = depth >= Depth::rows;
  if (!whole && !source.layout.has_hashes_of_parts) return Done{};
  const std::span<const StoredTable> tables = source.layout.tables;
  const auto hashes =
      digest_tables(source.connection.get(), whole ? tables : tables.first(tables.size() - 1));
  if (hashes && (whole ? combine(*hashes, source.head) == source.digest
                       : combine(*hashes) == source.meta_value("summaries")))
    return Done{};
  return source.damaged("its rows do not match its digest");
}

}  // namespace

Result<Table> adopt_table(Connection connection, std::string name, Depth depth, Depth trusted) {
  const auto source = std::make_shared<Source>();
  source->name = std::move(name);
  source->connection = std::move(connection);
  source->depth = trusted;
  Table table = Source::wrap(source);
  Status status = read_head(*source);
  if (status) status = check_table(table, depth);
  if (!status) return status.error();
  source->checked_at_open = source->depth >= Depth::rows;
  source->lookup = Statement(source->connection.get(), lookup_sql(*source));
  if (source->lookup.get() == nullptr) return source->failure();
  if (!source->layout.has_numbers) return table;
  source->pack_size = static_cast<int>(parse_digits(source->meta_value("puzzles")).value_or(0));
  if (source->pack_size <= 0) return source->damaged("it does not say how many puzzles it holds");
  source->number_of =
      Statement(source->connection.get(), "SELECT number FROM numbers WHERE hand = ?1 AND target = ?2");
  source->by_number =
      Statement(source->connection.get(), "SELECT hand, target FROM numbers WHERE number = ?1");
  return table;
}

Status check_table(const Table& table, Depth depth) {
  Source& source = Source::of(table);
  const std::lock_guard lock(source.mutex);
  if (depth <= source.depth) return Done{};
  Status status = depth >= Depth::rows ? check_structure(source, depth) : Done{};
  if (status && source.depth < Depth::rows) status = check_hashes(source, depth);
  if (status) source.depth = depth;
  return status;
}

const Layout& layout_of(const Table& table) { return Source::of(table).layout; }
int canonical_version(const Table& table) { return Source::of(table).canonical; }
std::string meta_value(const Table& table, const std::string& key) {
  return Source::of(table).meta_value(key);
}
Error damaged(const Table& table, std::string_view cause) { return Source::of(table).damaged(cause); }

Session::Session(const Table& table) : source_(Source::of(table)), lock_(source_.mutex) {}
sqlite3* Session::connection() const { return source_.connection.get(); }
Error Session::failure() const { return source_.failure(); }

std::string Table::Source::meta_value(const std::string& key) const {
  const auto found = meta.find(key);
  return found != meta.end() ? found->second : "";
}

Error unreadable_table(std::string_view name, TableFault fault, std::string_view cause) {
  return {ErrorCode::unreadable_table, std::string(name).append(" ").append(cause), fault};
}

Error Table::Source::damaged(std::string_view cause) const {
  return unreadable_table(name, TableFault::damaged, std::string("is damaged: ").append(cause));
}

Error Table::Source::failure() const {
  const int code = sqlite3_errcode(connection.get());
  if (code != SQLITE_NOMEM && code != SQLITE_IOERR && code != SQLITE_BUSY && code != SQLITE_CANTOPEN &&
      code != SQLITE_READONLY)
    return damaged("SQLite reports " +
                   quote(sqlite3_errmsg(connection.get())));  // it may repeat damaged bytes
  const char* cause =
      sqlite3_extended_errcode(connection.get()) != SQLITE_READONLY_ROLLBACK
          ? sqlite3_errstr(code)
          : "a program stopped while writing it, and left a -journal file beside it. Read the table once in "
            "an SQLite shell, which undoes that change, or generate it again";
  return unreadable_table(name, TableFault::inaccessible, std::string("cannot be read: ") + cause);
}

}  // namespace make24
