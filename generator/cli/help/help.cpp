#include "cli/help/help.hpp"

#include <cstddef>
#include <iostream>
#include <sstream>
#include <utility>

#include "support/align.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t kHelpWidth = 80;

// Prose that starts at the column `indent`, after a term such as a flag.
std::string paragraph(const std::string& prose, std::string line = "", std::size_t indent = 0) {
  if (!line.empty() && line.size() + 2 > indent) return line + '\n' + paragraph(prose, "", indent);
  line.resize(indent, ' ');
  std::string text;
  std::istringstream words(prose);
  for (std::string word; words >> word;) {
    if (width_of(line) + 1 + width_of(word) > kHelpWidth)
      text += std::exchange(line, std::string(indent, ' ')) + '\n';
    line += (line.size() > indent ? " " : "") + word;
  }
  return text + line + '\n';
}

void print_flags(const Command& command, bool rules) {
  constexpr std::size_t kIndent = 26;
  for (const Flag& flag : command.flags) {
    const std::string term = "  " + flag.spellings() + (flag.value.empty() ? "" : " " + flag.value);
    if (flag.is_rule == rules) std::cout << paragraph(flag.help, term, kIndent);
  }
}

}  // namespace

void print_overview(std::ostream& out) {
  const std::vector<Command> commands = all_commands();
  constexpr std::size_t kIndent = 12;
  out << paragraph(std::string("make24 ") + kPurpose + ".")
      << "\nUsage: make24 COMMAND [ARGUMENTS]\n\nCommands:\n";
  for (const Command& command : commands) out << paragraph(command.summary, "  " + command.name, kIndent);
  out << "\nExamples:\n";
  for (const Command& command : commands) out << "  " << command.examples.front() << '\n';
  out << '\n'
      << paragraph(std::string(kTables) + ".")
      << paragraph("'make24 COMMAND --help' explains a command, and 'make24 --version' prints the version.")
      << paragraph(std::string("Exit status: ") + kExitStatuses + ".");
}

void print_help(const Command& command) {
  std::cout << paragraph("Usage: make24 " + command.name + " [FLAGS] " + command.words) << '\n'
            << paragraph(command.summary + ".");
  if (!command.details.empty()) std::cout << '\n' << paragraph(command.details);
  std::cout << "\nFlags:\n";
  print_flags(command, false);
  if (command.takes("preset")) std::cout << "\nRule flags:\n";
  print_flags(command, true);
  std::cout << "\nExamples:\n";
  for (const std::string& example : command.examples) std::cout << "  " << example << '\n';
}

}  // namespace make24::cli
