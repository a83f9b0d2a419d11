// --file, for the commands that take many hands at once.
#pragma once

#include <functional>
#include <vector>

#include "batch/marking.hpp"
#include "batch/rows.hpp"
#include "cli/command.hpp"
#include "cli/game_flags.hpp"

namespace make24::cli {

// Where a file has its hands and targets.
std::vector<Flag> column_flags();
std::vector<Flag> file_flags(input::Content content);
// Whether --file is given. Throws Failure if words come with it, or its flags without it.
bool has_file(const Arguments& arguments);
// The puzzle on the command line. Throws Failure.
input::Entry read_words(const std::string& words, const ChosenGame& chosen,
                        input::Content content = input::Content::hands);

struct FileRun {
  input::Content content;
  // Prints the result for a row, and says whether it is a yes. An error makes it a bad row.
  std::function<Result<bool>(const input::Row& row, int target)> answer;
  input::MarkSheet* sheet = nullptr;  // it is told of bad rows, and of the end
  bool needs_target = true;
};

// Answers every row, reports the bad ones, and ends with a count of both.
ExitStatus run_file(const ChosenGame& chosen, const FileRun& run);

struct ListedPuzzle {
  Hand hand;
  int target;
  std::size_t line;
};

// Every row, as `solve --file` reads it. Throws at the first that is unreadable or outside the rules.
std::vector<ListedPuzzle> read_puzzles(const std::string& path, const Rules& rules,
                                       const Arguments& arguments);

using input::name_puzzle;

}  // namespace make24::cli
