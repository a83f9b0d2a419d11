// --file, for the commands that take many hands at once.
#pragma once

#include <functional>
#include <vector>

#include "batch/rows.hpp"
#include "cli/command.hpp"
#include "cli/game_flags.hpp"

namespace make24::cli {

std::vector<Flag> file_flags(input::Content content);
// Whether --file is given. Throws Failure if words come with it, or its flags without it.
bool has_file(const Arguments& arguments);
// How the game's hands are read, from a file or from words.
input::RowOptions row_options(const ChosenGame& chosen, input::Content content);
// The puzzle on the command line. Throws Failure.
input::Entry read_words(const std::string& words, const ChosenGame& chosen,
                        input::Content content = input::Content::hands);

struct FileRun {
  input::Content content;
  // Prints the result for a row, and says whether it is a yes. An error makes it a bad row.
  std::function<Result<bool>(const input::Row& row, int target)> answer;
  // A bad row has been reported.
  std::function<void(const input::Row& row, const Error& error)> refused{};
  // After the last row, and before the count.
  std::function<void()> finish{};
  bool needs_target = true;
};

// Answers every row, reports the bad ones, and ends with a count of both.
ExitStatus run_file(const ChosenGame& chosen, const FileRun& run);

using input::name_puzzle;

}  // namespace make24::cli
