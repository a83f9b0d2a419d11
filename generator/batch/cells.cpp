#include "batch/cells.hpp"

#include <algorithm>

#include "make24/hint.hpp"
#include "play/reading/fold.hpp"
#include "play/reading/parse.hpp"

namespace make24::input {
namespace {

constexpr std::string_view kArrows = "|->|=>|→|=|";

struct PuzzleText {
  std::string cards;
  std::optional<std::string> target{};
};

// "1. 3 3 8 8" is an item of a list, but "1. 2. 3. 4." is a hand.
std::string_view without_numbering(std::string_view line) {
  const std::size_t end = line.find_first_not_of(kDigits);
  if (end == 0 || end == kNone || !has_any(line.substr(end, 1), ".)") || line.substr(end + 1, 1) != " ")
    return line;
  const std::string_view rest = trim(line.substr(end + 2));
  const std::size_t next = rest.find_first_not_of(kDigits);
  return next != kNone && rest.substr(next).starts_with(". ") ? line : rest;
}

PuzzleText split_at_end(std::string_view typed, End end) {
  constexpr std::string_view kGaps = " \t\n,;:|=>()[]{}\"'";
  std::string text(Folded(typed).text());
  for (std::size_t at = 0; (at = text.find("->", at)) != kNone;) text[at] = ' ';
  if (end == End::last) std::ranges::reverse(text);
  const std::size_t start = std::min(text.find_first_not_of(kGaps), text.size());
  const std::size_t stop = std::min(text.find_first_of(kGaps, start), text.size());
  std::string cards = text.substr(std::min(text.find_first_not_of(kGaps, stop), text.size()));
  std::string target = text.substr(start, stop - start);
  if (end == End::first) return {cards, target};
  return {{cards.rbegin(), cards.rend()}, std::string(target.rbegin(), target.rend())};
}

PuzzleText split_puzzle(std::string_view text, const RowOptions& options) {
  text = without_numbering(text);
  if (options.target_in_hand) return split_at_end(text, *options.target_in_hand);
  std::size_t at = std::min({text.find("->", 1), text.find('=', 1), text.find("→", 1)});
  if (at == kNone) {
    at = text.find(':');
    if (at == kNone || at < 3 || !has_any(text.substr(0, at), kDigits) || !whole_number(text.substr(at + 1)))
      return {std::string(text)};
  }
  const std::size_t arrow = std::max<std::size_t>(match_word(kArrows, text.substr(at)), 1);
  return {std::string(trim(text.substr(0, at))), std::string(trim(text.substr(at + arrow)))};
}

// "3 3 8 8,10" and "[1,2,3],6" are a hand and something else, but "3 3, 8 8" and "3, 3, 8 and 8" are a hand.
bool has_inner_hand(std::string_view text, std::size_t cards, const RowOptions& options) {
  for (const char mark : std::string_view(",;|\t[]")) {
    if (text.find(mark) == kNone || text.find("and") != kNone) continue;
    const bool nests = mark == '[' || mark == ']';
    for (const std::string_view group : split(text, mark)) {
      const std::size_t count = nests || has_any(trim(group), " ") ? count_cards(group, options) : 0;
      if (count > 1 && count < cards && (nests || 2 * count != cards)) return true;
    }
  }
  return false;
}

// A minus sign that starts a card is no operator.
bool has_operator(std::string_view cards, const RowOptions& options) {
  for (std::size_t at = 1; (at = cards.find('-', at)) != kNone; ++at)
    if (is_digit(cards[at - 1]) || cards.substr(at).starts_with("- ")) return true;
  return has_any(cards, options.content == Content::values ? "+*:" : "+*:/") || cards.find("×") != kNone;
}

// Without the colon, comma or arrow that leads to it.
std::string_view answer_in(std::string_view rest) {
  rest = trim(rest);
  return trim(rest.substr(rest.starts_with('|') ? 1 : match_word("|:|,|;|：|->|=>|→|=|", rest)));
}

bool starts_with_sign(std::string_view text) {
  const std::string_view word = text.substr(0, text.find(' '));
  return !word.empty() && match_word("|+|-|*|/|^|x|×|÷|)|", word) == word.size();
}

// Where the puzzle ends in "3 3 8 8: answer", "3 3 8 8 -> 24 answer" or "3388 answer", or 0.
std::size_t end_of_puzzle(std::string_view text, const RowOptions& options) {
  text = text.substr(0, kLongestPuzzle);
  for (const std::string_view colon : {": ", "：", ":"}) {
    const std::size_t at = text.find(colon);
    if (at != kNone && at > 0 && text[at - 1] != ' ' && read_puzzle(text.substr(0, at), options)) return at;
  }
  // With no colon the hand has the usual size, and "1 2 3 4 * 6" or "1 2 3 4 5 (..." may have another.
  const auto breaks_at = [&](std::size_t at) {
    return at == text.size() || has_any(text.substr(at, 1), " \t,;|:") ||
           match_word(kArrows, text.substr(at)) > 0;
  };
  std::size_t end = 0;
  for (std::size_t at = 1, misses = 0; at <= text.size() && (end == 0 || misses < 2); ++at) {
    if (!breaks_at(at) || breaks_at(at - 1)) continue;
    const Result<Entry> entry = read_puzzle(text.substr(0, at), options);
    const std::string_view rest = answer_in(text.substr(at));
    const std::string_view word = rest.substr(0, rest.find(' '));
    const bool goes_on =
        parse_digits(word) && has_only(trim(rest.substr(word.size())).substr(0, 1), "(0123456789");
    const bool ends = entry && std::ssize(entry->hand) == options.rules.cards && !goes_on &&
                      !starts_with_sign(rest) && (end == 0 || entry->target);
    if (ends) end = at;
    misses = ends ? 0 : misses + 1;
  }
  return end;
}

// With --hand: "17: 4*4+4/4" starts with its target, and "4 * 4 + 4 + 4" has none.
Record split_target(std::string_view text, const RowOptions& options) {
  if (options.content != Content::answers) return {0, {{std::string(text), {}, "target"}}};
  std::string_view number = text.substr(0, std::min(text.find_first_of(" \t:,;|=)"), text.find("：")));
  const std::string_view rest =
      answer_in(text.substr(number.size() + (text.find(')') == number.size() ? 1 : 0)));
  if (number.ends_with('.')) number.remove_suffix(1);
  const bool leads = whole_number(number) && !starts_with_sign(rest);
  return {
      0,
      {{std::string(leads ? number : ""), {}, "target"}, {std::string(leads ? rest : text), {}, "answer"}}};
}

}  // namespace

std::size_t count_cards(std::string_view text, const RowOptions& options) {
  const Result<Hand> hand = parse_hand(text, options.rules);
  return hand ? hand->size() : 0;
}

std::string_view text_at(const Cells& cells, std::size_t column) {
  return column < cells.size() ? cells[column].text : std::string_view();
}

std::string text_at(const Cells& cells, const Indexes& columns) {
  std::string text;
  for (const std::size_t column : columns)
    text.append(text.empty() ? "" : " ").append(text_at(cells, column));
  return text;
}

std::optional<std::int64_t> whole_number(std::string_view typed) {
  if (typed.size() > kLongestPuzzle) return std::nullopt;
  const Folded folded(typed);
  std::string_view text = trim(folded.text());
  for (const std::string_view zeros : {".0", ".00", ",0", ",00"})
    if (text.ends_with(zeros)) text.remove_suffix(zeros.size());
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::optional<std::int64_t> size = parse_digits(text.substr(sign));
  return size && sign > 0 ? -*size : size;
}

Result<Entry> read_puzzle(std::string_view text, const RowOptions& options, std::string_view target) {
  const auto [cards, own_target] = split_puzzle(text, options);
  Entry entry;
  if (options.content == Content::values) {
    Result<std::vector<Fraction>> values = parse_values(cards, options.rules, options.language);
    if (!values) return values.error();
    entry.values = *std::move(values);
  } else {
    const Result<Hand> hand = parse_hand(cards, options.rules, options.language);
    if (!hand) return hand.error();
    entry.hand = *hand;
  }
  if (has_inner_hand(cards, entry.hand.size() + entry.values.size(), options))
    return bad_input(quote(text) +
                     " is more than a hand; a target goes after '->', or needs --target-in-hand");
  if (target.empty() && !own_target) return entry;
  if (target.empty()) target = *own_target;
  const std::optional<std::int64_t> number = whole_number(target);
  if (!number || std::abs(*number) > kMaxTarget)
    return bad_input(quote(target) + " is not a target: those are whole numbers up to " +
                     std::to_string(kMaxTarget));
  if (own_target && whole_number(*own_target) != number)
    return bad_input("the row has two different targets");
  entry.target = static_cast<int>(*number);
  return entry;
}

Likeness likeness(std::string_view cell, const RowOptions& options) {
  if (cell.empty() || cell.size() > kLongestPuzzle) return Likeness::none;
  const std::string cards = split_puzzle(cell, options).cards;
  const auto usual = static_cast<std::size_t>(options.rules.cards);
  if (whole_number(cards)) {
    const std::size_t digits = std::min(cards.find_first_not_of(kDigits), cards.size());
    return digits >= usual && digits <= 2 * usual ? Likeness::bare : Likeness::none;
  }
  const Result<Entry> entry = read_puzzle(cell, options);
  const std::size_t count = entry ? entry->hand.size() + entry->values.size() : 0;
  if (count < kMinCards || (options.content == Content::answers && has_any(cards, "+*")))
    return Likeness::none;
  if (has_operator(cards, options) || has_only(cards, "0123456789."))
    return count == usual ? Likeness::bare : Likeness::none;
  if (count == 2 && has_only(cards, "0123456789,-")) return Likeness::bare;
  // A word or a name may spell a few cards: "at", "Q1", "Jack King".
  const bool is_spaced = has_any(Folded(cards).text(), " \t,;|") && has_any(Folded(cards).text(), kDigits);
  return count == usual || is_spaced ? Likeness::sure : Likeness::none;
}

bool is_card(std::string_view cell, const RowOptions& options) {
  const std::optional<std::int64_t> number = whole_number(cell);
  if (!number) return count_cards(cell, options) == 1;
  return std::abs(*number) <= (options.target_in_hand ? kMaxTarget : kMaxCardValue) &&
         !(cell.size() > 2 && cell[0] == '0' && is_digit(cell[1]));
}

bool fits_columns(const Cells& cells, const Indexes& hand, const RowOptions& options) {
  return hand.size() == 1 || std::ranges::all_of(hand, [&](std::size_t column) {
           return text_at(cells, column).empty() || is_card(cells[column].text, options);
         });
}

bool is_answer(const Cell& cell, const RowOptions& options) {
  if (!cell.is_plain())
    return std::ranges::any_of(cell.parts, [&](const Cell& part) { return is_answer(part, options); });
  if (has_only(cell.text, "0123456789-/:., ")) return false;
  const Answer answer = parse_answer(cell.text, options.rules);
  const auto is_step = [](const Equation& one) { return has_step(one.main().expression); };
  return answer.kind == Answer::Kind::no_solution || std::ranges::any_of(answer.equations, is_step);
}

bool is_made_of(std::string_view answer, std::string_view hand) {
  answer = answer.substr(0, std::min(answer.find('=', 4), kLongestPuzzle));
  const auto is_held = [&](char digit) {
    return std::ranges::count(answer, digit) <= std::ranges::count(hand, digit);
  };
  return std::ranges::count_if(answer, is_digit) > 1 && std::ranges::all_of(kDigits, is_held);
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('#') || match_word("|#N/A|#VALUE!|#REF!|#NAME?|#DIV/0!|#NUM!|", line) > 0)
    return false;
  // "#1,3 3 8 8" and "#1 Bob,3*8" are rows, and so is a header whose first name is "#".
  const bool numbered = line.size() > 1 && is_digit(line[1]);
  return !has_any(line.substr(1, numbered ? kNone : 1), ",;\t|");
}

