// Rule files, and the presets, which are rule files built into the program.
#pragma once

#include <istream>
#include <map>
#include <string>
#include <vector>

#include "make24/rules.hpp"

namespace make24::cli {

// Rules, and where each one that is not a default was set, for messages.
struct SourcedRules {
  Rules rules;
  std::map<std::string, std::string> origins;  // by key: "my.ini:3" or "--cards"

  // Throws Failure, naming the origins, if the rules contradict each other.
  void validate() const;
};

// Throws Failure with the name, the line and the cause.
void read_rule_file(std::istream& input, const std::string& name, SourcedRules& into);

struct Preset {
  std::string name;
  std::string summary;
  std::string text;
};

// By name.
std::vector<Preset> presets();

}  // namespace make24::cli
