// -o, for the commands that write text. The name must fit what the file holds.
#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <string_view>

namespace make24::cli {

// Endings are in lower case, with spaces between them.
inline constexpr std::string_view kPageEndings = ".html .htm";

bool has_ending(const std::string& path, std::string_view endings);
// Throws Failure if the name has another ending. A name with none, such as /dev/stdout, fits any `content`.
void require_ending(const std::string& path, std::string_view endings, const std::string& content);

// True for "-" and for names such as /dev/stdout. A command then prints nothing else there.
bool is_standard_output(const std::string& path);

// Replaces the file, all at once, with what `write` prints. Throws Failure rather than replace a make24
// table. A name for an open stream, such as /dev/fd/3, is written to and not replaced.
void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace make24::cli
