// How large a job is, before any of it is done.
#pragma once

#include "make24/rules.hpp"

namespace make24 {

// The number of different groups of this many cards in the deck.
double count_groups(const Rules& rules, int cards);

// Throws Failure, with the estimated size and what to change, when the job is past the limits of size.
void check_size(const Rules& rules);

}  // namespace make24
