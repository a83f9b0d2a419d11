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
// The given target, or else the rules' default. Without either, the error points to --target.
Result<int> usual_target(std::optional<int> given, const Rules& rules);
// The same for --target. Throws Failure.
int chosen_target(const Arguments& arguments, const Rules& rules);
Notation chosen_notation(const Arguments& arguments);
Language chosen_language(const Arguments& arguments);

// The error's message, and the way out if the table's rules are the obstacle.
std::string explain(const Error& error);

template <typename T>
T or_explain(Result<T> result) {
  if (!result) throw Failure(explain(result.error()));
  return *std::move(result);
}

}  // namespace make24::cli
