// Finding the answer in a reply that may also have working and prose.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "play/reading/tokens.hpp"

namespace make24 {

// The line of a passage that surely belongs to the answer. Its neighbours may be more steps of it.
enum class Anchor : std::uint8_t { last, first };

struct Passage {
  std::string_view text;  // a part of the folded text
  Anchor anchor = Anchor::last;
};

// What the last tag, code fence, box or label marks as the answer; else the whole reply.
Passage marked_answer(const Folded& folded, const Faces* faces);

// The lines and sentences of a part of the folded text, without blank ones and the marks of a list.
std::vector<std::string_view> sentences_of(const Folded& folded, std::string_view part);

// The unwrapped lines that say something, from the anchor outwards, as far as kMaxAnswerBytes reach. A
// sentence counts as a line, and so does arithmetic that runs over several.
struct Lines {
  std::vector<Tokens> lines;
  bool cut_short = false;
};
Lines lines_of(const Folded& folded, Passage passage, const Faces* faces);

// Whether the passage claims that there is no solution. `line` is its anchor line, if it has one.
bool denies_solution(const Folded& folded, Passage passage, const Tokens& line, const Faces* faces);

}  // namespace make24
