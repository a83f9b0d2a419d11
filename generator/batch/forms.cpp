// What an online form's headers ask, and who has answered.
#include <algorithm>
#include <utility>

#include "batch/columns.hpp"
#include "play/reading/fold.hpp"
#include "play/reading/words.hpp"
#include "table/base/unicode.hpp"

namespace make24::input {
namespace {

constexpr std::string_view kBeforeTarget =
    "|make|makes|making|get|reach|equal|equals|target|goal|=|->|算|出|得|到|成|凑|";
constexpr std::string_view kBeforeNumbering = "|q|question|no|nr|task|problem|puzzle|round|#|第|";
constexpr std::string_view kAfterCount = "|point|points|pts|mark|marks|numbers|cards|分|个|张|";

// Cards that stand together, or one number, and the words beside them.
struct Phrase {
  std::string text;
  int cards = 0;
  std::string_view before;
  std::string_view after{};
};

// Letters and digits with any minus and suit, or an arrow, or one other character.
std::string_view take_word(std::string_view& text, bool may_be_negative) {
  constexpr std::string_view kInWord = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::size_t size = std::min(
      text.find_first_not_of(kInWord, may_be_negative && text.starts_with('-') ? 1 : 0), text.size());
  size += match_word("|♠|♥|", text.substr(size));
  size = text.starts_with("->") ? 2 : std::max(size, decode(text).length);
  return std::exchange(text, text.substr(size)).substr(0, size);
}

std::vector<Phrase> phrases_of(std::string_view text, const RowOptions& options) {
  std::vector<Phrase> phrases;
  std::string_view before;
  std::string_view word;
  for (bool is_open = false; !text.empty();) {
    word = take_word(text, !has_any(word, kDigits));
    if (word == " " || (is_open && (word == "," || word == "and" || word == "和"))) continue;
    if (word.starts_with('q') && parse_digits(word.substr(1))) {  // "Q1"
      phrases.push_back({std::string(word.substr(1)), 1, "q"});
    } else if (has_any(word, kDigits) || is_card(word, options) ||
               likeness(word, options) != Likeness::none) {
      if (!std::exchange(is_open, true)) phrases.push_back({"", 0, std::exchange(before, {})});
      phrases.back().text.append(phrases.back().cards++ > 0 ? " " : "").append(word);
    } else {
      if (std::exchange(is_open, false)) phrases.back().after = word;
      if (before.empty() || !has_any(word, ":.(")) before = word;
    }
  }
  return phrases;
}

}  // namespace

Question question_in(std::string_view header, const RowOptions& options) {
  const Folded folded(header.substr(0, kLongestPuzzle));
  std::vector<Phrase> phrases = phrases_of(folded.text(), options);
  const auto hand = std::ranges::find_if(
      phrases, [&](const Phrase& phrase) { return likeness(phrase.text, options) != Likeness::none; });
  if (hand == phrases.end()) {  // "1-2-3-4"
    const bool is_hand = likeness(header, options) != Likeness::none;
    return {std::string(is_hand ? header : ""), is_hand};
  }
  // In "Make 24 3 3 8 8" the first number may be no card.
  Question question{hand->text, hand->cards <= options.rules.cards ||
                                    !is_letter(hand->before.empty() ? ' ' : hand->before[0])};
  std::string target;
  for (const Phrase& other : phrases) {
    if (&other == &*hand || !has_any(other.text, kDigits)) continue;
    const bool starts =
        &other == phrases.data() && has_only(other.before, "(") && has_any(other.after, ".):-");
    const bool is_named = match_word(kBeforeTarget, other.before) > 0;
    if (other.cards == 1 && !is_named &&
        (starts || match_word(kBeforeNumbering, other.before) + match_word(kAfterCount, other.after) > 0))
      continue;
    if (!whole_number(other.text) || !(is_named || other.text == "24") ||
        !(target.empty() || target == other.text))
      question.is_clear = false;
    target = other.text;
  }
  if (!target.empty()) question.puzzle += " -> " + target;
  return question;
}

// The columns named as a pupil's. Failing that, the first text that is no time stamp; an address comes last.
std::string pupil_of(const Row& row) {
  const std::vector<Role> roles = roles_of(row.names);
  std::string named;
  std::string_view other;
  for (std::size_t column = 0; column < roles.size(); ++column) {
    const std::string_view text = text_at(row.cells, column);
    if (text.empty() || lower(text) == "anonymous" || row.columns.reads(column)) continue;
    if (roles[column] == Role::pupil && named.find(text) == kNone) named.append(" ").append(text);
    const bool is_text =
        has_any(text, "@") || (!is_digit(text[0]) && std::ranges::count_if(text, is_digit) < 4);
    if (roles[column] == Role::unknown && is_text &&
        (other.empty() || (has_any(other, "@") && column < row.columns.answers[0])))
      other = text;
  }
  return !named.empty()   ? named.substr(1)
         : !other.empty() ? std::string(other)
                          : "line " + std::to_string(row.line);
}

}  // namespace make24::input
