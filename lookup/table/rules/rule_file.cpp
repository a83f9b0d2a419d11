#include "table/rules/rule_file.hpp"

#include <algorithm>

#include "table/base/errors.hpp"
#include "table/base/text.hpp"
#include "table/base/unicode.hpp"

namespace make24 {
namespace {

// After a value, a ';' starts a comment only with a space before it and no digit next, so that "1;2;3" is
// refused rather than read as 1.
std::string_view without_comment(std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (line.starts_with(';') || line.starts_with("//") || (line.starts_with('[') && line.ends_with(']')))
    return {};
  for (std::size_t at = line.find(';'); at != std::string_view::npos; at = line.find(';', at + 1)) {
    const std::string_view rest = trim(line.substr(at + 1));
    if (rest.empty() || (is_space(line[at - 1]) && !is_digit(rest.front()))) return line.substr(0, at);
  }
  return line;
}

Status read_line(std::string_view line, const std::string& origin, SourcedRules& into) {
  const std::size_t mark = line.find_first_of("=:");
  if (mark == std::string_view::npos) return bad_input(quote(line) + " is not of the form 'rule = value'");
  const std::string key = rule_key(line.substr(0, mark));
  const Rules before = into.rules;
  if (Status status = set_rule(into.rules, key, line.substr(mark + 1)); !status) return status;
  const auto [earlier, first] = into.origins.emplace(key, origin);
  if (!first && into.rules != before)
    return bad_input(key + " was already set to something else at " + earlier->second);
  return Done{};
}

}  // namespace

Status SourcedRules::read(std::string_view text, const std::string& name,
                          const std::string& encoding_advice) {
  if (text.size() > std::size_t{1} << 20)
    return too_large((name.empty() ? "" : name + ": ") + "a rule file may have at most 1 MiB");
  for (int number = 1; !text.empty(); ++number) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (const std::string_view line = without_comment(text.substr(0, end)); !line.empty()) {
      const std::string origin = (name.empty() ? "line " : name + ":") + std::to_string(number);
      if (!is_utf8(line) || line.find('\0') != std::string_view::npos)
        return bad_input(origin + ": the line is not text in UTF-8" + encoding_advice);
      if (const Status status = read_line(line, origin, *this); !status)
        return bad_input(origin + ": " + status.error().message);
    }
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return Done{};
}

Result<Rules> parse_rules(std::string_view text) {
  SourcedRules sourced;
  Status status = sourced.read(text, "");
  if (status) status = sourced.validate();
  if (!status) return status.error();
  return std::move(sourced.rules);
}

}  // namespace make24
