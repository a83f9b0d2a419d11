#include "cli/json.hpp"

#include <iostream>

namespace make24::cli {

Json json_of(const Totals& totals) {
  return {{"hands", totals.hands},       {"puzzles", totals.puzzles},
          {"solvable", totals.solvable}, {"solutions", totals.solutions},
          {"deals", totals.deals},       {"solvable_deals", totals.solvable_deals}};
}

Json json_of(const Rules& rules) {
  Json object;
  for (const auto& [key, value] : describe(rules)) object[key] = value;
  return object;
}

void print_json(const Json& object) { std::cout << compact(object) << '\n'; }

}  // namespace make24::cli
