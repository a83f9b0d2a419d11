// JSON text as a tree of cells.
#pragma once

#include <functional>
#include <string_view>

#include "batch/rows.hpp"

namespace make24::input {

struct JsonValues {
  Cells values;
  std::optional<Error> error{};
  std::size_t line = 0;  // of the error
};

// Any number of values, which point into the text. `line` is where it starts.
JsonValues parse_json(std::string_view text, std::size_t line);
// The elements of a list. Those of a long one are parsed again, one at a time, so that they are never all
// held.
void for_each_element(Cell& list, const std::function<void(Cell&)>& visit);
// Gives every long list inside the value all its elements.
void complete(Cell& value);

}  // namespace make24::input
