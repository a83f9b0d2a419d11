// Telling the arithmetic of a line from the words and decoration around it.
#pragma once

#include <vector>

#include "play/reading/tokens.hpp"

namespace make24 {

// Removes Markdown's stars.
void remove_emphasis(Tokens& tokens);
// Removes the labels, boxes, notes and punctuation.
void unwrap(Tokens& tokens);
// Cuts an unwrapped line into its steps, each of them unwrapped, not empty, and with no stars or colons.
std::vector<Tokens> split_steps(Tokens line);

}  // namespace make24
