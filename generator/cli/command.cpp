#include "cli/command.hpp"

#include <algorithm>

namespace make24::cli {
namespace {

constexpr std::pair<std::string_view, Command (*)()> kCommands[]{
    {"solve", solve_command},   {"check", check_command},       {"hint", hint_command},
    {"deal", deal_command},     {"generate", generate_command}, {"presets", presets_command},
    {"info", info_command},     {"verify", verify_command},     {"diff", diff_command},
    {"stats", stats_command},   {"compare", compare_command},   {"query", query_command},
    {"report", report_command}, {"export", export_command}};

Flag help_flag() { return {"help,h", "", "show this help"}; }

}  // namespace

bool Command::takes(const std::string& flag) const {
  return std::any_of(flags.begin(), flags.end(), [&](const Flag& one) { return one.long_name() == flag; });
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto& [name, describe] : kCommands) commands.push_back(*find_command(name));
  return commands;
}

std::optional<Command> find_command(std::string_view name) {
  for (const auto& [known, describe] : kCommands) {
    if (known != name) continue;
    Command command = describe();
    command.name = name;
    command.flags.push_back(help_flag());
    return command;
  }
  return std::nullopt;
}

std::vector<Flag> program_flags() {
  return {help_flag(), {"version", "", "print the version"}, {"man-page", "", "print the man page, as roff"}};
}

}  // namespace make24::cli
