// Finding the answer in a reply that may also have working and prose.
#pragma once

#include <cstdint>
#include <string_view>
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

// The end of a passage at which its answer stands.
enum class Anchor : std::uint8_t { last, first };

struct Passage {
  std::string_view text;  // a part of the folded text
  Anchor anchor = Anchor::last;
  bool is_tagged = false;
  Tokens result{};  // a number that a later mark holds alone, as in "Answer: 24"
};

// What the last tag, code fence, box or label marks as the answer; else the whole reply.
Passage marked_answer(const Folded& folded, const Faces* faces);

// The arithmetic of a passage, from the anchor outwards, as far as kMaxAnswerBytes of it reach. A sentence
// counts as a line, and so does arithmetic that runs over several.
struct Lines {
  std::vector<std::vector<Tokens>> steps;  // of each line that has some
  Tokens line;                             // the one at the anchor
  std::string_view conclusion;             // the text after the arithmetic
  bool cut_short = false;
};
Lines lines_of(const Folded& folded, const Passage& passage, const Faces* faces);

// Whether the conclusion is that there is no solution.
bool denies_solution(const Folded& folded, const Lines& read);

}  // namespace make24
