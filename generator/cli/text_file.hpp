#pragma once

#include <functional>
#include <ostream>
#include <string>

namespace make24::cli {

// Replaces the file, all at once, with what `write` prints. Throws Failure rather than replace a make24
// table.
void write_text_file(const std::string& path, const std::function<void(std::ostream&)>& write);

}  // namespace make24::cli
