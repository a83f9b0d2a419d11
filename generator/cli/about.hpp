// What the help and the manual say of the program as a whole.
#pragma once

#include "cli/arguments.hpp"

namespace make24::cli {

inline constexpr const char* kPurpose =
    "solves the 24 game: join the cards with + - * / and brackets to make the target";
inline constexpr const char* kExitStatuses =
    "0 yes, 1 no (unsolvable, wrong answer, tables differ, verification failed), 2 error";

inline Flag help_flag() { return {"help,h", "", "show this help"}; }
inline Flag version_flag() { return {"version", "", "print the version"}; }

}  // namespace make24::cli
