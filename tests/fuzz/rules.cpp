#include "make24/rules.hpp"

#include "fuzz.hpp"

using namespace make24;

void fuzz(std::string_view input) {
  const Result<Rules> read = parse_rules(input);
  if (!read) return require(read.error().message.starts_with("line "), "a refusal names the line");
  Rules again;
  for (const auto& [key, value] : describe(*read))
    require(static_cast<bool>(set_rule(again, key, value)), "printed rules can be read");
  require(again == *read, "printed rules read back the same");
}
