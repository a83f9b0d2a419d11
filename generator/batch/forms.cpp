// What an online form's headers ask, and who has answered.
#include <algorithm>
#include <cstdlib>
#include <regex>
#include <set>

#include "batch/columns.hpp"
#include "play/reading/fold.hpp"

namespace make24::input {
namespace {

// Finds each number of a folded header. Group 1 is a target, group 2 a run of cards, and group 3 a number in
// words. What has no group is the question's own number, or a count.
std::regex header_parts() {
  const std::string alone = R"(\b(?![ ,]*\d))";
  const std::string card = R"(-?\b(?:\w*\d\w*|[ajqkt]\b|[ajqkt]{4}\b)(?:♠|♥)?)";
  const std::string leading_number = R"(^\(?\d+[a-z]? ?(?:[.):]|- |,(?![ \w])|,(?=\w+ \w))|\bq\d+)";
  const std::string numbering = R"((?:\b(?:question|no|nr|task|problem|puzzle|round|level)|#|第)[ .]*\d+)";
  const std::string count = R"(\d+ ?(?:points?|pts|marks?|numbers|cards|分|个|张))";
  const std::string target =
      R"((?:\b(?:makes?|making|get|get to|reach|equals?|target|goal)|=|->|算|出|得|到|成|凑)[ :(]*(-?\d+))";
  const std::string cards = "(" + card + "(?:(?:[ ,]|and|和)+" + card + ")*)";
  const std::string in_words =
      R"(\b(ten|eleven|twelve|\w+teen|twenty(?!.four)|thirty|forty|fifty|hundred)\b)";
  return std::regex(leading_number + "|" + numbering + alone + "|" + count + "|" + target + alone + "|" +
                    cards + "|" + in_words);
}

}  // namespace

Question question_in(std::string_view header, const RowOptions& options, std::size_t number) {
  static const std::regex kParts = header_parts();
  const std::string text(Folded(header.substr(0, kLongestPuzzle)).text());
  Question question{"", true};
  std::set<std::string> targets;
  for (std::sregex_iterator part(text.begin(), text.end(), kParts), end; part != end; ++part) {
    const std::string cards = part->str(2);
    if ((*part)[1].matched || cards == "24") {
      targets.insert(part->str(1) + cards);
    } else if (question.puzzle.empty() && likeness(cards, options) != Likeness::none) {
      question.puzzle = cards;
      // In "Make 24 3 3 8 8", and in "2 3 3 8 8" as the second question, the first number may be no card.
      const std::string_view before = trim(std::string_view(text).substr(0, part->position()));
      if (count_cards(cards, options) > static_cast<std::size_t>(options.rules.cards) &&
          (before.empty() ? std::strtoul(cards.c_str(), nullptr, 10) == number : is_alpha(before.back())))
        question.is_clear = false;
    } else if (has_any(cards, kDigits) || (*part)[3].matched) {
      question.is_clear = false;
    }
  }
  if (question.puzzle.empty()) {  // "1-2-3-4"
    const bool is_hand = likeness(header, options) != Likeness::none;
    return {std::string(is_hand ? header : ""), is_hand};
  }
  if (!targets.empty()) question.puzzle += " -> " + *targets.begin();
  return {question.puzzle, question.is_clear && targets.size() < 2};
}

// The columns named as a pupil's. Failing that, all the text before the questions that is no time stamp.
std::string pupil_of(const Row& row) {
  const std::vector<Role> roles = roles_of(row.names);
  std::string named;
  std::string other;
  for (std::size_t column = 0; column < roles.size(); ++column) {
    const std::string_view text = text_at(row.cells, column);
    if (text.empty() || lower(text) == "anonymous" || row.columns.reads(column)) continue;
    if (roles[column] == Role::pupil && named.find(text) == std::string::npos) named.append(" ").append(text);
    const bool is_text =
        has_any(text, "@") || (!is_digit(text[0]) && std::ranges::count_if(text, is_digit) < 4);
    if (is_text && (roles[column] == Role::unknown || row.names[column].empty()) &&
        (other.empty() || column < row.columns.answers[0]))
      other.append(" ").append(text);
  }
  if (named.empty()) named = other;
  return named.empty() ? "line " + std::to_string(row.line) : named.substr(1);
}

}  // namespace make24::input
