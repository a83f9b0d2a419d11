#include "cli/rule_flags.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>

#include "base/text.hpp"
#include "support/failure.hpp"

namespace make24::cli {

std::vector<Flag> rule_flags() {
  return {{"preset", "NAME", "start from a preset; 'make24 presets' lists them"},
          {"rules", "FILE", "start from a file of 'rule = value' lines; - is standard input"},
          {"deck", "LIST", "values 0-1000 and their copies, such as 1-10x2,25,50 (default 1-13x4)"},
          {"faces", "J,Q,K", "what J, Q and K are worth when typed (default 11,12,13)"},
          {"cards", "N", "cards in a hand, 2-6 (default 4)"},
          {"target", "LIST", "values and ranges, such as 1-100,163 (default 24)"},
          {"operators", "SIGNS", "any of + - * / ^ (default +-*/)"},
          {"power-limit", "N", "the largest numerator or denominator of a power (default 1000000000)"},
          {"fractions", "yes|no", "whether a step may give a fraction (default yes)"},
          {"negatives", "yes|no", "whether a step may go below zero (default yes)"},
          {"use", "all|any", "every card, or any of them (default all)"},
          {"dedup", "distinct|algebraic", "algebraic tells 4*6+5-5 from 4*6*5/5 (default distinct)"},
          {"keep", "all|one|none", "how many solutions to store for a puzzle (default all)"}};
}

SourcedRules chosen_rules(const Arguments& arguments, const Rules& base) {
  arguments.exclude("preset", "rules");
  SourcedRules chosen{base, {}};
  if (const std::optional<std::string> name = arguments.text("preset")) {
    std::istringstream text(find_preset(*name).text);
    read_rule_file(text, "preset " + *name, chosen);
  } else if (arguments.text("rules") == "-") {
    read_rule_file(std::cin, "standard input", chosen);
  } else if (const std::optional<std::string> path = arguments.text("rules")) {
    std::ifstream file(*path, std::ios::binary);
    if (!file)
      throw Failure("cannot read the rule file '" + *path + "': " + std::generic_category().message(errno));
    read_rule_file(file, *path, chosen);
  }
  // An empty file is valid, but is more often what a failed save left.
  if (arguments.has("rules") && chosen.origins.empty())
    std::cerr << "make24: warning: the rule file sets no rule, so the defaults apply\n";
  for (const RuleText& rule : describe(base)) {
    const std::optional<std::string> value = arguments.text(rule.key);
    if (!value) continue;
    or_throw(set_rule(chosen.rules, rule.key, *value));
    chosen.origins[rule.key] = "--" + rule.key;
  }
  return chosen;
}

Preset find_preset(const std::string& name) {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) {
    if (preset.name == rule_key(name)) return preset;
    names.push_back(preset.name);
  }
  const std::string advice = suggestion(name, names);
  throw Failure("unknown preset " + quote(name) +
                (advice.empty() ? "; 'make24 presets' lists them" : advice));
}

}  // namespace make24::cli
