#include "cli/help/help.hpp"

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <sstream>

#include "support/align.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t kHelpWidth = 80;

// `line` and then the pieces, with a space between them. A line that breaks ends in `mark`.
std::string fill(std::string line, const std::vector<std::string>& pieces, std::size_t indent,
                 const std::string& mark) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece == &pieces.front()) {
      line += piece;
    } else if (width_of(line) + 1 + width_of(piece) + (&piece == &pieces.back() ? 0 : mark.size()) >
               kHelpWidth) {
      text.append(line).append(mark) += '\n';
      line = std::string(indent, ' ') + piece;
    } else {
      line.append(" ").append(piece);
    }
  }
  return text + line + '\n';
}

// Prose that starts at the column `indent`, after a term such as a flag.
std::string paragraph(const std::string& prose, std::string term = "", std::size_t indent = 0) {
  std::istringstream stream(prose);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  if (!term.empty() && term.size() + 2 > indent) return term + '\n' + paragraph(prose, "", indent);
  term.resize(indent, ' ');
  return fill(term, words, indent, "");
}

// A command line that a shell reads the same when it is broken: before a flag or a quotation, never inside
// one.
std::string example_text(const std::string& example) {
  std::vector<std::string> pieces(1);
  char open_quote = 0;
  for (std::size_t at = 0; at < example.size(); ++at) {
    const char c = example[at];
    const char next = example[at + 1];
    if (c == '"' || c == '\'') open_quote = open_quote == 0 ? c : open_quote == c ? '\0' : open_quote;
    const bool after_flag = pieces.back().starts_with('-') && pieces.back().find(' ') == std::string::npos;
    if (c == ' ' && open_quote == 0 && (next == '-' || (!after_flag && (next == '"' || next == '\'')))) {
      pieces.emplace_back();
    } else {
      pieces.back() += c;
    }
  }
  return fill("  ", pieces, 4, " \\");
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
  for (const Command& command : commands) out << example_text(command.examples.front());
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
  for (const std::string& example : command.examples) std::cout << example_text(example);
}

}  // namespace make24::cli
