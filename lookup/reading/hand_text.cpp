// Reading the cards of a hand, and the values that remain in a game, as people type them.
#include <algorithm>

#include "base/text.hpp"
#include "make24/hand.hpp"
#include "make24/hint.hpp"
#include "make24/rules.hpp"
#include "reading/fold.hpp"
#include "reading/words.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMaxHandBytes = 500;
constexpr std::size_t kNone = std::string_view::npos;

constexpr std::string_view kSeparators = " \t\n\v\f\r,;|&()[]{}<>\"'`$";
// These also have a meaning in numbers, so they separate only where nothing else does, or stand alone.
constexpr std::string_view kJoiners = "-/:._+*x";
constexpr std::string_view kSuitLetters = "shdc";
constexpr std::string_view kSuitNames =
    "|♠|spade|spades|heart|hearts|diamond|diamonds|club|clubs|"
    "黑桃|红桃|紅桃|红心|紅心|方块|方塊|方片|方角|梅花|草花|";
constexpr std::string_view kIdleWords = "|of|and|hand:|cards:|hand|cards|和|";

using Pieces = std::vector<std::string_view>;

// The text between separators, without the words that say nothing.
Pieces pieces_of(std::string_view text) {
  Pieces pieces;
  while (!text.empty()) {
    std::size_t length = kSeparators.find(text.front()) != kNone ? 1 : 0;
    if (length == 0 && !is_digit(text.front())) length = match_word(kIdleWords, text);
    if (length == 0) {
      length = std::min({text.find_first_of(kSeparators), text.find("和"), text.size()});
      pieces.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return pieces;
}

// "1-2-3-4" and "1.2.3.4". A second joiner in a row stays with its number, and so does a lone decimal point.
Pieces split_joined(std::string_view piece) {
  const std::size_t first = piece.find_first_of(kJoiners, 1);
  if (first == kNone || card_named(piece, nullptr)) return {piece};
  const char joiner = piece[first];
  if (joiner == '.' && piece.rfind('.') == first) return {piece};
  Pieces pieces;
  for (std::size_t end = 0; (end = piece.find(joiner, 1)) != kNone; piece.remove_prefix(end + 1))
    pieces.push_back(piece.substr(0, end));
  if (!piece.empty()) pieces.push_back(piece);
  return pieces;
}

// A card's value, or digits that may be several cards.
struct Rank {
  std::string_view digits;
  int value = 0;
};

struct Ranks {
  std::vector<Rank> ranks;
  std::size_t suits = 0;
};

// Adds the cards of a piece such as "10", "AJQK", "H10", "4c4d", "Q♦" or "king". False if it is anything
// else.
bool read_ranks(std::string_view piece, const Faces& faces, Ranks& read) {
  const std::size_t ranks_before = read.ranks.size();
  std::size_t suit_letters = 0;
  while (!piece.empty()) {
    std::size_t length = std::min(piece.find_first_not_of("0123456789"), piece.size());
    const std::string_view word = leading_letters(piece);
    if (length > 0) {
      read.ranks.push_back({piece.substr(0, length)});
    } else if (length = match_word(kSuitNames, piece); length > 0) {
      ++read.suits;
    } else if (const auto named = card_named(word, &faces)) {
      read.ranks.push_back({{}, *named});
      length = word.size();
    } else if (const auto letter = card_named(piece.substr(0, 1), &faces)) {
      read.ranks.push_back({{}, *letter});
    } else if (kSuitLetters.find(piece.front()) != kNone) {
      ++suit_letters;
    } else {
      return false;
    }
    piece.remove_prefix(std::max<std::size_t>(length, 1));
  }
  read.suits += suit_letters;
  // A suit letter for each card or for none, or "cat" would be an ace and a ten.
  return suit_letters == 0 || suit_letters == read.ranks.size() - ranks_before;
}

// Finds the ways to cut runs of digits so that the hand has the right number of cards, all from the deck.
class Splitter {
 public:
  explicit Splitter(const Rules& rules) : rules_(rules) {}

  // At most two, which is enough to show an ambiguity.
  std::vector<Hand> readings(std::span<const Rank> ranks) {
    extend(ranks, {});
    return std::move(readings_);
  }

 private:
  void extend(std::span<const Rank> ranks, std::string_view digits) {
    if (cards_.size() == static_cast<std::size_t>(rules_.cards)) {
      if (!ranks.empty() || !digits.empty()) return;
      const auto hand = Hand::of(cards_);
      if (hand && (readings_.empty() || (readings_.size() == 1 && readings_.front() != *hand)))
        readings_.push_back(*hand);
    } else if (!digits.empty()) {
      int card = 0;
      for (std::size_t length = 1; length <= digits.size(); ++length) {
        card = card * 10 + (digits[length - 1] - '0');
        if (rules_.copies_of(card) > 0) extend_with(card, ranks, digits.substr(length));
        if (card == 0 || card > kMaxCardValue) break;
      }
    } else if (!ranks.empty() && ranks.front().digits.empty()) {
      extend_with(ranks.front().value, ranks.subspan(1), {});
    } else if (!ranks.empty()) {
      extend(ranks.subspan(1), ranks.front().digits);
    }
  }

  void extend_with(int card, std::span<const Rank> ranks, std::string_view digits) {
    cards_.push_back(card);
    extend(ranks, digits);
    cards_.pop_back();
  }

  const Rules& rules_;
  std::vector<int> cards_;
  std::vector<Hand> readings_;
};

class Reader {
 public:
  Reader(std::string_view text, const Rules& rules) : folded_(text), rules_(rules) {}

  Result<Hand> hand() {
    Pieces pieces = pieces_of(folded_.text());
    std::erase_if(pieces, [](std::string_view piece) { return piece.find_first_not_of(kJoiners) == kNone; });
    if (pieces.size() == 1) pieces = split_joined(pieces.front());
    // "A H, 10 S" gives each card its suit apart.
    const auto is_suit = [](std::string_view piece) {
      return piece.size() == 1 && kSuitLetters.find(piece.front()) != kNone;
    };
    if (2 * static_cast<std::size_t>(std::count_if(pieces.begin(), pieces.end(), is_suit)) == pieces.size())
      std::erase_if(pieces, is_suit);

    Ranks read;
    for (const std::string_view piece : pieces)
      if (const Status status = read_piece(piece, read); !status) return status.error();
    if (read.ranks.empty()) return Error{ErrorCode::bad_input, "no cards given"};
    if (pieces.size() == 1 && read.suits == 0) return run_together(pieces.front(), read.ranks);
    return separate(read.ranks);
  }

  Result<std::vector<Fraction>> values() const {
    // One number that is not a target has no next step, so "3388" can only be meant as a hand.
    const std::string_view text = trim(folded_.text());
    if (const auto number = parse_digits(text);
        number && (*number > kMaxTarget || !rules_.has_target(static_cast<int>(*number)))) {
      const std::vector<Hand> readings = Splitter(rules_).readings(std::array{Rank{text}});
      if (readings.size() == 1) return std::vector<Fraction>(readings[0].begin(), readings[0].end());
    }
    std::vector<Fraction> values;
    for (const std::string_view piece : pieces_of(folded_.text())) {
      Ranks read;
      if (!read_ranks(piece, rules_.faces, read)) read.ranks = {{piece}};
      for (const Rank& rank : read.ranks) {
        auto value = rank.digits.empty() ? Fraction(rank.value) : parse_fraction(rank.digits);
        if (!value) return value.error();
        values.push_back(*value);
      }
    }
    return values;
  }

 private:
  Status read_piece(std::string_view piece, Ranks& read) const {
    // "4." ends a sentence, and "4.0" comes from a spreadsheet.
    std::string_view card = piece;
    const std::size_t point = card.find('.');
    if (point != 0 && point != kNone && card.find_first_not_of('0', point + 1) == kNone)
      card = card.substr(0, point);
    if (read_ranks(card, rules_.faces, read)) return Done{};
    if (parse_fraction(piece)) return not_in_deck(piece);
    return Error{ErrorCode::bad_input, quote(typed(piece)) + " is not a card"};
  }

  Result<Hand> separate(std::span<const Rank> ranks) const {
    std::vector<int> cards;
    for (const Rank& rank : ranks) {
      const auto card = rank.digits.empty() ? rank.value : parse_digits(rank.digits);
      if (!card || *card > kMaxCardValue) return not_in_deck(rank.digits);
      cards.push_back(static_cast<int>(*card));
    }
    return Hand::of(cards);
  }

  Result<Hand> run_together(std::string_view piece, std::span<const Rank> ranks) const {
    const std::vector<Hand> readings = Splitter(rules_).readings(ranks);
    if (readings.size() == 1) return readings.front();
    if (readings.size() > 1) {
      return Error{ErrorCode::bad_input, quote(typed(piece)) +
                                             " is ambiguous without separators: it could be " +
                                             to_string(readings[0]) + " or " + to_string(readings[1])};
    }
    // No hand of these rules. Give the plainest reading, so that `admit` can say what is wrong with it.
    const auto is_card = [&](const Rank& rank) {
      const auto number = parse_digits(rank.digits).value_or(kMaxCardValue + 1);
      return rank.digits.size() <= 2 ||
             (number <= kMaxCardValue && rules_.copies_of(static_cast<int>(number)) > 0);
    };
    if (std::all_of(ranks.begin(), ranks.end(), is_card)) return separate(ranks);
    std::vector<Rank> singles;
    for (const Rank& rank : ranks) {
      if (rank.digits.empty()) singles.push_back(rank);
      for (const char digit : rank.digits) singles.push_back({{}, digit - '0'});
    }
    if (singles.size() <= static_cast<std::size_t>(rules_.cards)) return separate(singles);
    return Error{ErrorCode::bad_input, quote(typed(piece)) + " does not split into " +
                                           std::to_string(rules_.cards) +
                                           " cards of the deck: put spaces between the cards"};
  }

  static Error not_in_deck(std::string_view number) {
    constexpr std::size_t kLongest = 24;
    return {ErrorCode::outside_rules, (number.size() > kLongest ? quote(number) : std::string(number)) +
                                          " is not in the deck: cards are whole numbers from 0 to " +
                                          std::to_string(kMaxCardValue)};
  }

  std::string_view typed(std::string_view piece) const {
    const auto first = static_cast<std::size_t>(piece.data() - folded_.text().data());
    return folded_.typed(first, first + piece.size());
  }

  Folded folded_;
  const Rules& rules_;
};

Error too_long() {
  return {ErrorCode::too_large,
          "the text of the cards is too long: the limit is " + std::to_string(kMaxHandBytes) + " bytes"};
}

}  // namespace

Result<Hand> parse_hand(std::string_view text, const Rules& rules) {
  if (text.size() > kMaxHandBytes) return too_long();
  return Reader(text, rules).hand();
}

Result<std::vector<Fraction>> parse_values(std::string_view text, const Rules& rules) {
  if (text.size() > kMaxHandBytes) return too_long();
  return Reader(text, rules).values();
}

}  // namespace make24
