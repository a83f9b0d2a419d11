// Rules gathered from files and flags.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "make24/rules.hpp"

namespace make24 {

// Where each rule was set, by key: "my.ini:3" or "--cards".
using RuleOrigins = std::map<std::string, std::string>;
// Names the origins of rules that contradict each other.
Status validate(const Rules& rules, const RuleOrigins& origins);

struct SourcedRules {
  Rules rules;
  RuleOrigins origins;

  // Sets the rules that the text names. A refusal starts with the name, which may be empty, and the line.
  Status read(std::string_view text, const std::string& name, const std::string& encoding_advice = {});
  Status validate() const { return make24::validate(rules, origins); }
};

}  // namespace make24
