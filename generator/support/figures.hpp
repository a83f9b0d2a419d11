// Numbers as people read them.
#pragma once

#include <cstdint>
#include <string>

namespace make24 {

// "270,725".
inline std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > (number < 0 ? 4U : 3U);) text.insert(end -= 3, ",");
  return text;
}

// "1 hand", "1,820 hands".
inline std::string counted(std::int64_t count, const std::string& noun) {
  return with_commas(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace make24
