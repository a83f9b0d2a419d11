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

}  // namespace

bool Command::takes(const std::string& flag) const {
  return std::any_of(flags.begin(), flags.end(), [&](const Flag& one) { return one.long_name() == flag; });
}

std::vector<std::string> command_names() {
  std::vector<std::string> names;
  for (const auto& [name, make] : kCommands) names.emplace_back(name);
  return names;
}

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const std::string& name : command_names()) commands.push_back(command_named(name));
  return commands;
}

Command command_named(const std::string& name) {
  const auto is_named = [&](const auto& row) { return row.first == name; };
  Command command = std::ranges::find_if(kCommands, is_named)->second();
  command.name = name;
  return command;
}

}  // namespace make24::cli
