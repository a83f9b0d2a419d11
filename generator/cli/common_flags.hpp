// The flags that many commands take.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "make24/language.hpp"
#include "make24/notation.hpp"
#include "make24/table.hpp"
#include "support/failure.hpp"

namespace make24::cli {

inline Flag db_flag() { return {"db", "FILE", "the table to read (default: the built-in classic one)"}; }
inline Flag json_flag() { return {"json", "", "print JSON, one object a line"}; }
inline Flag encoding_flag() {
  return {
      "encoding", "NAME",
      "of the files read, such as WINDOWS-1252, GBK or CP932 (default: by its byte-order mark, else UTF-8)"};
}
inline Flag language_flag() { return {"language", "en|zh", "of messages to the player (default en)"}; }
inline Flag notation_flag() {
  return {"notation", "ascii|unicode|latex", "how to write expressions (default ascii)"};
}
inline Flag target_flag() { return {"target", "N", "the number to make (default: the game's only target)"}; }

Table open_table(const Arguments& arguments);
// Whether a word on the command line can only mean a table: it ends in .db, or names an SQLite file.
bool names_table(const std::string& word);
// --target, if it is given. The rules must have it.
std::optional<int> given_target(const Arguments& arguments, const Rules& rules);
Notation chosen_notation(const Arguments& arguments);
Language chosen_language(const Arguments& arguments);

}  // namespace make24::cli
