// Printable pages of puzzles, and their answer key.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "make24/deal.hpp"
#include "make24/language.hpp"
#include "make24/table.hpp"

namespace make24 {

inline constexpr int kMostWorksheetPuzzles = 1000;

struct Worksheet {
  DealOptions deal;
  bool in_order = false;  // a pack's puzzles under their own numbers, and not dealt
  int count = 0;          // fewer come if the pool is smaller: no puzzle is printed twice
  std::string title;      // empty for one that names the target
  Language language = Language::en;
  std::vector<std::string> command;  // that makes it, in parts such as "--seed 7", quoted for a shell
};

int puzzles_per_page(const Rules& rules);
// Returns the number of puzzles. Throws Failure, also if there is none.
std::int64_t export_worksheet(const Table& table, const Worksheet& sheet, std::ostream& out);

}  // namespace make24
