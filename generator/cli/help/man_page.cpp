#include <iostream>
#include <map>

#include "cli/help/help.hpp"
#include "make24/rules.hpp"

namespace make24::cli {
namespace {

// Text that roff shows as it is, so that an example can be pasted into a shell.
std::string roff(std::string_view text) {
  static const std::map<char, std::string> kEscapes{{'\\', "\\e"},  {'-', "\\-"},   {'\'', "\\(aq"},
                                                    {'`', "\\(ga"}, {'^', "\\(ha"}, {'~', "\\(ti"}};
  std::string escaped;
  for (const char c : text) {
    if (c == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += "\\&";
    escaped += kEscapes.contains(c) ? kEscapes.at(c) : std::string(1, c);
  }
  return escaped;
}

std::string bold(const std::string& text) { return "\\fB" + roff(text) + "\\fR"; }

void print_entries(const std::vector<Flag>& flags, bool rules) {
  for (const Flag& flag : flags) {
    if (flag.is_rule != rules) continue;
    std::cout << ".TP\n" << bold(flag.spellings());
    if (!flag.value.empty()) std::cout << " \\fI" << roff(flag.value) << "\\fR";
    std::cout << '\n' << roff(flag.help) << '\n';
  }
}

void print_section(const Command& command) {
  std::cout << ".SS make24 " << roff(command.name + " [FLAGS] " + command.words) << '\n'
            << roff(command.summary + ". " + command.details) << "\n.PP\nFlags:\n";
  print_entries(command.flags, false);
  if (command.takes("preset")) std::cout << ".PP\nRule flags:\n";
  print_entries(command.flags, true);
  std::cout << ".PP\n.EX\n";
  for (const std::string& example : command.examples) std::cout << roff(example) << '\n';
  std::cout << ".EE\n";
}

}  // namespace

void print_man_page(const std::string& version) {
  const std::vector<Command> commands = all_commands();
  std::cout << ".\\\" -*- coding: UTF-8 -*-\n.\\\" Generated from the program's list of commands.\n"
            << ".TH MAKE24 1 \"\" \"make24 " << version << "\" \"User Commands\"\n.nh\n.ad l\n"
            << ".SH NAME\nmake24 \\- " << roff(kPurpose) << '\n'
            << ".SH SYNOPSIS\n\\fBmake24\\fR \\fICOMMAND\\fR [\\fIFLAGS\\fR] [\\fIARGUMENTS\\fR]\n"
            << ".SH DESCRIPTION\nA table is an SQLite file with the solutions of every hand under one set of "
               "rules.\n"
            << roff(kTables) << ".\n"
            << "Results go to standard output; progress and errors go to standard error.\n";
  for (const Command& command : commands)
    std::cout << ".TP 11\n" << bold(command.name) << '\n' << roff(command.summary) << '\n';
  std::cout << ".SH OPTIONS\n";
  print_entries(program_flags(), false);
  std::cout << ".SH COMMANDS\n";
  for (const Command& command : commands) print_section(command);
  std::cout << ".SH PRESETS\n";
  for (const Preset& preset : presets())
    std::cout << ".TP\n" << bold(preset.name) << '\n' << roff(preset.summary) << '\n';
  std::cout << ".SH EXIT STATUS\n"
            << roff(kExitStatuses) << ".\n"
            << ".SH FILES\n.TP\n\\fIPREFIX\\fR/share/doc/make24\nThe presets as rule files, and the SQL of a "
               "table.\n"
            << ".SH SEE ALSO\n\\fBsqlite3\\fR(1)\n";
}

}  // namespace make24::cli
