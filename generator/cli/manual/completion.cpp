#include <algorithm>

#include "cli/help.hpp"
#include "cli/manual/manual.hpp"
#include "cli/rule_flags.hpp"

namespace make24::cli {
namespace {

constexpr const char* kNotice = "# Generated from the program's list of commands.\n";

// What may be offered for a flag's value or a command's words.
struct Offer {
  bool files = false;
  std::string choices;  // between spaces
};

Offer preset_names() {
  Offer offer;
  for (const Preset& preset : presets()) offer.choices += (offer.choices.empty() ? "" : " ") + preset.name;
  return offer;
}

Offer offer_for(const Flag& flag) {
  if (flag.name == "preset") return preset_names();
  if (flag.value.find('|') == std::string::npos) return {flag.value == "FILE", ""};
  Offer offer{false, flag.value};
  std::replace(offer.choices.begin(), offer.choices.end(), '|', ' ');
  return offer;
}

Offer offer_for(const Command& command) {
  if (command.name == "presets" || command.name == "compare") return preset_names();
  return {command.takes("db") || command.words.starts_with("OLD"), ""};
}

// A shell has no headings, so a rule's description says that it is one.
std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> all = flags({command.flags, {help_flag()}});
  std::stable_partition(all.begin(), all.end(), [](const Flag& flag) { return !flag.is_rule; });
  for (Flag& flag : all)
    if (flag.is_rule) flag.help = "rule: " + flag.help;
  return all;
}

std::vector<std::string> spellings(const Flag& flag) {
  std::vector<std::string> names{"--" + flag.long_name()};
  if (!flag.short_name().empty()) names.push_back("-" + flag.short_name());
  return names;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) result.append(special.find(c) == std::string_view::npos ? "" : "\\") += c;
  return result;
}

// Between double quotes, which all three shells read alike but for the backquote.
std::string in_quotes(std::string text) {
  std::replace(text.begin(), text.end(), '`', '\'');
  return '"' + escaped(text, "\\\"$") + '"';
}

std::string bash_action(const Offer& offer) {
  return offer.files ? "files=1" : "words=" + in_quotes(offer.choices);
}

std::string zsh_action(const Offer& offer) { return offer.files ? "_files" : "(" + offer.choices + ")"; }

std::string fish_action(const Offer& offer) {
  return offer.files ? " -F" : offer.choices.empty() ? " -f" : " -f -a " + in_quotes(offer.choices);
}

}  // namespace

void write_bash_completion(std::ostream& out, const std::vector<Command>& commands) {
  out << kNotice << R"(_make24() {
  local typed=$2 before=$3 command=${COMP_WORDS[1]} words='' files=''
  # Bash splits --flag=value into three words.
  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
  ((COMP_CWORD > 1)) || command=''
  case "$command $before $typed" in
)";
  std::string names;
  for (const Command& command : commands) {
    names += command.name + " ";
    std::string flag_names;
    for (const Flag& flag : flags_of(command)) {
      flag_names += "--" + flag.long_name() + " ";
      if (flag.value.empty()) continue;
      for (const std::string& name : spellings(flag))
        out << "    '" << command.name << ' ' << name << " '*) " << bash_action(offer_for(flag)) << " ;;\n";
    }
    out << "    '" << command.name << " '*' -'*) words=" << in_quotes(flag_names) << " ;;\n"
        << "    '" << command.name << " '*) " << bash_action(offer_for(command)) << " ;;\n";
  }
  out << "    *) words=" << in_quotes(names + "--help --version") << R"( ;;
  esac
  COMPREPLY=()
  if [[ $files ]]; then
    compopt -o default 2>/dev/null
  else
    read -r -d '' -a COMPREPLY < <(compgen -W "$words" -- "$typed")
  fi
  return 0
}
complete -F _make24 make24
)";
}

void write_zsh_completion(std::ostream& out, const std::vector<Command>& commands) {
  out << "#compdef make24\n" << kNotice << "if ((CURRENT == 2)); then\n  local -a names=(\n";
  for (const Command& command : commands)
    out << "    " << in_quotes(command.name + ":" + command.summary) << '\n';
  for (const Flag& flag : {help_flag(), version_flag()})
    out << "    " << in_quotes("--" + flag.long_name() + ":" + flag.help) << '\n';
  out << "  )\n  _describe command names\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n";
  for (const Command& command : commands) {
    out << "  " << command.name << ") _arguments";
    for (const Flag& flag : flags_of(command)) {
      const std::string value =
          flag.value.empty() ? "" : ":" + escaped(flag.value, ":") + ":" + zsh_action(offer_for(flag));
      for (std::string name : spellings(flag)) {
        if (!value.empty() && name.starts_with("--")) name += '=';
        if (flag.repeats) name.insert(0, "*");
        out << " \\\n    "
            << in_quotes(name.append("[").append(escaped(flag.help, "\\[]")).append("]").append(value));
      }
    }
    out << " \\\n    " << in_quotes("*:argument:" + zsh_action(offer_for(command))) << " ;;\n";
  }
  out << "esac\n";
}

void write_fish_completion(std::ostream& out, const std::vector<Command>& commands) {
  const std::string first = "complete -c make24 -n __fish_use_subcommand -f";
  out << kNotice;
  for (const Flag& flag : {help_flag(), version_flag()})
    out << first << " -l " << flag.long_name() << " -d " << in_quotes(flag.help) << '\n';
  for (const Command& command : commands) {
    const std::string within = "complete -c make24 -n '__fish_seen_subcommand_from " + command.name + "'";
    out << first << " -a " << command.name << " -d " << in_quotes(command.summary) << '\n'
        << within << fish_action(offer_for(command)) << '\n';
    for (const Flag& flag : flags_of(command)) {
      out << within << " -l " << flag.long_name();
      if (!flag.short_name().empty()) out << " -s " << flag.short_name();
      if (!flag.value.empty()) out << " -r" << fish_action(offer_for(flag));
      out << " -d " << in_quotes(flag.help) << '\n';
    }
  }
}

}  // namespace make24::cli
