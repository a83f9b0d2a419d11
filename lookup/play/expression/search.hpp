// The search for one hand. It shares nothing with the generator's solver but the tables of operators and of
// costs, so it can confirm what that finds.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "make24/hint.hpp"
#include "play/expression/piece.hpp"

namespace make24::search {

struct Route {
  Expression expression;  // evaluated, with the pieces' own steps in it, and joined cards as one number
  int pieces = 0;         // how many it uses
};

// Each takes 1 to kMaxLiveCards pieces. It fails with ErrorCode::too_large rather than give an answer that a
// number past 64 bits, or more values than it can hold, could have made wrong.

Result<bool> can_reach(const Rules& rules, const Position& position, Fraction goal);
// A route with the fewest pieces, and among those an easy one: with just + - * / if that can be.
Result<std::optional<Route>> easiest_route(const Rules& rules, const Position& position, Fraction goal);
// The same to the closest whole number that has one, the lower of two.
Result<std::optional<Nearest>> nearest(const Rules& rules, const Position& position, int target);
// Each whole number in the range that can be made, ascending, with the fewest pieces that make it.
Result<std::vector<std::pair<int, int>>> wholes_within(const Rules& rules, const Position& position,
                                                       int first, int last);

}  // namespace make24::search
