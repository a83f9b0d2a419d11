#include "cli/rule_file.hpp"

#include <algorithm>
#include <boost/program_options.hpp>
#include <sstream>

#include "base/text.hpp"
#include "cli/arguments.hpp"
#include "cli/input/lines.hpp"
#include "presets_ini.hpp"
#include "support/failure.hpp"

namespace make24::cli {
namespace {

namespace po = boost::program_options;

constexpr std::size_t kMostBytes = 1 << 20;

// Without its comment, and with '=' for ':'. After a value a ';' needs a space before it and no digit next,
// so that "1;2;3" is refused rather than read as 1.
std::string normalise(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (line.starts_with(';') || line.starts_with("//") || (line.starts_with('[') && line.ends_with(']')))
    return {};
  for (std::size_t at = 1; at < line.size(); ++at) {
    const std::string_view rest = trim(line.substr(at + 1));
    if (line[at] == ';' && (rest.empty() || (is_space(line[at - 1]) && !is_digit(rest.front()))))
      line = line.substr(0, at);
  }
  std::string text(line);
  if (const std::size_t mark = text.find_first_of("=:"); mark != std::string::npos) text[mark] = '=';
  return text;
}

RuleText parse_line(const std::string& line) {
  std::istringstream input(line);
  try {
    const po::options_description none;
    const std::vector<po::option> options = po::parse_config_file(input, none, true).options;
    if (options.size() == 1) return {rule_key(options[0].string_key), options[0].value.at(0)};
  } catch (const po::error&) {
    // Reported below, in the same words as any other malformed line.
  }
  throw Failure(quote(line) + " is not of the form 'rule = value'");
}

void set_from_line(const std::string& line, SourcedRules& into, const std::string& origin) {
  const RuleText rule = parse_line(line);
  std::vector<std::string> keys;
  for (const RuleText& known : describe(Rules())) keys.push_back(known.key);
  if (std::find(keys.begin(), keys.end(), rule.key) == keys.end())
    throw Failure("unknown rule " + quote(rule.key) + suggestion(rule.key, keys));
  const Rules before = into.rules;
  or_throw(set_rule(into.rules, rule.key, rule.value));
  const auto [earlier, first] = into.origins.emplace(rule.key, origin);
  if (!first && into.rules != before)
    throw Failure(rule.key + " was already set to something else at " + earlier->second);
}

}  // namespace

void SourcedRules::validate() const {
  const Status status = make24::validate(rules);
  if (status) return;
  std::string where;
  for (const char* key : {"cards", "deck"})
    if (origins.contains(key)) where += (where.empty() ? "" : " and ") + origins.at(key);
  throw Failure(where + ": " + status.error().message);
}

void read_rule_file(std::istream& input, const std::string& name, SourcedRules& into) {
  std::string bytes;
  for (char byte = 0; bytes.size() <= kMostBytes && input.get(byte);) bytes += byte;
  if (input.bad()) throw Failure("cannot read the rule file '" + name + "'");
  if (bytes.size() > kMostBytes) throw Failure(name + ": a rule file may have at most 1 MiB");
  std::istringstream text(bytes);
  LineReader lines(text);
  for (std::string line; lines.next(line);) {
    const std::string origin = name + ":" + std::to_string(lines.number());
    try {
      if (lines.cut())
        throw Failure("a line may have at most " + std::to_string(LineReader::kLongestLine) + " bytes");
      if (const std::string setting = normalise(line); !setting.empty()) set_from_line(setting, into, origin);
    } catch (const Failure& failure) {
      throw Failure(origin + ": " + failure.what());
    }
  }
}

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

}  // namespace make24::cli
