#include <sstream>

#include "cli/rule_flags.hpp"
#include "fuzz.hpp"
#include "support/failure.hpp"

using namespace make24;

void fuzz(std::string_view input) {
  SourcedRules read;
  try {
    std::istringstream file{std::string(input)};
    cli::read_rule_file(file, "f", read);
  } catch (const Failure& failure) {
    return require(std::string_view(failure.what()).starts_with("f:"), "a refusal names the file");
  }
  Rules again;
  for (const auto& [key, value] : describe(read.rules))
    require(static_cast<bool>(set_rule(again, key, value)), "printed rules can be read");
  require(again == read.rules, "printed rules read back the same");
}
