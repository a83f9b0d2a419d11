#include "cli/page_file.hpp"

#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::cli {

std::string extension_of(const std::string& path) {
  const std::size_t dot = path.find_last_of("./");
  return dot != std::string::npos && path[dot] == '.' ? lower(path.substr(dot)) : "";
}

void refuse_pdf(const std::string& path) {
  if (extension_of(path) == ".pdf")
    throw Failure(
        "make24 writes HTML, not PDF: give -o a name that ends in .html, open that file in a browser, and "
        "print "
        "it or choose 'Save as PDF' there");
}

}  // namespace make24::cli
