// How large a job is, before any of it is done.
#pragma once

#include <string>

#include "make24/rules.hpp"

namespace make24 {

inline constexpr double kMostDeals = 1e18;  // so that every sum of deals fits in 64 bits

// The number of different groups of this many cards: multisets or, under `order = fixed`, sequences. The
// groups of `rules.cards` cards are the hands.
double count_groups(const Rules& rules, int cards);

// Throws Failure, with the estimated size and what to change, when solving this many of the rules' hands is
// past the limits of size. Otherwise gives the most hands that may be in work at one time.
int check_size(const Rules& rules, double hands);

// Whether one hand could have too many writings to list. `check_size` knows only their average, so the engine
// must then count them and call `check_writings`.
bool may_pass_memory(const Rules& rules);
void check_writings(const Rules& rules, double of_one_hand);

// The Failure of a job that is too large, if `size` is past `limit`.
void refuse_past(double size, double limit, const std::string& what, const std::string& advice);
[[noreturn]] void fail_on_overflow();

}  // namespace make24
