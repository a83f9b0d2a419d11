#include "batch/cells.hpp"

#include <algorithm>

#include "make24/hint.hpp"
#include "play/reading/fold.hpp"
#include "play/reading/parse.hpp"
#include "play/reading/words.hpp"
#include "table/base/text.hpp"

namespace make24::input {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kArrows = "|->|=>|→|=|";

bool has_any(std::string_view text, std::string_view bytes) {
  return std::any_of(bytes.begin(), bytes.end(), [&](char byte) { return text.find(byte) != kNowhere; });
}
bool has_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == kNowhere;
}

// "24.0" comes from a spreadsheet, but "1.000" may be a thousand.
std::optional<std::int64_t> whole_number(std::string_view typed) {
  if (typed.size() > kLongestPuzzle) return std::nullopt;
  const Folded folded(typed);
  std::string_view text = trim(folded.text());
  for (const std::string_view zeros : {".0", ".00"})
    if (text.ends_with(zeros)) text.remove_suffix(zeros.size());
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  const std::optional<std::int64_t> size = parse_digits(text.substr(sign));
  return size && sign > 0 ? -*size : size;
}

// The cards, and the target if there is one.
std::pair<std::string_view, std::optional<std::string_view>> split_puzzle(std::string_view text) {
  std::size_t at = std::min({text.find("->", 1), text.find('=', 1), text.find("→", 1)});
  if (at != kNowhere)
    return {trim(text.substr(0, at)), trim(text.substr(at + match_word(kArrows, text.substr(at))))};
  at = text.find(':');
  if (at == kNowhere || at < 3 || !has_any(text.substr(0, at), kDigits) || !whole_number(text.substr(at + 1)))
    return {text, {}};
  return {trim(text.substr(0, at)), text.substr(at + 1)};
}

std::size_t count_cards(std::string_view text, const RowOptions& options) {
  const Result<Hand> hand = parse_hand(text, options.rules);
  return hand ? hand->size() : 0;
}

// Where the number of cards is free, only their spelling shows that "3 3 8 8,10" is not five of them.
Status check_spelling(std::string_view text, std::size_t cards, const RowOptions& options) {
  if (parse_digits(text) && text.size() > cards && text.size() <= kMaxCards)
    return bad_input(quote(text) + " is ambiguous without separators: put spaces between the cards");
  for (const char mark : std::string_view(",;|\t]")) {
    if (text.find(mark) == kNowhere) continue;
    for (const std::string_view group : split(text, mark)) {
      const std::size_t count = has_any(trim(group), " [") ? count_cards(group, options) : 0;
      if (count > 1 && count < cards)
        return bad_input(quote(text) + " is more than a hand; a target goes after '->'");
    }
  }
  return Done{};
}

// A minus sign that starts a card is no operator.
bool has_operator(std::string_view cards, const RowOptions& options) {
  for (std::size_t at = 1; (at = cards.find('-', at)) != kNowhere; ++at)
    if (is_digit(cards[at - 1]) || cards.substr(at).starts_with("- ")) return true;
  return has_any(cards, options.content == Content::values ? "+*:" : "+*:/") || cards.find("×") != kNowhere;
}

// "1. 3 3 8 8" is an item of a list, but "1. 2. 3. 4." is a hand.
std::string_view without_numbering(std::string_view line) {
  const std::size_t end = line.find_first_not_of(kDigits);
  if (end == 0 || end == kNowhere || !has_any(line.substr(end, 1), ".)") || line.substr(end + 1, 1) != " ")
    return line;
  const std::string_view rest = trim(line.substr(end + 2));
  const std::size_t next = rest.find_first_not_of(kDigits);
  return next != kNowhere && rest.substr(next).starts_with(". ") ? line : rest;
}

// The length of "-> 24" at the start, unless the number is the start of the answer, as in "-> 8 / (3 - 8/3)".
std::size_t target_length(std::string_view text) {
  const std::size_t arrow = match_word(kArrows, trim(text));
  const std::string_view rest = trim(trim(text).substr(arrow));
  const std::string_view number = rest.substr(0, rest.find_first_of(" \t,;|:"));
  const std::string_view after = rest.substr(number.size());
  const bool goes_on =
      after.size() > 1 &&
      (after[0] == ':' ? after[1] != ' ' : after[0] == ' ' && !has_any(after.substr(1, 1), "0123456789(:nN"));
  return arrow > 0 && whole_number(number) && !goes_on ? text.size() - after.size() : 0;
}

