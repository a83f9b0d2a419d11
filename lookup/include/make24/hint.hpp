// Help in the middle of a game, by exact search: merge any two values, and recurse.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "make24/fraction.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"
#include "make24/steps.hpp"

namespace make24 {

class Table;

struct Hint {
  bool solvable = false;
  std::optional<Step> step;    // empty when unsolvable, and when the target is already there
  std::size_t left_index = 0;  // of the step's operands among the values given
  std::size_t right_index = 0;
};

// Reads the values that remain, in the order typed: "8 1/3", "K, -2, 2.5".
Result<std::vector<Fraction>> parse_values(std::string_view text, const Rules& rules);

// Whether steps that the rules allow lead from 1 to kMaxCards values to the target. Fails with
// ErrorCode::too_large rather than say no when a number past 64 bits could have hidden a route.
Result<bool> reachable(const Rules& rules, std::span<const Fraction> values, int target);
// The same search, with a next step. It prefers a route without fractions, and then one without negatives.
Result<Hint> hint(const Rules& rules, std::span<const Fraction> values, int target);
// The same by a table's rules. It also fails, with ErrorCode::outside_rules, on a position that its game
// cannot have: another target, more values than cards, or a banned fraction or negative.
Result<Hint> hint(const Table& table, std::span<const Fraction> values, int target);

}  // namespace make24
