#pragma once

#include <functional>
#include <ostream>
#include <string>

namespace make24::cli {

// True for "-" and for names such as /dev/stdout. A command then prints nothing else there.
bool is_standard_output(const std::string& path);

// Replaces the file, all at once, with what `write` prints. Throws Failure rather than replace a make24
// table. A name for an open stream, such as /dev/fd/3, is written to and not replaced.
void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace make24::cli
