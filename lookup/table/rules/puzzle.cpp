#include "make24/puzzle.hpp"

#include "table/base/errors.hpp"
#include "table/base/text.hpp"

namespace make24 {

std::string_view to_string(Level level) {
  return level == Level::easy ? "easy" : level == Level::medium ? "medium" : "hard";
}

Result<Level> parse_level(std::string_view text) {
  for (const Level level : {Level::easy, Level::medium, Level::hard})
    if (lower(trim(text)) == to_string(level)) return level;
  return bad_input(quote(text) + " is not a level: use easy, medium or hard");
}

}  // namespace make24
