#include "cli/command.hpp"

#include <algorithm>

namespace make24::cli {

bool Command::takes(const std::string& flag) const {
  return std::any_of(flags.begin(), flags.end(), [&](const Flag& one) { return one.long_name() == flag; });
}

std::vector<Command> all_commands() {
  return {
      solve_command(),    check_command(),   hint_command(),  deal_command(),

      generate_command(), presets_command(), info_command(),  verify_command(), diff_command(),

      stats_command(),    compare_command(), query_command(), report_command(), export_command(),
  };
}

}  // namespace make24::cli
