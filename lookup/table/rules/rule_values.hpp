// The numbers, lists and ranges that rules are written with.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "make24/rules.hpp"
#include "table/base/errors.hpp"

namespace make24 {

// Lower case, ASCII for look-alike signs, '-' for "..", and no quotes or list brackets.
std::string normalise_value(std::string_view value);
// Reads yes, true, on or 1, and their opposites.
Result<bool> parse_yes_or_no(std::string_view text);

// These read normalised text.
Result<std::int64_t> read_number(std::string_view text, std::int64_t least, std::int64_t most);
// Items are separated by commas, or by spaces between two numbers.
Result<std::vector<std::string>> read_list(std::string_view text);
Result<std::vector<int>> read_numbers(std::string_view text, int least, int most);
// One number, or two with a dash between them. Neither is further from 0 than `most`.
Result<TargetRange> read_range(std::string_view text, int most);
// Signs such as "+ - x", as a mask of bit(op).
Result<unsigned> read_signs(std::string_view text);
// Its place among choices such as "all|one|none".
Result<std::size_t> read_choice(std::string_view text, std::string_view choices);

// Stores what one of these has read, or passes on its error.
template <typename Member, typename Value>
Status assign(Member& member, Result<Value> value) {
  if (!value) return value.error();
  member = static_cast<Member>(*std::move(value));
  return Done{};
}

// "7", "1-13" or "-13..-1".
std::string range_text(std::int64_t first, std::int64_t last);

}  // namespace make24
