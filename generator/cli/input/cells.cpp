#include "cli/input/cells.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/text.hpp"
#include "reading/words.hpp"
#include "support/figures.hpp"

namespace make24 {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::array<std::string_view, 4> kArrows{"->", "=>", "→", "="};
constexpr std::string_view kBreaks = " \t,;|";

std::size_t arrow_length(std::string_view text) {
  for (const std::string_view arrow : kArrows)
    if (text.starts_with(arrow)) return arrow.size();
  return 0;
}

// Where the hand ends in "3 3 8 8: answer", "3 3 8 8 answer" or "3388 answer".
std::size_t end_of_hand(std::string_view text, const Rules& rules) {
  constexpr std::size_t kFurthest = 200;
  const std::string_view start = text.substr(0, kFurthest);
  // A colon settles it, so that a card too many or too few is not taken for part of the answer.
  const std::size_t colon = start.find(": ");
  if (colon != kNone && colon > 0 && start[colon - 1] != ' ' && parse_hand(start.substr(0, colon), rules))
    return colon;

  const auto is_hand = [&](std::size_t end) {
    const Result<Hand> hand = parse_hand(start.substr(0, end), rules);
    return hand && std::ssize(*hand) == rules.cards;
  };
  const auto breaks_at = [&](std::size_t at) {
    return at == start.size() || start[at] == ':' || kBreaks.find(start[at]) != kNone ||
           arrow_length(start.substr(at)) > 0 || start.substr(at).starts_with("：");
  };
  std::vector<std::size_t> word_ends;
  for (std::size_t at = 1; at <= start.size(); ++at) {
    if (!breaks_at(at) || breaks_at(at - 1)) continue;
    word_ends.push_back(at);
    if (std::ssize(word_ends) >= rules.cards && is_hand(at)) return at;
  }
  if (!word_ends.empty() && is_hand(word_ends.front())) return word_ends.front();
  return std::min(text.find_first_of(":\t"), text.size());
}

// Takes "-> 24" off the front, unless the number is the start of the answer.
std::optional<std::string_view> take_target(std::string_view& text) {
  const std::size_t arrow = arrow_length(text);
  if (arrow == 0) return std::nullopt;
  text = trim(text.substr(arrow));
  const std::string_view number = text.substr(0, text.find_first_not_of(kDigits));
  const std::string_view after = text.substr(number.size());
  const std::string_view next = trim(after);
  const bool ends = after.empty() || after == ":" || after.starts_with(": ") ||
                    std::string_view("\t,;|").find(after.front()) != kNone ||
                    (after.front() == ' ' &&
                     (is_digit(next.front()) || next.front() == '(' || lower(next).starts_with("no ")));
  if (number.empty() || !ends) return std::nullopt;
  text = next;
  return number;
}

// "1. 3 3 8 8" is an item of a list, but "1. 2. 3. 4." is a hand.
std::string_view without_numbering(std::string_view line) {
  const std::size_t end = line.find_first_not_of(kDigits);
  if (end == 0 || end == kNone ||
      (!line.substr(end).starts_with(". ") && !line.substr(end).starts_with(") ")))
    return line;
  const std::string_view rest = trim(line.substr(end + 2));
  const std::size_t next = rest.find_first_not_of(kDigits);
  return next != kNone && rest.substr(next).starts_with(". ") ? line : rest;
}

bool is_utf8(std::string_view text) {
  int owed = 0;
  for (const char byte : text) {
    const int ones = std::countl_one(static_cast<unsigned char>(byte));
    if ((ones == 1) != (owed > 0) || ones > 4) return false;
    owed = ones > 1 ? ones - 1 : owed - ones;
  }
  return owed == 0;
}

}  // namespace

Result<int> read_target(std::string_view text) {
  // "24.0" comes from a spreadsheet.
  std::string_view digits = trim(text);
  const std::size_t point = digits.find('.');
  if (point != kNone && digits.size() - point <= 3 && digits.find_first_not_of('0', point + 1) == kNone)
    digits = digits.substr(0, point);
  const std::optional<std::int64_t> target = parse_digits(digits);
  if (target && *target <= kMaxTarget) return static_cast<int>(*target);
  return Error{ErrorCode::bad_input, quote(text) + " is not a target: those are whole numbers from 0 to " +
                                         std::to_string(kMaxTarget)};
}

