// The inside of an open table, for the library and the generator.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/table.hpp"
#include "table/layout.hpp"
#include "table/sqlite.hpp"

namespace make24 {

// How much of a file has been compared with its hashes. Each includes those before it.
enum class Depth {
  head,       // versions, rules and SQL
  summaries,  // every table but that of the puzzles
  rows,
  structure  // SQLite's own integrity check
};

struct Table::Source {
  // Makes a table of an open database, which must then never be written.
  static Result<Table> adopt(Connection connection, std::string name, Depth depth);

  std::string name;  // for messages
  std::map<std::string, std::string> meta;
  std::string digest;
  Rules rules;
  Digest rules_hash;
  TargetList targets;
  int layout = 0;
  int canonical = 0;  // the version of "one solution" that the table was made with

  // Empty if `meta` has no such key.
  std::string meta_value(const std::string& key) const;
  bool has_marks() const { return layout > 1 && rules.keep == Keep::none; }

  // What `check` has read lately, since a game or a grader sends many answers for one puzzle.
  struct Checked {
    Puzzle puzzle;
    std::vector<std::uint64_t> keys;  // of its first solutions, as far as they have been needed
  };
  std::mutex checked_mutex;  // taken before `mutex`
  std::map<std::pair<Hand, int>, Checked> checked;

  std::mutex mutex;       // guards the rest
  Connection connection;  // read-only, and inside one read transaction for as long as it is open
  Statement lookup;
  Digest head;
  Depth depth = Depth::head;

  // Checks the file to this depth, unless that was done before. It takes `mutex`. A caller that has
  // hashed the table of puzzles saves its being read again.
  Status check(Depth wanted, const std::optional<Digest>& puzzles = std::nullopt);

  Error unreadable(std::string_view cause) const;
  Error damaged(std::string_view cause) const;
  // After SQLite has reported an error.
  Error failure() const;
};

// What Table::open does. A small file is checked to Depth::rows at least.
Result<Table> open_table_file(const std::string& path, Depth least);

// `cause` continues a sentence that starts with the table's name.
Error unreadable_table(std::string_view name, std::string_view cause);
// Whether opening the file failed because it is damaged, rather than missing, foreign or newer.
bool is_damage(const Error& error, const std::string& path);

// The whole of a lookup, given the hand and the target. For marks, that is the first target of the row.
std::string lookup_sql(const Table::Source& source);

// The columns of data/entries.sql.
namespace entry {
enum Column {
  hand,
  target,
  rank,
  expression,
  solution_count,
  fewest_cards,
  rating,
  checksum,
  cards_left,
  largest_step,
  last_operator,
  last_left,
  last_right
};
}
// Is shown a whole row of `entries`, with the table's lock held. A row of layout 1 is given the same columns,
// with NULL for what it lacks.
using EntryVisitor = std::function<void(const Statement&)>;

// Reads the puzzles of some hands, each hand's by ascending target. It is for one thread, and the table must
// outlive it. Like a lookup, it gives only what it has checked, and a missing puzzle is an error.
class Cursor {
 public:
  // The hands must be the table's, in any order. It reads one target, which the rules must admit, or all.
  Cursor(const Table& table, std::vector<Hand> hands, std::optional<int> target, bool with_solutions,
         EntryVisitor visit_entry = {});
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor();

  // The next puzzle, which the call after overwrites; null at the end.
  Result<const Puzzle*> next();
  // Visits the remaining puzzles until `visit` returns false.
  Status for_each(const std::function<bool(const Puzzle&)>& visit);

 private:
  Status read_mark();
  Status read_entries();

  Table::Source& source_;
  std::vector<Hand> hands_;
  bool with_solutions_;
  EntryVisitor visit_entry_;
  // The numbers of the targets to read, and of the next one.
  std::size_t first_;
  std::size_t end_;
  std::size_t number_;
  std::size_t hands_begun_ = 0;
  std::string hand_text_;
  Statement rows_;
  std::string marks_;
  Puzzle puzzle_;
};

}  // namespace make24
