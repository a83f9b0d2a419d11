#include "publish/puzzle_json.hpp"

#include <iostream>

namespace make24 {

Json json_object(std::size_t keys) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(keys);
  return object;
}

Json json_number(const Fraction& value) {
  if (value.denominator() == 1) return value.numerator();
  return value.approximate();
}

Json json_of(const Hand& hand) { return Json::array_t(hand.begin(), hand.end()); }

Json json_of(const Puzzle& puzzle) {
  Json object = json_object(12);
  object["hand"] = json_of(puzzle.hand);
  object["target"] = puzzle.target;
  object["solvable"] = puzzle.solvable;
  object["solutions"] = puzzle.solutions;
  object["solution_count"] = or_null(puzzle.solution_count);
  object["needs_fractions"] = or_null(puzzle.needs_fractions);
  object["difficulty"] = or_null(puzzle.difficulty);
  object["level"] = puzzle.level ? Json(to_string(*puzzle.level)) : Json();
  object["fewest_cards"] = or_null(puzzle.fewest_cards);
  if (puzzle.number) object["number"] = *puzzle.number;
  return object;
}

Json json_of(const Rules& rules) {
  Json object;
  for (const auto& [key, value] : describe(rules)) object[key] = value;
  return object;
}

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

void print_json(const Json& value) { std::cout << compact(value) << '\n'; }

}  // namespace make24
