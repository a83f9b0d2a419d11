// Telling the arithmetic of a line from the words and decoration around it.
#pragma once

#include <vector>

#include "play/reading/tokens.hpp"

namespace make24 {

// Removes Markdown's stars.
void remove_emphasis(Tokens& tokens);
// Removes notes, and brackets that group nothing. What only looks like a number or a sign becomes a word.
void unwrap(const Folded& folded, Tokens& line);
// The expressions and equations between the words of an unwrapped line, in infix and with no stars or colons.
std::vector<Tokens> steps_of(const Folded& folded, const Tokens& line);
// A line that has no step, without a label such as "Output:" and the known words at its ends.
Tokens without_label(Tokens line);

}  // namespace make24
