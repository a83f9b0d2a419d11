// The JSON that more than one command prints.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "make24/puzzle.hpp"
#include "solver/solve.hpp"

namespace make24::cli {

using Json = nlohmann::ordered_json;

template <typename T>
Json or_null(const std::optional<T>& figure) {
  return figure ? Json(*figure) : Json();
}

Json json_of(const Hand& hand);
Json json_of(const Puzzle& puzzle);
Json json_of(const Totals& totals);
Json json_of(const Rules& rules);

// One line on standard output.
void print_json(const Json& object);

}  // namespace make24::cli