// Where the puzzle ends in "3 3 8 8: answer", "3 3 8 8 answer" or "3388 answer", or 0.
std::size_t end_of_puzzle(std::string_view text, const RowOptions& options) {
  const std::string_view start = text.substr(0, kLongestPuzzle);
  // A colon settles it, so that a card too many or too few is not taken for part of the answer.
  for (const std::string_view colon : {": ", "：", ":"}) {
    const std::size_t at = start.find(colon);
    const bool may_divide = colon == ":" && !options.any_card_count;
    if (at == kNowhere || at == 0 || start[at - 1] == ' ' || may_divide) continue;
    if (has_only(start.substr(0, at), "0123456789 ") || read_puzzle(start.substr(0, at), options)) return at;
  }
  const auto breaks_at = [&](std::size_t at) {
    return at == start.size() || has_any(start.substr(at, 1), " \t,;|:") ||
           match_word(kArrows, start.substr(at)) > 0;
  };
  for (std::size_t at = 1; at <= start.size(); ++at) {
    if (!breaks_at(at) || breaks_at(at - 1)) continue;
    if (count_cards(start.substr(0, at), options) != static_cast<std::size_t>(options.rules.cards)) continue;
    // With any number of cards, "1 2 3 4 * 6" and "1 2 3 4 5 ..." may be cut elsewhere.
    const std::string_view rest = trim(start.substr(std::min(at + 1, start.size())));
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t,;|"));
    const bool is_open = is_card(word, options) || (has_any(word.substr(0, 1), "+-*/x^\xC3") && word != "->");
    return options.any_card_count && is_open ? 0 : at + target_length(text.substr(at));
  }
  return 0;
}

std::string sorted_digits(std::string_view text) {
  std::string digits;
  std::copy_if(text.begin(), text.end(), std::back_inserter(digits), is_digit);
  std::sort(digits.begin(), digits.end());
  return digits;
}

}  // namespace

std::string_view text_at(const Cells& cells, std::size_t column) {
  return column < cells.size() ? cells[column].text : std::string_view();
}

std::string text_at(const Cells& cells, const Indexes& columns) {
  std::string text;
  for (const std::size_t column : columns)
    text.append(text.empty() ? "" : " ").append(text_at(cells, column));
  return text;
}

