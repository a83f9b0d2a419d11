// Reading the text of a solution, exactly as a table stores it.
#pragma once

#include <string_view>

#include "play/expression/expression.hpp"

namespace make24 {

// False for anything else, even where a player could type it. The reader of answers allows that too, and at
// several times the cost, which would be much of the time that it takes to rank an answer or verify a table.
bool read_stored_text(std::string_view text, Expression& expression);

}  // namespace make24
