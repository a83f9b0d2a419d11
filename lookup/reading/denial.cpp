// Telling whether a reply says that there is no solution.
#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "make24/check.hpp"
#include "reading/reply.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

enum class Stance : std::uint8_t { none, denies, affirms, hedges };

struct Phrases {
  std::string_view list;
  Stance stance;
};

// The longest match wins. Folding gives a curly apostrophe as a double quote.
constexpr Phrases kPhrases[] = {
    {R"(|no solution|no solutions|no valid|no possible|no such|no way|no expression|no equation|no combination|)"
     R"(no arrangement|no answer exists|impossible|unsolvable|insolvable|insoluble|unreachable|)"
     R"(not possible|not solvable|not reachable|not achievable|isn't possible|isn"t possible|isn't solvable|)"
     R"(isn"t solvable|not have a solution|doesn't have a solution|doesn"t have a solution|not any solution|)"
     R"(isn't any solution|isn"t any solution|isn't a way|isn"t a way|isn't any way|isn"t any way|)"
     R"(solution does not exist|solution doesn't exist|solution doesn"t exist|)"
     R"(cannot be made|cannot be done|cannot be solved|cannot be reached|cannot be obtained|cannot be formed|)"
     R"(cannot be achieved|cannot be combined|can't be made|can't be done|can't be solved|can't be reached|)"
     R"(can"t be made|can"t be done|can"t be solved|can"t be reached|cannot make|cannot reach|can't make|can"t make|)"
     "无解|無解|没有解|沒有解|没有答案|没有办法|没办法|不可能|不可解|不存在|算不出|凑不出|得不到|"
     "无法得到|无法得出|无法算出|无法凑|无法组成|無法得到|無法算出|不能得到|不能算出|不能凑|",
     Stance::denies},
    {"|there is a solution|there's a solution|there\"s a solution|there is a way|there is one|a solution "
     "exists|"
     "has a solution|is solvable|is possible|can be done|有解|",
     Stance::affirms},
    // After one of these, the rest of its clause claims nothing.
    {R"(|not|never|isn't|isn"t|don't|don"t|if|whether|unless|maybe|perhaps|might|may|seems|looks|almost|nearly|)"
     R"(i cannot|i can't|i can"t|no way to know|no way to tell|no way of knowing|impossible to know|)"
     "impossible to say|impossible to tell|impossible for me|no valid input|"
     "不是|并非|並非|是否|有没有|如果|可能|也许|好像|",
     Stance::hedges},
};

// That of the last plain statement in the text. A question is none.
Stance stance_of(std::string_view text) {
  Stance settled = Stance::none;
  Stance sentence = Stance::none;
  bool hedged = false;
  while (!text.empty()) {
    std::size_t longest = 0;
    Stance stance = Stance::none;
    for (const Phrases& phrases : kPhrases) {
      const std::size_t length = text.front() == ' ' ? 0 : match_word(phrases.list, text);
      if (length > longest) stance = phrases.stance;
      longest = std::max(longest, length);
    }
    const char mark = text.front();
    if (stance == Stance::hedges) {
      hedged = true;
    } else if (stance != Stance::none) {
      if (!hedged) sentence = stance;
    } else if (std::string_view(",;:.!?\n").find(mark) != std::string_view::npos) {
      hedged = false;
      if (mark == '?') sentence = settled;
      if (mark != ',') settled = sentence;
    }
    text.remove_prefix(std::max({longest, leading_letters(text).size(), std::size_t{1}}));
  }
  return sentence;
}

// "None", "It can't be done": a line of known words, one of which denies.
bool is_short_denial(const Tokens& line) {
  return contains(line, Kind::denial) && !contains(line, Kind::unknown) && !contains(line, Kind::sign) &&
         !has_arithmetic(line);
}

// A long sentence is read in overlapping pieces, to keep its tokens few.
bool has_expression(const Folded& folded, std::string_view sentence, const Faces* faces) {
  for (std::size_t at = 0; at < sentence.size(); at += kMaxAnswerBytes)
    if (has_arithmetic(tokenize(folded, sentence.substr(at, kMaxAnswerBytes + 32), faces))) return true;
  return false;
}

}  // namespace

bool denies_solution(const Folded& folded, Passage passage, const Tokens& line, const Faces* faces) {
  const std::size_t end = folded.offset(passage.text) + passage.text.size();
  const auto stance_from = [&](std::size_t first) {
    return stance_of(folded.text().substr(first, end - first));
  };
  if (is_short_denial(line))
    return passage.anchor == Anchor::first || stance_from(line.front().first) != Stance::affirms;
  if (has_arithmetic(line)) return false;
  if (passage.anchor == Anchor::first) {
    return !line.empty() && stance_of(folded.text().substr(
                                line.front().first, line.back().last - line.front().first)) == Stance::denies;
  }
  // Only what follows the last expression can be the conclusion.
  std::size_t conclusion = end;
  const std::vector<std::string_view> sentences = sentences_of(folded, passage.text);
  for (auto last = sentences.rbegin(); last != sentences.rend() && !has_expression(folded, *last, faces);
       ++last)
    conclusion = folded.offset(*last);
  return stance_from(conclusion) == Stance::denies;
}

}  // namespace make24
