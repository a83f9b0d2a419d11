// What make24::play and the generator may do with an open table, beyond its public calls.
#pragma once

#include <functional>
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
  summaries,  // every table but that of the puzzles, where the layout has a hash of those
  rows,
  structure  // SQLite's own integrity check
};

// Makes a table of an open database, which must then never be written. The caller vouches for it as far as
// `trusted`, and it is checked from there to `depth`.
Result<Table> adopt_table(Connection connection, std::string name, Depth depth, Depth trusted = Depth::head);
// Checks the file to this depth, unless that was done before.
Status check_table(const Table& table, Depth depth);

const Layout& layout_of(const Table& table);
// The version of "one solution" that the table was made with.
int canonical_version(const Table& table);
// A row of the SQL table `meta`, or nothing.
std::string meta_value(const Table& table, const std::string& key);
// The error for a table that says something impossible.
Error damaged(const Table& table, std::string_view cause);
// Fails with ErrorCode::outside_rules unless the pack has this puzzle.
Status admit_to_pack(const Table& pack, const Hand& hand, int target, Language language);
// The error for asking any other game for a puzzle by its number.
Error not_a_pack();

// For running SQL on the table, which every other use waits for. The table must outlive it.
class Session {
 public:
  explicit Session(const Table& table);

  sqlite3* connection() const;
  // After SQLite has reported an error.
  Error failure() const;

 private:
  Table::Source& source_;
  std::lock_guard<std::mutex> lock_;
};

// Is shown a row that holds a solution, in the columns of `entry::Column`, with the table's lock held.
using SolutionVisitor = std::function<void(const Statement&)>;

// Reads the puzzles of some hands, each hand's by ascending target. It is for one thread, and the table must
// outlive it. Like a lookup, it gives only what it has checked, and a missing puzzle is an error.
class Cursor {
 public:
  // The hands must be the table's, in any order. It reads one target, which the rules must admit, or all.
  Cursor(const Table& table, std::vector<Hand> hands, std::optional<int> target, bool with_solutions,
         SolutionVisitor visit_solution = {});
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor();

  // The next puzzle, which the call after overwrites; null at the end.
  Result<const Puzzle*> next();
  // Visits the remaining puzzles until `visit` returns false.
  Status for_each(const std::function<bool(const Puzzle&)>& visit);

 private:
  bool begin_hand();
  Result<const Puzzle*> next_in_pack();
  Status read_mark();
  Status read_entries();

  const Table& table_;
  Table::Source& source_;
  std::vector<Hand> hands_;
  bool with_solutions_;
  SolutionVisitor visit_solution_;
  // The places of the targets to read, and of the next one.
  std::size_t first_;
  std::size_t end_;
  std::size_t place_;
  std::size_t hands_begun_ = 0;
  std::string hand_text_;
  Statement rows_;
  Statement numbers_;  // of a pack
  std::string marks_;
  Puzzle puzzle_;
};

}  // namespace make24
