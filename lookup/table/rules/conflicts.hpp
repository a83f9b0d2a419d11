// Rules that cannot stand together.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "make24/rules.hpp"

namespace make24 {

struct Conflict {
  std::vector<std::string> keys;  // of the rules involved
  std::string cause;
};

std::optional<Conflict> find_conflict(const Rules& rules);

}  // namespace make24
