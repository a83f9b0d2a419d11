#include "cli/json.hpp"

#include <iostream>

namespace make24::cli {

Json json_of(const Hand& hand) { return std::vector<int>(hand.begin(), hand.end()); }

Json json_of(const Puzzle& puzzle) {
  Json object;
  object["hand"] = json_of(puzzle.hand);
  object["target"] = puzzle.target;
  object["solvable"] = puzzle.solvable;
  object["solutions"] = puzzle.solutions;
  object["solution_count"] = or_null(puzzle.solution_count);
  object["needs_fractions"] = or_null(puzzle.needs_fractions);
  object["difficulty"] = or_null(puzzle.difficulty);
  object["level"] = puzzle.level ? Json(to_string(*puzzle.level)) : Json();
  return object;
}

Json json_of(const Totals& totals) {
  return {{"hands", totals.hands},
          {"puzzles", totals.puzzles},
          {"solvable", totals.solvable},
          {"solutions", totals.solutions}};
}

Json json_of(const Rules& rules) {
  Json object;
  for (const auto& [key, value] : describe(rules)) object[key] = value;
  return object;
}

void print_json(const Json& object) {
  std::cout << object.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace make24::cli
