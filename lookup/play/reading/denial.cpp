// Telling whether a reply says that there is no solution.
#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "play/reading/reply.hpp"
#include "table/base/unicode.hpp"

namespace make24 {
namespace {

using Kind = Token::Kind;

enum class Stance : std::uint8_t { none, denies, affirms, hedges };

// Any word of `first`, followed by any of `second` if there are some.
struct Phrases {
  Stance stance;
  std::string_view first;
  std::string_view second{};
};

// The longest match wins. Folding gives a curly apostrophe as a double quote.
constexpr Phrases kPhrases[] = {
    {Stance::denies,
     "|no_solution|impossible|unsolvable|insolvable|insoluble|unreachable|无解|無解|不可能|不可解|不存在|"
     "算不出|凑不出|"
     "得不到|"},
    {Stance::denies,
     R"(|no|no valid|no possible|no such|not any|isn't a|isn"t a|isn't any|isn"t any|aren't any|aren"t any|)"
     R"(not have a|not have any|doesn't have a|doesn"t have a|没有|沒有|没|)",
     "|solution|solutions|way|ways|expression|expressions|equation|combination|combinations|arrangement|"
     "answer|解|答案|办法|"},
    {Stance::denies, R"(|not|isn't|isn"t|)",
     "|possible|solvable|reachable|achievable|obtainable|attainable|feasible|"},
    {Stance::denies, R"(|cannot|can not|can't|can"t|无法|無法|不能|)",
     "|make|reach|get|form|obtain|produce|equal|be made|be done|be solved|be reached|be obtained|be formed|"
     "be achieved|be combined|得到|得出|算出|凑|组成|"},
    {Stance::denies, "|solution|", R"(|does not exist|doesn't exist|doesn"t exist|)"},
    {Stance::affirms, R"(|there is|there's|there"s|has|)", "|a solution|a way|"},
    {Stance::affirms, "|a solution exists|is solvable|is possible|can be done|有解|"},
    {Stance::hedges,
     R"(|not|never|isn't|isn"t|don't|don"t|if|whether|unless|maybe|perhaps|might|may|seems|looks|almost|nearly|)"
     R"(i cannot|i can't|i can"t|不是|并非|並非|是否|有没有|如果|可能|也许|好像|)"},
    {Stance::hedges, "|no way|impossible|not possible|", "|to know|to say|to tell|of knowing|for me|"},
};

// The length of the phrase that starts the text, or 0.
std::size_t match(const Phrases& phrases, std::string_view text) {
  std::size_t first = match_word(phrases.first, text);
  if (first == 0 || phrases.second.empty()) return first;
  if (text.substr(first).starts_with(' ')) ++first;
  const std::size_t second = first < text.size() ? match_word(phrases.second, text.substr(first)) : 0;
  return second == 0 ? 0 : first + second;
}

struct Stances {
  Stance text;         // that of its last plain statement; a question is none
  Stance last_clause;  // that of its first phrase, so that "not impossible" only hedges
};

Stances stances_of(std::string_view text) {
  Stance settled = Stance::none;
  Stance sentence = Stance::none;
  Stance clause = Stance::none;
  while (!text.empty()) {
    const std::string_view word = leading_letters(text);
    const char mark = text.front();
    std::size_t longest = 0;
    if (word == "but" || word == "so" || std::string_view(",;:.!?\n").find(mark) != std::string_view::npos) {
      clause = Stance::none;
      if (mark == '?') sentence = settled;
      if (mark != ',' && word.empty()) settled = sentence;
    } else if (clause == Stance::none && mark != ' ') {
      for (const Phrases& phrases : kPhrases) {
        const std::size_t length = match(phrases, text);
        if (length > longest) clause = phrases.stance;
        longest = std::max(longest, length);
      }
      if (clause == Stance::denies || clause == Stance::affirms) sentence = clause;
    }
    text.remove_prefix(std::max({longest, word.size(), decode(text).length}));
  }
  return {sentence, clause};
}

}  // namespace

bool denies_solution(const Folded& folded, const Lines& read) {
  // "None", "It can't be done": a line of known words, one of which denies. After steps, "Cards left: none"
  // is not one.
  const Tokens line = read.steps.empty() ? without_label(read.line) : read.line;
  if (!contains(line, Kind::denial) || contains(line, Kind::unknown) || contains(line, Kind::sign) ||
      line.front().first < folded.offset(read.conclusion))
    return stances_of(read.conclusion).text == Stance::denies;
  // "Maybe it is" passes for a label.
  const std::size_t start = line.front().first - folded.offset(read.conclusion);
  return stances_of(read.conclusion.substr(0, start)).last_clause != Stance::hedges &&
         stances_of(read.conclusion.substr(std::min(start, read.conclusion.size()))).text != Stance::affirms;
}

}  // namespace make24
