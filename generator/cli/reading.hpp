// What the commands that read a table have in common.
#pragma once

#include <optional>
#include <vector>

#include "cli/arguments.hpp"
#include "make24/language.hpp"
#include "make24/notation.hpp"
#include "make24/table.hpp"
#include "support/failure.hpp"

namespace make24::cli {

Flag db_flag();
Flag json_flag();
Flag encoding_flag();
Flag language_flag();
Flag notation_flag();
// For a command that works on one target.
Flag target_flag();
// For one that spans them all.
Flag only_target_flag();

Table default_table();
Table open_table(const Arguments& arguments);
// Whether a word on the command line can only mean a table: it ends in .db, or names an SQLite file.
bool names_table(const std::string& word);
// --target, if it is given. The rules must have it.
std::optional<int> given_target(const Arguments& arguments, const Rules& rules);
Notation chosen_notation(const Arguments& arguments);
Language chosen_language(const Arguments& arguments);

// As one word for a shell, in a command that the user is shown.
std::string shell_word(const std::string& word);

}  // namespace make24::cli
