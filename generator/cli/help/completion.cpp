#include <iostream>

#include "cli/help/help.hpp"
#include "make24/rules.hpp"
#include "table/base/text.hpp"

namespace make24::cli {

ExitStatus print_completions(std::vector<std::string> words) {
  const std::string typed = words.back();
  words.pop_back();
  std::optional<Command> command;
  for (const std::string& word : words)
    if (!command) command = find_command(word);
  // Bash parts --flag=value into three words, and the other shells leave it whole.
  std::erase(words, "=");
  const std::string lead = typed.starts_with("--") ? typed.substr(0, typed.find('=') + 1) : "";
  const std::string before = !lead.empty()   ? lead.substr(0, lead.size() - 1)
                             : words.empty() ? ""
                                             : words.back();

  const auto offer = [&](const std::string& word, const std::string& help) {
    if ((lead + word).starts_with(typed)) std::cout << lead << word << '\t' << help << '\n';
  };
  const auto offer_presets = [&] {
    for (const Preset& preset : presets()) offer(preset.name, preset.summary);
  };
  const std::vector<Flag> known = command ? command->flags : program_flags();
  for (const Flag& flag : known) {
    if (flag.value.empty() || (before != "--" + flag.long_name() && before != flag.short_form())) continue;
    if (flag.name == "preset") offer_presets();
    // Capitals, as in N|any, stand for what the user must type.
    for (const std::string_view choice : split(flag.value, '|'))
      if (choice == lower(choice)) offer(std::string(choice), "");
    return flag.value == "FILE" ? kYes : kNo;
  }
  if (typed.starts_with('-')) {
    for (const Flag& flag : known) offer("--" + flag.long_name(), (flag.is_rule ? "rule: " : "") + flag.help);
    return kNo;
  }
  if (!command) {
    for (const Command& each : all_commands()) offer(each.name, each.summary);
    return kNo;
  }
  if (command->words.find("PRESET") != std::string::npos) offer_presets();
  return command->takes("db") || command->name == "compare" || command->name == "diff" ? kYes : kNo;
}

}  // namespace make24::cli
