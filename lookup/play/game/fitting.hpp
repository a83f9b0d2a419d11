// Finding what lies before a player in a written solution.
#pragma once

#include <optional>

#include "play/game/position.hpp"

namespace make24::play {

// What remains of an evaluated solution, as a route whose pieces are slots. Empty unless the steps that the
// player has made are written in it just so.
std::optional<search::Route> remainder(const Rules& rules, const Position& position,
                                       const Expression& solution);

}  // namespace make24::play
