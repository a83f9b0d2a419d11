#include <map>

#include "cli/help.hpp"
#include "cli/manual/manual.hpp"
#include "cli/rule_flags.hpp"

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

void write_flag(std::ostream& out, const Flag& flag) {
  out << ".TP\n";
  if (!flag.short_name().empty()) out << bold("-" + flag.short_name()) << ", ";
  out << bold("--" + flag.long_name());
  if (!flag.value.empty()) out << " \\fI" << roff(flag.value) << "\\fR";
  out << '\n' << roff(flag.help) << '\n';
}

void write_command(std::ostream& out, const Command& command) {
  out << ".SS make24 " << roff(command.name + " [FLAGS] " + command.words) << '\n'
      << roff(command.summary) << ".\n";
  if (!command.details.empty()) out << roff(command.details) << '\n';
  for (const FlagGroup& group : flag_groups(command)) {
    out << ".PP\n" << roff(group.title) << ":\n";
    for (const Flag& flag : group.flags) write_flag(out, flag);
  }
  out << ".PP\n.EX\n";
  for (const std::string& example : command.examples) out << roff(example) << '\n';
  out << ".EE\n";
}

}  // namespace

void write_man_page(std::ostream& out, const std::vector<Command>& commands, const std::string& version) {
  out << ".\\\" -*- coding: UTF-8 -*-\n.\\\" Generated from the program's list of commands.\n"
      << ".TH MAKE24 1 \"\" \"make24 " << version << "\" \"User Commands\"\n.nh\n.ad l\n"
      << ".SH NAME\nmake24 \\- " << roff(kPurpose) << '\n'
      << ".SH SYNOPSIS\n\\fBmake24\\fR \\fICOMMAND\\fR [\\fIFLAGS\\fR] [\\fIARGUMENTS\\fR]\n"
      << ".SH DESCRIPTION\nA table is an SQLite file with the solutions of every hand under one set of "
         "rules.\n"
      << roff(kTables) << ".\n"
      << "Results go to standard output; progress and errors go to standard error.\n";
  for (const Command& command : commands)
    out << ".TP 11\n" << bold(command.name) << '\n' << roff(command.summary) << '\n';
  out << ".SH OPTIONS\n";
  write_flag(out, help_flag());
  write_flag(out, version_flag());
  out << ".SH COMMANDS\n";
  for (const Command& command : commands) write_command(out, command);
  out << ".SH PRESETS\n";
  for (const Preset& preset : presets())
    out << ".TP\n" << bold(preset.name) << '\n' << roff(preset.summary) << '\n';
  out << ".SH EXIT STATUS\n"
      << roff(kExitStatuses) << ".\n"
      << ".SH FILES\n.TP\n\\fIPREFIX\\fR/share/doc/make24\nThe presets as rule files, and the SQL of a "
         "table.\n"
      << ".SH SEE ALSO\n\\fBsqlite3\\fR(1)\n";
}

}  // namespace make24::cli
