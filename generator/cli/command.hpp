// The program's commands.
#pragma once

#include <optional>
#include <string>
#include <string_view>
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
  std::string name{};  // `find_command` fills it in

  bool takes(const std::string& flag) const;
};

// In the order of the help.
std::vector<Command> all_commands();
std::optional<Command> find_command(std::string_view name);
// The flags that need no command.
std::vector<Flag> program_flags();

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
