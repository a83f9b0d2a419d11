#include "cli/common_flags.hpp"

#include <filesystem>
#include <fstream>

#include "table/base/text.hpp"

namespace make24::cli {

Table open_table(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("db");
  return or_throw(path ? Table::open(*path) : builtin_table());
}

bool names_table(const std::string& word) {
  if (lower(word).ends_with(".db") && word.find(' ') == std::string::npos) return true;
  constexpr std::string_view kMagic = "SQLite format 3";
  std::error_code error;
  if (!std::filesystem::is_regular_file(word, error)) return false;
  std::string start(kMagic.size(), '\0');
  std::ifstream(word, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kMagic;
}

std::optional<int> given_target(const Arguments& arguments, const Rules& rules) {
  const std::optional<std::int64_t> target = arguments.number("target", -kMaxTarget, kMaxTarget);
  if (!target) return std::nullopt;
  or_throw(admit_target(rules, static_cast<int>(*target)));
  return static_cast<int>(*target);
}

Notation chosen_notation(const Arguments& arguments) {
  return static_cast<Notation>(arguments.choice("notation").value_or(0));
}

Language chosen_language(const Arguments& arguments) {
  return or_throw(parse_language(arguments.text("language").value_or("en")));
}

}  // namespace make24::cli
