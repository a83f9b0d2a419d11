// The man page and the shells' completions, written from the list of commands.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace make24::cli {

void write_man_page(std::ostream& out, const std::vector<Command>& commands, const std::string& version);

void write_bash_completion(std::ostream& out, const std::vector<Command>& commands);
void write_zsh_completion(std::ostream& out, const std::vector<Command>& commands);
void write_fish_completion(std::ostream& out, const std::vector<Command>& commands);

// "o" for "output,o", and empty for a flag with one name.
inline std::string short_name(const Flag& flag) {
  const std::size_t comma = flag.name.find(',');
  return comma == std::string::npos ? "" : flag.name.substr(comma + 1);
}

}  // namespace make24::cli
