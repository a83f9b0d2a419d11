#include "cli/rule_sets.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

#include "cli/common_flags.hpp"
#include "cli/rule_flags.hpp"
#include "support/figures.hpp"
#include "table/base/text.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t kMostRuleSets = 10'000;

struct Variation {
  std::string rule;
  std::vector<std::string> values;
};

// "deck=1-9x4 1-10x4". Presets and rule files can be varied like rules.
Variation parse_variation(const std::string& text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  std::istringstream values(text.substr(std::min(equals + 1, text.size())));
  Variation variation{rule_key(trim(text.substr(0, equals))),
                      {std::istream_iterator<std::string>(values), {}}};
  if (variation.values.empty())
    throw Failure("--vary needs a rule and its values between spaces, such as 'fractions=yes no', not " +
                  quote(text));
  std::vector<std::string> names;
  for (const Flag& flag : rule_flags()) names.push_back(flag.name);
  if (std::find(names.begin(), names.end(), variation.rule) == names.end())
    throw Failure("--vary: unknown rule " + quote(variation.rule) + suggestion(variation.rule, names));
  for (const std::string& value : variation.values)
    if (value.starts_with(',') || value.ends_with(','))
      throw Failure("--vary " + variation.rule + ": spaces part the values, so write none beside a comma");
  return variation;
}

// Where a rule set starts: the flag "preset", "rules" or "db", and its value.
struct Start {
  std::string flag;
  std::string name;
};

ComparedRules row_from(const Start& start, const Arguments& arguments) {
  const Arguments alone = arguments.with("preset", {}).with("rules", {}).with(start.flag, {start.name});
  const std::optional<Table> table = start.flag == "db" ? std::optional(open_table(alone)) : std::nullopt;
  ComparedRules row;
  row.rules = chosen_rules(alone, table ? table->rules() : Rules()).rules;
  if (table && table->is_pack()) row.pack = table;
  return row;
}

// Every row once for each value.
void multiply(Comparison& comparison, const Variation& variation) {
  if (std::find(comparison.varied.begin(), comparison.varied.end(), variation.rule) !=
      comparison.varied.end())
    throw Failure("--vary names " + variation.rule + " twice; give all its values at once");
  if (comparison.rows.size() * variation.values.size() > kMostRuleSets)
    throw Failure("compare takes at most " + counted(kMostRuleSets, "rule set"));
  comparison.varied.push_back(variation.rule);
  for (const ComparedRules& before : std::exchange(comparison.rows, {})) {
    for (const std::string& value : variation.values) {
      ComparedRules& row = comparison.rows.emplace_back(before);
      row.name += (row.name.empty() ? "" : " ") + variation.rule + "=" + value;
      row.settings.push_back(value);
      const Status set = set_rule(row.rules, variation.rule, value);
      if (!set && row.refusal.empty()) row.refusal = set.error().message;
    }
  }
}

}  // namespace

std::string source_flag(const std::string& word) {
  if (find_preset(word)) return "preset";
  if (names_table(word)) return "db";
  const bool file =
      word.find_first_of("./") != std::string::npos || word == "-" || access(word.c_str(), F_OK) == 0;
  return file ? "rules" : "preset";
}

Comparison chosen_rule_sets(const Arguments& arguments) {
  std::vector<Start> starts;
  for (const std::string& word : arguments.words()) {
    if (word.find('=') != std::string::npos && access(word.c_str(), F_OK) != 0)
      throw Failure(quote(word) + " is no preset or file; put --vary before each rule to vary");
    if (arguments.has("vary") && source_flag(word) == "preset" && !find_preset(word))
      throw Failure(quote(word) +
                    " is no preset or file; the values of --vary go in quotes, as in --vary 'cards=3 4'");
    starts.push_back({source_flag(word), word});
  }
  for (const char* flag : {"preset", "rules"})
    for (const std::string& name : arguments.texts(flag)) starts.push_back({flag, name});
  std::vector<Variation> variations;
  for (const std::string& text : arguments.texts("vary")) {
    const Variation variation = parse_variation(text);
    if (variation.rule == "preset" || variation.rule == "rules") {
      for (const std::string& name : variation.values) starts.push_back({variation.rule, name});
    } else if (arguments.has(variation.rule)) {
      throw Failure(variation.rule + " is both set by --" + variation.rule + " and varied by --vary");
    } else {
      variations.push_back(variation);
    }
  }
  if (starts.empty()) starts.push_back({"preset", "classic"});

  Comparison comparison;
  const bool named = starts.size() > 1 || variations.empty();
  if (named) comparison.varied = {"rule_set"};
  for (const Start& start : starts) {
    ComparedRules& row = comparison.rows.emplace_back(row_from(start, arguments));
    if (!named) continue;
    row.name = start.name;
    row.settings = {start.name};
  }
  for (const Variation& variation : variations) multiply(comparison, variation);
  return comparison;
}

}  // namespace make24::cli
