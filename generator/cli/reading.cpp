#include "cli/reading.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <fstream>

#include "table/base/text.hpp"

namespace make24::cli {

Flag db_flag() { return {"db", "FILE", "the table to read (default: the built-in classic one)"}; }
Flag json_flag() { return {"json", "", "print JSON, one object a line"}; }
Flag encoding_flag() {
  return {
      "encoding", "NAME",
      "of the files read, such as WINDOWS-1252, GBK or CP932 (default: by its byte-order mark, else UTF-8)"};
}
Flag language_flag() { return {"language", "en|zh", "of messages to the player (default en)"}; }
Flag notation_flag() {
  return {"notation", "ascii|unicode|latex", "how to write expressions (default ascii)"};
}
Flag target_flag() { return {"target", "N", "the number to make (default: the game's only target)"}; }

Flag only_target_flag() { return {"target", "N", "only this target (default: all of the table's)"}; }

Table open_table(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("db");
  return path ? or_throw(Table::open(*path)) : default_table();
}

bool names_table(const std::string& word) {
  if (lower(word).ends_with(".db") && word.find(' ') == std::string::npos) return true;
  constexpr std::string_view kMagic = "SQLite format 3";
  struct stat status {};
  if (stat(word.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return false;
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
  const std::string name = lower(arguments.text("notation").value_or("ascii"));
  if (name == "ascii") return Notation::ascii;
  if (name == "unicode") return Notation::unicode;
  if (name == "latex") return Notation::latex;
  throw Failure("--notation needs ascii, unicode or latex, not " + quote(name));
}

Language chosen_language(const Arguments& arguments) {
  return or_throw(parse_language(arguments.text("language").value_or("en")));
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](char c) {
    return is_alpha(c) || is_digit(c) || std::string_view("+,-./:_").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

}  // namespace make24::cli
