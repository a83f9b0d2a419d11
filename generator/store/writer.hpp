// Rules in, table file out.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "make24/table.hpp"
#include "solver/solve.hpp"
#include "store/old_file.hpp"
#include "table/digest.hpp"

namespace make24 {

inline constexpr std::int64_t kLargeFileBytes = 100'000'000;

struct Written {
  Totals totals;
  std::string digest;
  std::vector<int> unsolvable{};  // the numbers of a pack's puzzles that are
};

// Is told a rough final size in bytes, once, before a file grows past kLargeFileBytes.
using SizeWarning = std::function<void(std::int64_t)>;

// Solves every puzzle, or just a pack's, into the staged file. The caller then commits it. A pack's are given
// by number. They must differ, and be as the rules admit and arrange them.
Written write_table(const Rules& rules, const SolveOptions& options, const StagedFile& file,
                    const SizeWarning& warn = {}, std::span<const PuzzleKey> pack = {});
// The same for a whole table, into a file of SQLite's own, which has no name and goes when the table is
// closed.
Table temporary_table(const Rules& rules, const SolveOptions& options, const SizeWarning& warn = {});
// What `write_table` would report of a pack.
Written try_pack(const Rules& rules, const SolveOptions& options, std::span<const PuzzleKey> pack);

// Records the hashes of what the database now holds, and returns its digest. `tables` are those of
// `Layout::tables`.
std::string sign(sqlite3* connection, std::span<const Digest> tables);

}  // namespace make24
