// Finding what lies before a player in a written solution.
#pragma once

#include <optional>

#include "play/game/position.hpp"

namespace make24::play {

// The first step of an evaluated solution that is still to be made, with slots as its indexes. Empty unless
// the steps that the player has made are written in it just so.
std::optional<Hint> next_step(const Rules& rules, const Position& position, const Expression& solution);

}  // namespace make24::play
