// Rules from the command line.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "table/rules/rule_file.hpp"

namespace make24::cli {

// --preset, --rules, and one flag for each rule.
std::vector<Flag> rule_flags();
// The preset or rule file over `base`, and the flags over that. Not yet validated.
SourcedRules chosen_rules(const Arguments& arguments, const Rules& base = {});

}  // namespace make24::cli
