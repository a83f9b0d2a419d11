// The search for one hand. It shares nothing with the generator's solver but the table of operators, so it
// can confirm what that finds.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "make24/result.hpp"
#include "play/expression/expression.hpp"
#include "play/expression/ways.hpp"

namespace make24::search {

Piece card_piece(const Rules& rules, Fraction value);
std::vector<Piece> card_pieces(const Rules& rules, const Hand& hand);

struct Route {
  Expression expression;            // evaluated; a join is a step in it
  std::vector<std::size_t> pieces;  // which piece each of its numbers is, in reading order

  Fraction value() const { return expression.terms.back().value; }
};

// Appends the part of `from` that ends in a term, with joined cards as one number. Returns its new index.
int append_written(const Expression& from, int term, Expression& to);
// The route as a solution is stored.
std::string to_string(const Route& route);

// Each takes 1 to kMaxCards pieces. It fails with ErrorCode::too_large rather than give an answer that a
// number past 64 bits, or more values than it can hold, could have made wrong.

Result<bool> can_reach(const Rules& rules, std::span<const Piece> pieces, Fraction goal);
// A route with the fewest pieces, and among those an easy one: with just + - * / if that can be.
Result<std::optional<Route>> easiest_route(const Rules& rules, std::span<const Piece> pieces, Fraction goal);
// The same to the closest whole number that has one, the lower of two.
Result<std::optional<Route>> nearest_route(const Rules& rules, const Hand& hand, int target);
// Each whole number in the range that the hand can make, ascending, with the fewest cards that make it.
Result<std::vector<std::pair<int, int>>> wholes_within(const Rules& rules, const Hand& hand, int first,
                                                       int last);

}  // namespace make24::search
