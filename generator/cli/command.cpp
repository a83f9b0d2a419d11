#include "cli/command.hpp"

namespace make24::cli {

std::vector<Command> all_commands() {
  return {
      solve_command(),    check_command(),   hint_command(),   deal_command(),

      generate_command(), presets_command(), info_command(),   verify_command(), diff_command(),

      stats_command(),    query_command(),   report_command(), export_command(),
  };
}

}  // namespace make24::cli
