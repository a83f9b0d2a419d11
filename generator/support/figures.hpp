// Numbers as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace make24 {

// "270,725".
inline std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > (number < 0 ? 4U : 3U);) text.insert(end -= 3, ",");
  return text;
}

// "2.22".
std::string with_decimals(double number, int decimals);

// "1 hand", "1,820 hands".
inline std::string counted(std::int64_t count, const std::string& noun) {
  return with_commas(count) + " " + noun + (count == 1 ? "" : "s");
}

// Orders texts by the values of the numbers in them: "-3 8" before "1 1 1 2" before "1 1 1 10". Below, at or
// above 0, as strcmp.
int compare_numerically(std::string_view left, std::string_view right);

}  // namespace make24
