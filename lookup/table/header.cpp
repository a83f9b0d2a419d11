#include "table/header.hpp"

#include <algorithm>
#include <string_view>

namespace make24 {

std::string newer_format(const std::string& part, std::uint64_t found, std::uint64_t newest) {
  return "has a newer format: its " + part + " version is " + std::to_string(found) +
         ", and this release reads up to " + std::to_string(newest) +
         ". Upgrade make24, or generate the table again";
}

HeaderVerdict inspect_header(std::span<const unsigned char> start, std::uint64_t file_size) {
  constexpr std::string_view kMagic("SQLite format 3\0", 16);
  if (start.empty()) return {TableFault::foreign, "is empty"};
  if (!std::equal(kMagic.begin(), kMagic.begin() + std::min(kMagic.size(), start.size()), start.begin()))
    return {TableFault::foreign, "is not a make24 table: it is not an SQLite database"};
  if (start.size() < kHeaderBytes) return {TableFault::damaged, "is truncated: it ends inside its header"};

  const auto field = [&](std::size_t offset, std::size_t size) {
    std::uint64_t number = 0;
    for (const unsigned char byte : start.subspan(offset, size)) number = number << 8 | byte;
    return number;
  };
  const bool write_ahead = field(19, 1) == 2;
  if (field(68, 4) != kApplicationId) {
    return {TableFault::foreign, "is not a make24 table: it is another program's SQLite database",
            field(68, 4) == 0, write_ahead};
  }
  const std::uint64_t layout = field(60, 4);
  if (layout > kNewestLayout) return {TableFault::newer, newer_format("layout", layout, kNewestLayout)};
  if (layout == 0) return {TableFault::damaged, "is damaged: it has no layout version"};
  const std::uint64_t page_size = field(16, 2) == 1 ? 65536 : field(16, 2);
  const std::uint64_t expected = page_size * field(28, 4);
  if (file_size < expected)
    return {TableFault::damaged, "is truncated: it has " + std::to_string(file_size) + " of " +
                                     std::to_string(expected) + " bytes"};
  return {TableFault::none, {}, false, write_ahead};
}

}  // namespace make24
