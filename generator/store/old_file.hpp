// The file that a new table is about to replace.
#pragma once

#include <optional>
#include <string>

#include "support/staged_file.hpp"
#include "table/header.hpp"

namespace make24 {

// Empty unless the path is a regular file. One that cannot be read counts as foreign.
std::optional<HeaderVerdict> inspect_file(const std::string& path);

// SQLite applies a -journal or -wal file to whatever database has the name, so one that outlived the old
// table would put old pages into the new one. This lets SQLite finish with those that no program is using,
// and throws Failure, naming them, if any is left.
void clear_side_files(const StagedFile& file);

}  // namespace make24
