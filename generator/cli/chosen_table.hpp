// The table that `stats`, `query`, `report` and `export` read: a file, or rules that are solved now.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "make24/table.hpp"

namespace make24::cli {

inline constexpr const char* kTableWords = "[TABLE | PRESET | RULE-FILE]";

// --db, --encoding, --threads and the rule flags. `target_help` says what --target does beside a table.
std::vector<Flag> table_flags(const std::string& target_help);

// The arguments with their one word, if they have any, as the flag that it stands for.
Arguments with_table_word(const Arguments& typed);

struct ChosenTable {
  Table table;
  Arguments arguments;  // without --target, if that was one of the rules
};

// Those of the flags that are given, such as "--seed 7", each ready for a shell.
std::vector<std::string> shell_options(const Arguments& arguments, const std::vector<Flag>& flags);

// What becomes of rules whose table would be large, unless --keep is given.
enum class IfLarge { keep_none, solve };
ChosenTable chosen_table(const Arguments& arguments, IfLarge if_large);

}  // namespace make24::cli
