// The inside of an open table, for the library and the generator.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/table.hpp"
#include "table/sqlite.hpp"

namespace make24 {

// The whole of a lookup.
inline constexpr std::string_view kLookupSql =
    "SELECT rank, expression, solvable, solution_count, needs_fractions, needs_operators, difficulty, level"
    " FROM entries WHERE hand = ?1 AND target = ?2 ORDER BY rank";

struct Table::Source {
  std::string name;  // for messages
  std::map<std::string, std::string> meta;
  std::string digest;
  Rules rules;
  int layout = 0;
  int canonical = 0;  // the version of "one solution" that the table was made with

  // A seeded deal starts from this text. In layout 2 it is the digest of 1.0's classic table, whatever the
  // table, so that published deals stay as they are and generating again does not shuffle them.
  std::string deal_prefix() const { return layout == 1 ? digest : "39dc1ab2a65c01e3"; }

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

  Error damaged(std::string_view cause) const {
    return {ErrorCode::unreadable_table, name + " is damaged: " + std::string(cause)};
  }
  // After SQLite has reported an error.
  Error failure() const;
};

// Reads puzzles in key order, for one thread. The table must outlive it.
class Cursor {
 public:
  // Of one target, or of all.
  Cursor(const Table& table, std::optional<int> target, bool with_solutions);
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor();

  // The next puzzle, which the call after overwrites; null at the end.
  Result<const Puzzle*> next();

 private:
  Table::Source& source_;
  bool with_solutions_;
  Statement rows_;
  bool on_row_ = false;
  std::string hand_text_;
  Puzzle puzzle_;
};

}  // namespace make24
