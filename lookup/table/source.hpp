// The inside of an open table. Only this folder includes it.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <string_view>

#include "table/access.hpp"
#include "table/rules/target_list.hpp"

namespace make24 {

struct Table::Source {
  static Source& of(const Table& table) { return *table.source_; }
  static Table wrap(std::shared_ptr<Source> source) { return Table(std::move(source)); }

  std::string name;  // for messages
  std::map<std::string, std::string> meta;
  std::string digest;
  Rules rules;
  Digest rules_hash;
  TargetList targets;
  Layout layout;
  int canonical = 0;
  int pack_size = 0;
  bool checked_at_open = false;  // every row was, so a lookup need not check it again

  std::mutex mutex;       // guards the rest
  Connection connection;  // read-only, and inside one read transaction for as long as it is open
  Statement lookup;
  Statement number_of;  // these two are a pack's
  Statement by_number;
  Digest head;
  Depth depth = Depth::head;

  std::string meta_value(const std::string& key) const;
  Error damaged(std::string_view cause) const;
  // After SQLite has reported an error.
  Error failure() const;
};

// `cause` continues a sentence that starts with the table's name.
Error unreadable_table(std::string_view name, TableFault fault, std::string_view cause);

// That of a pack's puzzle. The caller does not hold the lock.
Result<int> find_number(const Table& pack, const std::string& hand, int target, Language language);

// The whole of a lookup, given the hand and the target. For marks, that is the first target of the row.
std::string lookup_sql(const Table::Source& source);

}  // namespace make24
