#pragma once

#include <string>

#include "make24/filter.hpp"

namespace make24 {

// What the filter asks of a puzzle: "is solvable and has the target 24".
std::string traits_of(const PuzzleFilter& filter);

}  // namespace make24