bool is_blank(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```")) return std::all_of(line.begin() + 3, line.end(), is_letter);
  // With a no-break space, and the mark with which DOS ends a file.
  return has_only(line, " \t,;|\"\xC2\xA0\x1A") || (has_only(line, " \t,;|-=+:") && line.size() > 2);
}

bool is_comment(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('#') || match_word("|#N/A|#VALUE!|#REF!|#NAME?|#DIV/0!|#NUM!|", line) > 0)
    return false;
  // "#1,3 3 8 8" and "#1 Bob,3*8" are rows, and so is a header whose first name is "#".
  const bool numbered = line.size() > 1 && is_digit(line[1]);
  return !has_any(line.substr(1, numbered ? kNowhere : 1), ",;\t|");
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

Result<Entry> read_puzzle(std::string_view text, const RowOptions& options, std::string_view target) {
  const auto [cards, own_target] = split_puzzle(text);
  Entry entry;
  if (options.content == Content::values) {
    Result<std::vector<Fraction>> values = parse_values(cards, options.rules, options.language);
    if (!values) return values.error();
    entry.values = *std::move(values);
  } else {
    const Result<Hand> hand = parse_hand(cards, options.rules, options.language);
    if (!hand) return hand.error();
    const Status spelled = options.any_card_count ? check_spelling(cards, hand->size(), options) : Done{};
    if (!spelled) return spelled.error();
    entry.hand = *hand;
  }
  if (target.empty() && !own_target) return entry;
  const std::optional<std::int64_t> number = whole_number(target.empty() ? *own_target : target);
  if (!number || std::abs(*number) > kMaxTarget)
    return bad_input(quote(target.empty() ? *own_target : target) +
                     " is not a target: those are whole numbers up to " + std::to_string(kMaxTarget));
  if (own_target && whole_number(*own_target) != number)
    return bad_input("the row has two different targets");
  entry.target = static_cast<int>(*number);
  return entry;
}

Record split_line(std::string_view text, const RowOptions& options) {
  text = without_numbering(trim(text));
  Record record{0, Cells(options.content == Content::answers ? 2 : 1)};
  if (options.content != Content::answers) {
    record.cells[0].text = text;
    return record;
  }
  const std::size_t end = end_of_puzzle(text, options);
  const std::string_view puzzle = text.substr(0, end > 0 ? end : text.find_first_of(":\t"));
  std::string_view answer = trim(text.substr(puzzle.size()));
  answer = trim(answer.substr(answer.starts_with('|') ? 1 : match_word("|:|,|;|：|->|=>|→|=|", answer)));
  record.cells[0].text = puzzle;
  record.cells[1].text = answer;
  const std::string_view cards = split_puzzle(puzzle).first;
  if ((end == 0 && answer.empty()) ||
      (has_operator(cards, options) && (answer.empty() || has_any(cards, "+*"))))
    record.error = bad_input("the row has no hand, or needs a colon after it: " + quote(text));
  return record;
}

Likeness likeness(std::string_view cell, const RowOptions& options) {
  if (cell.empty() || cell.size() > kLongestPuzzle) return Likeness::none;
  const std::string_view cards = split_puzzle(cell).first;
  const auto wanted = static_cast<std::size_t>(options.rules.cards);
  if (whole_number(cards)) {
    const std::size_t digits = std::min(cards.find_first_not_of(kDigits), cards.size());
    return digits >= wanted && digits <= 2 * wanted ? Likeness::bare : Likeness::none;
  }
  const Result<Entry> entry = read_puzzle(cell, options);
  const std::size_t count = entry ? entry->hand.size() + entry->values.size() : 0;
  if (count < kMinCards || (options.content == Content::answers && has_any(cards, "+*")))
    return Likeness::none;
  const bool is_sum = has_operator(cards, options) || has_only(cards, "0123456789.");
  if (count == wanted) return is_sum ? Likeness::bare : Likeness::sure;
  if (is_sum || (!has_any(cards, " \t,;|") && is_ascii(cards))) return Likeness::none;
  return options.any_card_count ? Likeness::sure : Likeness::cards;
}

Likeness line_likeness(std::string_view line, const RowOptions& options) {
  const Record record = split_line(line.substr(0, 2 * kLongestPuzzle), options);
  return record.error ? Likeness::none : likeness(record.cells.front().text, options);
}

bool is_card(std::string_view cell, const RowOptions& options) {
  const std::optional<std::int64_t> number = whole_number(cell);
  if (!number) return count_cards(cell, options) == 1;
  return std::abs(*number) <= kMaxCardValue && !(cell.size() > 2 && cell[0] == '0' && is_digit(cell[1]));
}

bool fits_columns(const Cells& cells, const Indexes& hand, const RowOptions& options) {
  return hand.size() == 1 || std::all_of(hand.begin(), hand.end(), [&](std::size_t column) {
           return text_at(cells, column).empty() || is_card(cells[column].text, options);
         });
}

bool is_answer(const Cell& cell, const RowOptions& options) {
  if (!cell.is_plain())
    return std::any_of(cell.parts.begin(), cell.parts.end(),
                       [&](const Cell& part) { return is_answer(part, options); });
  if (has_only(cell.text, "0123456789-/:., ") || is_card(cell.text, options)) return false;
  const Answer::Kind kind = parse_answer(cell.text, options.rules).kind;
  return kind == Answer::Kind::no_solution || kind == Answer::Kind::expression;
}

bool is_made_of(std::string_view answer, std::string_view hand) {
  const std::string used = sorted_digits(answer.substr(0, std::min(answer.find('=', 4), kLongestPuzzle)));
  const std::string held = sorted_digits(hand);
  return used.size() > 1 && std::includes(held.begin(), held.end(), used.begin(), used.end());
}

}  // namespace make24::input
