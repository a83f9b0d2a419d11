#include "make24/hint.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "cli/reading.hpp"

namespace make24::cli {
namespace {

ExitStatus run(const Arguments& arguments) {
  if (arguments.words().empty())
    throw Failure("hint needs the values that remain, as in 'make24 hint 8 1/3'");
  const Notation notation = chosen_notation(arguments);
  const Table table = open_table(arguments);
  const int target = chosen_target(arguments, table.rules());
  const std::vector<Fraction> values = or_throw(parse_values(arguments.sentence(), table.rules()));
  const Hint found = or_throw(hint(table, values, target));
  if (arguments.has("json")) {
    print_json({{"target", target},
                {"solvable", found.solvable},
                {"step", found.step ? Json(to_string(*found.step, notation)) : Json()},
                {"result", found.step ? Json(to_string(found.step->result)) : Json()}});
  } else if (found.step) {
    std::cout << to_equation(*found.step, notation) << '\n';
  } else {
    std::cout << target << (found.solvable ? " is already there\n" : " cannot be reached from here\n");
  }
  return found.solvable ? kYes : kNo;
}

}  // namespace

Command hint_command() {
  return {"hint",
          "VALUES...",
          "Say whether the values that remain can still make the target, and give a next step",
          "",
          {db_flag(), target_flag(), notation_flag(), json_flag()},
          {"make24 hint 3 3 8 8", "make24 hint 8 1/3"},
          run};
}

}  // namespace make24::cli
