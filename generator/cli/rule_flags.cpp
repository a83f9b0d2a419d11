#include "cli/rule_flags.hpp"

#include <algorithm>
#include <iostream>

#include "batch/text_reader.hpp"
#include "support/failure.hpp"
#include "table/rules/rule_table.hpp"

namespace make24::cli {
namespace {

// Changing what J, Q and K are worth does not change the deck, which is easily overlooked.
void warn_of_unused_faces(const Rules& rules) {
  std::string stranded;
  for (const int face : Rules().faces) {
    if (rules.copies_of(face) > 0 &&
        std::find(rules.faces.begin(), rules.faces.end(), face) == rules.faces.end())
      stranded += (stranded.empty() ? "" : ", ") + std::to_string(face);
  }
  if (stranded.empty()) return;
  std::cerr << "make24: warning: faces only says what a typed J, Q or K is worth" << cite(rules, "faces")
            << ", and the deck still deals " << stranded << cite(rules, "deck")
            << "; change the deck too, as the preset faces-as-ten does\n";
}

}  // namespace

std::vector<Flag> rule_flags() {
  std::vector<Flag> list{{"preset", "NAME", "start from a preset; 'make24 presets' lists them"},
                         {"rules", "FILE", "start from a file of 'rule = value' lines; - is standard input"}};
  const Rules defaults;
  for (const RuleRow& rule : rule_table()) {
    list.push_back({std::string(rule.key), std::string(rule.shape),
                    std::string(rule.help) + " (default " + rule.write(defaults) + ")"});
  }
  for (Flag& flag : list) flag.is_rule = true;
  return list;
}

std::optional<std::string> changed_rule(const Arguments& arguments) {
  for (const Flag& flag : rule_flags())
    if (flag.name != "target" && arguments.has(flag.name)) return flag.name;
  return std::nullopt;
}

SourcedRules chosen_rules(const Arguments& arguments, const Rules& base) {
  arguments.exclude("preset", "rules");
  for (const std::string flag : {"file", "puzzles"})
    if (arguments.text(flag) == "-" && arguments.text("rules") == "-")
      throw Failure("--" + flag + " and --rules cannot both read standard input");
  SourcedRules chosen{base, {}};
  if (const std::optional<std::string> name = arguments.text("preset")) {
    or_throw(chosen.read(or_throw(find_preset(*name)).text, "preset " + *name));
  } else if (const std::optional<std::string> path = arguments.text("rules")) {
    const std::string text = read_text_file(*path, arguments.text("encoding"), /*checks_utf8=*/false);
    or_throw(chosen.read(text, file_name(*path), kEncodingAdvice));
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
  if (chosen.origins.contains("faces")) warn_of_unused_faces(chosen.rules);
  return chosen;
}

}  // namespace make24::cli
