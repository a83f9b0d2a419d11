// Rules in, table file out.
#pragma once

#include <optional>
#include <string>

#include "solver/solve.hpp"
#include "support/staged_file.hpp"
#include "table/digest.hpp"
#include "table/header.hpp"

namespace make24 {

struct Written {
  Totals totals;
  std::string digest;
};

// Solves every puzzle into the staged file. The caller then commits it.
Written write_table(const Rules& rules, const SolveOptions& options, const StagedFile& file);

// Records the digest of what the database now holds, and returns it.
std::string sign(sqlite3* connection, std::optional<RowDigests> rows = std::nullopt);

// Empty unless the path is a regular file. One that cannot be read counts as foreign.
std::optional<HeaderVerdict> inspect_file(const std::string& path);

}  // namespace make24
