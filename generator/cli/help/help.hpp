// The help, the man page and the shells' completions, all from the list of commands.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace make24::cli {

inline constexpr const char* kPurpose =
    "solves the 24 game: join the cards with + - * / and brackets to make the target";
inline constexpr const char* kTables =
    "Commands read the built-in classic table, unless they are given another, by --db FILE or its bare name, "
    "or rule flags such as --preset";
inline constexpr const char* kExitStatuses =
    "0 yes, 1 no (unsolvable, wrong answer, tables differ, verification failed), 2 error";

// These break their prose to fit 80 columns.
void print_overview(std::ostream& out);
void print_help(const Command& command);

void print_man_page(const std::string& version);

// The last of the words is the one being typed. Prints what it may become, each with a tab and what it means,
// and says whether a file's name fits too.
ExitStatus print_completions(std::vector<std::string> words);

}  // namespace make24::cli