bool is_skipped(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```")) return std::ranges::all_of(line.substr(3), is_letter);
  // With a no-break space, and the mark with which DOS ends a file.
  return has_only(line, " \t,;|\"\xC2\xA0\x1A") || (has_only(line, " \t,;|-=+:") && line.size() > 2) ||
         is_comment(line);
}

Record split_line(std::string_view text, const RowOptions& options) {
  if (options.hand) return split_target(trim(text), options);
  text = without_numbering(trim(text));
  if (options.content != Content::answers) return {0, {{std::string(text), {}, "hand"}}};
  const std::size_t end = end_of_puzzle(text, options);
  const std::string_view puzzle = text.substr(0, end > 0 ? end : text.find_first_of(":\t"));
  const std::string_view answer = answer_in(text.substr(puzzle.size()));
  Record record{0, {{std::string(puzzle), {}, "hand"}, {std::string(answer), {}, "answer"}}};
  const std::string cards = split_puzzle(puzzle, options).cards;
  if ((end == 0 && answer.empty()) ||
      (has_operator(cards, options) && (answer.empty() || has_any(cards, "+*()")))) {
    record.error = bad_input("the row has no hand, or needs a colon after it: " + quote(text));
  } else if (whole_number(cards) && likeness(puzzle, options) == Likeness::none &&
             !is_made_of(answer, cards)) {
    record.error = bad_input(quote(cards) + " is not a hand; if it is the target, give the hand with --hand");
  }
  return record;
}

Likeness line_likeness(std::string_view line, const RowOptions& options) {
  const Record record = split_line(line.substr(0, 2 * kLongestPuzzle), options);
  if (record.error) return Likeness::none;
  if (!options.hand) return likeness(record.cells.front().text, options);
  const bool is_row = whole_number(record.cells.front().text) || is_answer(record.cells.back(), options);
  return is_row ? Likeness::bare : Likeness::none;
}

}  // namespace make24::input
