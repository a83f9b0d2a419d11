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

}  // namespace make24::cli
