#include "cli/page_file.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "support/failure.hpp"
#include "table/base/text.hpp"

namespace make24::cli {

bool has_ending(const std::string& path, std::string_view endings) {
  const std::string name = lower(path);
  return std::ranges::any_of(split(endings, ' '),
                             [&](std::string_view ending) { return name.ends_with(ending); });
}

void require_ending(const std::string& path, std::string_view endings, const std::string& content) {
  if (!std::filesystem::path(path).has_extension() || has_ending(path, endings)) return;
  if (has_ending(path, ".pdf"))
    throw Failure(
        "make24 writes HTML, not PDF: give -o a name that ends in .html, open that file in a browser, and "
        "print it or choose 'Save as PDF' there");
  throw Failure(quote(path) + " is no name for " + content + ": give -o one that ends in " +
                std::string(split(endings, ' ').front()));
}

}  // namespace make24::cli
