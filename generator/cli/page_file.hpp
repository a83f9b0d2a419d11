// What the commands that write a page have in common.
#pragma once

#include <string>

namespace make24::cli {

// In lower case, with its dot; empty if the name has none.
std::string extension_of(const std::string& path);
// Throws Failure, with the way to print a page, if the name ends in .pdf.
void refuse_pdf(const std::string& path);

}  // namespace make24::cli
