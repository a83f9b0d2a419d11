#include <iomanip>
#include <iostream>

#include "cli/command.hpp"
#include "cli/common_flags.hpp"
#include "publish/puzzle_json.hpp"

namespace make24::cli {
namespace {

ExitStatus run_presets(const Arguments& arguments) {
  const bool named = !arguments.words().empty();
  for (const Preset& preset : named ? std::vector{or_throw(find_preset(arguments.sentence()))} : presets()) {
    if (arguments.has("json")) {
      print_json({{"name", preset.name},
                  {"summary", preset.summary},
                  {"rules", json_of(or_throw(parse_rules(preset.text)))}});
    } else if (named) {
      std::cout << preset.text;
    } else {
      std::cout << std::left << std::setw(17) << preset.name << preset.summary << '\n';
    }
  }
  return kYes;
}

}  // namespace

Command presets_command() {
  return {"[PRESET]",    "List the built-in rule sets, or print one as a rule file", "",
          {json_flag()}, {"make24 presets", "make24 presets countdown > my.ini"},    run_presets};
}

}  // namespace make24::cli
