// Rules from the command line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "table/rules/rule_file.hpp"

namespace make24::cli {

// --preset, --rules, and one flag for each rule.
std::vector<Flag> rule_flags();
// One of those that is given, other than --target, which goes with a table too.
std::optional<std::string> changed_rule(const Arguments& arguments);
// The preset or rule file over `base`, and the flags over that. Not yet validated.
SourcedRules chosen_rules(const Arguments& arguments, const Rules& base = {});

}  // namespace make24::cli
