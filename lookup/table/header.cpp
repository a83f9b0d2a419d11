#include "table/header.hpp"

#include <algorithm>
#include <string_view>

namespace make24 {

HeaderVerdict inspect_header(std::span<const unsigned char> start, std::uint64_t file_size) {
  using Kind = HeaderVerdict::Kind;
  constexpr std::string_view kMagic("SQLite format 3\0", 16);
  if (start.empty()) return {Kind::foreign, "is empty"};
  if (!std::equal(kMagic.begin(), kMagic.begin() + std::min(kMagic.size(), start.size()), start.begin()))
    return {Kind::foreign, "is not a make24 table: it is not an SQLite database"};
  if (start.size() < kHeaderBytes) return {Kind::broken, "is truncated: it ends inside its header"};

  const auto field = [&](std::size_t offset, std::size_t size) {
    std::uint64_t number = 0;
    for (const unsigned char byte : start.subspan(offset, size)) number = number << 8 | byte;
    return number;
  };
  const bool write_ahead = field(19, 1) == 2;
  if (field(68, 4) != kApplicationId) {
    return {Kind::foreign, "is not a make24 table: it is another program's SQLite database",
            field(68, 4) == 0, write_ahead};
  }
  const std::uint64_t layout = field(60, 4);
  if (layout > kLayoutVersion) {
    return {Kind::newer, "has a newer format: its layout version is " + std::to_string(layout) +
                             ", and this release reads up to " + std::to_string(kLayoutVersion) +
                             ". Upgrade make24, or generate the table again"};
  }
  if (layout == 0) return {Kind::broken, "is damaged: it has no layout version"};
  const std::uint64_t page_size = field(16, 2) == 1 ? 65536 : field(16, 2);
  const std::uint64_t expected = page_size * field(28, 4);
  if (file_size < expected)
    return {Kind::broken, "is truncated: it has " + std::to_string(file_size) + " of " +
                              std::to_string(expected) + " bytes"};
  return {Kind::whole, {}, false, write_ahead};
}

}  // namespace make24
