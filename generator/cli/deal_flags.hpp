// The flags that choose and deal puzzles, which `deal` and `export` share.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "make24/deal.hpp"

namespace make24::cli {

// What puzzles are chosen by, --target included.
std::vector<Flag> filter_flags();
// --seed, --day, --skip, --sort, --unsolvable-share and --weighting.
std::vector<Flag> dealing_flags();

// Reads the flags of both lists. The filter is fitted to the game, so it is ready for `matches`.
DealOptions chosen_deal_options(const Arguments& arguments, const Game& game);

}  // namespace make24::cli
