// The name of a file that a command writes must fit what it holds.
#pragma once

#include <string>
#include <string_view>

namespace make24::cli {

// Endings are in lower case, with spaces between them.
inline constexpr std::string_view kPageEndings = ".html .htm";

bool has_ending(const std::string& path, std::string_view endings);
// Throws Failure if the name has another ending. A name with none, such as /dev/stdout, fits any `content`.
void require_ending(const std::string& path, std::string_view endings, const std::string& content);

}  // namespace make24::cli
