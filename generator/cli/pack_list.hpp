// --puzzles: what a pack is to hold.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "make24/puzzle.hpp"
#include "make24/rules.hpp"

namespace make24::cli {

struct PackList {
  Rules rules;
  std::vector<PuzzleKey> puzzles;  // by number
};

// From a file of hands or another pack, and the rule flags. Throws Failure, naming its line or number, for a
// puzzle that is outside the rules or listed twice.
PackList read_pack_list(const Arguments& arguments);

}  // namespace make24::cli
