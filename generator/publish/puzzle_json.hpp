// A puzzle as `solve`, `deal` and `export` spell it in JSON.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "make24/fraction.hpp"
#include "make24/puzzle.hpp"
#include "make24/rules.hpp"

namespace make24 {

using Json = nlohmann::ordered_json;

template <typename T>
Json or_null(const std::optional<T>& figure) {
  return figure ? Json(*figure) : Json();
}

// With room for the keys to come: growing an object copies all that it holds.
Json json_object(std::size_t keys);

// Exact if it is whole.
Json json_number(const Fraction& value);
Json json_of(const Hand& hand);
Json json_of(const Puzzle& puzzle);
Json json_of(const Rules& rules);

// On one line. Bytes that are not UTF-8 are replaced.
std::string compact(const Json& value);
// The same, as a line of standard output.
void print_json(const Json& value);

}  // namespace make24