Result<BatchRow> read_puzzle(std::string_view text, const Rules& rules) {
  std::size_t end = 0;
  while (end < text.size() && arrow_length(text.substr(end)) == 0) ++end;
  if (end == 0) end = text.size();
  const Result<Hand> hand = parse_hand(text.substr(0, end), rules);
  if (!hand) return hand.error();
  if (end == text.size()) return BatchRow{*hand, {}, {}};
  text.remove_prefix(end);
  const Result<int> target = read_target(trim(text.substr(arrow_length(text))));
  if (!target) return target.error();
  return BatchRow{*hand, *target, {}};
}

Result<std::string> read_answer(std::string_view text) {
  if (is_utf8(text)) return std::string(text);
  // Windows-1252, in which Excel saves CSV, has these signs.
  constexpr std::string_view kBytes = "\xD7\xF7\xB7\x96\x97\xA0";
  constexpr std::array<std::string_view, kBytes.size()> kSigns{"×", "÷", "·", "–", "—", " "};
  std::string decoded;
  for (const char byte : text) {
    if (const std::size_t sign = kBytes.find(byte); sign != kNone) {
      decoded += kSigns[sign];
    } else if (static_cast<unsigned char>(byte) < 0x80) {
      decoded += byte;
    } else {
      return Error{ErrorCode::bad_input,
                   "the answer " + quote(text) + " is not UTF-8: save the file as UTF-8"};
    }
  }
  return decoded;
}

Result<BatchRow> read_line(std::string_view text, const BatchOptions& options) {
  text = without_numbering(trim(text));
  if (!options.with_answers) return read_puzzle(text, options.rules);
  const std::size_t end = end_of_hand(text, options.rules);
  Result<BatchRow> row = read_puzzle(text.substr(0, end), options.rules);
  if (!row) return row;
  std::string_view rest = trim(text.substr(end));
  if (const std::optional<std::string_view> number = take_target(rest)) {
    const Result<int> target = read_target(*number);
    if (!target) return target.error();
    row->target = *target;
  }
  if (!rest.empty()) rest.remove_prefix(match_word("|:|,|;|：|", rest) + (rest.front() == '|' ? 1 : 0));
  Result<std::string> answer = read_answer(trim(rest));
  if (!answer) return answer.error();
  row->answer = *std::move(answer);
  return row;
}

Likeness likeness(std::string_view cell, const BatchOptions& options) {
  if (cell.empty()) return Likeness::none;
  const Result<BatchRow> row = read_puzzle(cell, options.rules);
  if (!row) return Likeness::none;
  if (row->hand.size() == 1) return Likeness::card;
  const bool full = std::ssize(row->hand) == options.rules.cards;
  const std::string_view cards = row->target ? trim(cell.substr(0, cell.find_first_of("-="))) : cell;
  const bool plain = cards.find_first_of(kBreaks) == kNone &&
                     std::all_of(cards.begin(), cards.end(), [](char c) { return (c & 0x80) == 0; });
  if (!plain && cards.find_first_of("+-*/:") == kNone && cards.find("×") == kNone)
    return full || options.any_card_count ? Likeness::strong : Likeness::none;
  if (options.with_answers && cards.find_first_of("+*") != kNone) return Likeness::none;
  return admit(options.rules, row->hand) ? Likeness::weak : Likeness::none;
}

bool is_mostly_cards(std::string_view text, const Rules& rules) {
  std::size_t words = 0;
  std::size_t cards = 0;
  while (!text.empty()) {
    std::string_view word = text.substr(0, text.find_first_of(kBreaks));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (word.ends_with(':')) word.remove_suffix(1);
    if (word.empty()) continue;
    const Result<Hand> hand = parse_hand(word, rules);
    const bool alone = words++ == 0 && text.empty();
    if (word.find_first_not_of("0123456789.") == kNone || (hand && (alone || hand->size() == 1))) ++cards;
  }
  return cards == words || cards >= 3 || (cards == 2 && words <= 4);
}

Error too_many_columns() {
  return {ErrorCode::too_large, "the row has too many cells: the limit is " + with_commas(kMostColumns)};
}

}  // namespace make24
