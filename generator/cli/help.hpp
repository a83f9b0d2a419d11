// The help, which fits 80 columns however long a command's texts are. The man page shares its words.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace make24::cli {

inline constexpr const char* kPurpose =
    "solves the 24 game: join the cards with + - * / and brackets to make the target";
inline constexpr const char* kTables =
    "Commands read the built-in classic table, unless --db FILE or the bare name of a table gives another";
inline constexpr const char* kExitStatuses =
    "0 yes, 1 no (unsolvable, wrong answer, tables differ, verification failed), 2 error";

inline Flag help_flag() { return {"help,h", "", "show this help"}; }
inline Flag version_flag() { return {"version", "", "print the version"}; }

struct FlagGroup {
  std::string title;
  std::vector<Flag> flags;
};
// The command's own flags, then its rule flags if it has any.
std::vector<FlagGroup> flag_groups(const Command& command);

void print_overview(const std::vector<Command>& commands, std::ostream& out);
void print_help(const Command& command, std::ostream& out);

}  // namespace make24::cli
