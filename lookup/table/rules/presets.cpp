// The files of data/rules, which the build joins into one text, each under a [name] line.
#include "make24/rules.hpp"
#include "presets_ini.hpp"
#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24 {

std::vector<Preset> presets() {
  std::vector<Preset> all;
  for (const std::string_view line : split(embedded::presets_ini(), '\n')) {
    if (line.starts_with('[')) {
      all.push_back({std::string(line.substr(1, line.size() - 2)), {}, {}});
    } else if (!line.empty()) {
      if (all.back().text.empty()) all.back().summary = trim(line.substr(1));
      all.back().text.append(line).append("\n");
    }
  }
  return all;
}

Result<Preset> find_preset(std::string_view name) {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) {
    if (preset.name == rule_key(name)) return preset;
    names.push_back(preset.name);
  }
  std::string advice =
      names.empty() ? "; this library was built without data/rules" : suggestion(name, names);
  if (advice.empty())
    for (const std::string& known : names) advice += (advice.empty() ? "; there are " : ", ") + known;
  return bad_input("unknown preset " + quote(name) + advice);
}

Result<Rules> preset_rules(std::string_view name) {
  const Result<Preset> preset = find_preset(name);
  if (!preset) return preset.error();
  return parse_rules(preset->text);
}

}  // namespace make24
