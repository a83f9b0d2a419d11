#pragma once

#include <optional>
#include <string>

#include "make24/table.hpp"

namespace make24 {

// One HTML page that needs no other file, for a target that the table has or across all. Throws Failure.
std::string report_page(const Table& table, std::optional<int> target);

}  // namespace make24
