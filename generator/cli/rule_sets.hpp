// The rule sets that a command line names.
#pragma once

#include <string>

#include "cli/arguments.hpp"
#include "stats/comparison.hpp"

namespace make24::cli {

// The flag that a bare word stands for: "preset", "db" for a table, or "rules" for any other file.
std::string source_flag(const std::string& word);

// Each preset, rule file or table, with the rule flags over it, in every combination of the --vary values.
// The rows have no figures yet. Rules that cannot be played are a row with a refusal; a command line that
// cannot be read throws Failure.
Comparison chosen_rule_sets(const Arguments& arguments);

}  // namespace make24::cli
