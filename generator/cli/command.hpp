// The program's commands.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace make24::cli {

enum ExitStatus { kYes = 0, kNo = 1, kError = 2 };

struct Command {
  std::string words;    // as the usage line shows them; empty if the command takes none
  std::string summary;  // one line
  std::string details;  // may be empty
  std::vector<Flag> flags;
  std::vector<std::string> examples;
  // Throws Failure on an error.
  ExitStatus (*run)(const Arguments&);
  std::string name{};  // `command_named` fills it in

  bool takes(const std::string& flag) const;
};

// In the order of the help.
std::vector<std::string> command_names();
std::vector<Command> all_commands();
// One of those, without the time that it takes to describe them all.
Command command_named(const std::string& name);

// One for each file in commands/.
Command solve_command();
Command check_command();
Command hint_command();
Command deal_command();
Command generate_command();
Command presets_command();
Command info_command();
Command verify_command();
Command diff_command();
Command stats_command();
Command compare_command();
Command query_command();
Command report_command();
Command export_command();

}  // namespace make24::cli
