// What the name of a column says about it.
#pragma once

#include <string_view>

#include "cli/input/cells.hpp"

namespace make24 {

enum class Role {
  unknown,
  hand,
  card,  // card1, card2, ...
  target,
  answer,
  solution,  // the answer, unless another column is named as that
  other,     // a rank, a time and the like: numbers that are not cards
};

// Letter case, spaces and punctuation do not count.
bool same_name(std::string_view a, std::string_view b);
Role role_of(std::string_view name);
// Whether the cells name a hand, its cards, a target or an answer, or a column that the options ask for.
bool has_known_name(const Cells& cells, const BatchOptions& options);

}  // namespace make24
