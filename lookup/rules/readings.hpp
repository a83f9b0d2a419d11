// What a card may be played as.
#pragma once

#include <span>

#include "make24/rules.hpp"

namespace make24 {

// `readings` without a copy: a view of the rules or of `*card`.
inline std::span<const int> readings_of(const Rules& rules, const int* card) {
  return *card == 1 ? std::span<const int>(rules.aces) : std::span<const int>(card, 1);
}

}  // namespace make24
