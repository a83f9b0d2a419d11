// Reading the cards of a hand, and the values that remain in a game, as people type them.
#include <algorithm>

#include "make24/hand.hpp"
#include "make24/hint.hpp"
#include "make24/rules.hpp"
#include "play/reading/fold.hpp"
#include "play/reading/words.hpp"
#include "table/base/errors.hpp"
#include "table/base/messages.hpp"
#include "table/base/text.hpp"
#include "table/rules/deck.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMaxHandBytes = 500;

constexpr std::string_view kSeparators = " \t\n\v\f\r,;|&()[]{}<>\"'`$";
// These also have a meaning in numbers, so they separate only where nothing else does, or stand alone.
constexpr std::string_view kJoiners = "-/:._+*x";
constexpr std::string_view kSuitLetters = "shdc";
constexpr std::string_view kBlackSuits = "|♠|spade|spades|club|clubs|黑桃|梅花|草花|";
constexpr std::string_view kRedSuits =
    "|♥|heart|hearts|diamond|diamonds|红桃|紅桃|红心|紅心|方块|方塊|方片|方角|";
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
  bool negative = false;
};

struct Ranks {
  std::vector<Rank> ranks;
  std::vector<bool> red;  // of each suit
};

bool is_red(char suit_letter) { return suit_letter == 'h' || suit_letter == 'd'; }

// Adds the cards of a piece such as "10", "AJQK", "H10", "4c4d", "Q♦", "-3" or "king". False if it is
// anything else.
bool read_ranks(std::string_view piece, const Faces& faces, Ranks& read) {
  const std::size_t ranks_before = read.ranks.size();
  std::size_t suit_letters = 0;
  const bool negative = piece.starts_with('-');
  if (negative) piece.remove_prefix(1);
  while (!piece.empty()) {
    std::size_t length = std::min(piece.find_first_not_of(kDigits), piece.size());
    const std::string_view word = leading_letters(piece);
    if (length > 0) {
      read.ranks.push_back({piece.substr(0, length)});
    } else if (length = std::max(match_word(kBlackSuits, piece), match_word(kRedSuits, piece)); length > 0) {
      read.red.push_back(match_word(kRedSuits, piece) > 0);
    } else if (const auto named = card_named(word, &faces)) {
      read.ranks.push_back({{}, *named});
      length = word.size();
    } else if (const auto letter = card_named(piece.substr(0, 1), &faces)) {
      read.ranks.push_back({{}, *letter});
    } else if (kSuitLetters.find(piece.front()) != kNone) {
      ++suit_letters;
      read.red.push_back(is_red(piece.front()));
    } else {
      return false;
    }
    piece.remove_prefix(std::max<std::size_t>(length, 1));
  }
  if (negative && read.ranks.size() != ranks_before + 1) return false;
  if (negative) read.ranks.back().negative = true;
  // A suit letter for each card or for none, or "cat" would be an ace and a ten.
  return suit_letters == 0 || suit_letters == read.ranks.size() - ranks_before;
}

// Cuts runs of digits in each way that gives the right number of cards, all from the deck. `cut` digits of
// the first rank are already among the cards. Two hands are enough to show an ambiguity.
void add_hands(const Rules& rules, std::span<const Rank> ranks, std::size_t cut, std::vector<int>& cards,
               std::vector<Hand>& hands) {
  const bool is_full = std::ssize(cards) == rules.cards;
  if (is_full && ranks.empty()) {
    const auto hand = arrange(rules, cards);
    if (hand && (hands.empty() || (hands.size() == 1 && hands.front() != *hand))) hands.push_back(*hand);
  }
  if (is_full || ranks.empty()) return;
  const std::string_view digits = ranks.front().digits;
  cards.push_back(ranks.front().value);
  if (digits.empty()) add_hands(rules, ranks.subspan(1), 0, cards, hands);
  while (cut < digits.size()) {
    const int card = cards.back() = cards.back() * 10 + (digits[cut++] - '0');
    if (rules.copies_of(card) > 0)
      add_hands(rules, ranks.subspan(cut / digits.size()), cut % digits.size(), cards, hands);
    if (card == 0 || card > kMaxCardValue) break;
  }
  cards.pop_back();
}

std::vector<Hand> possible_hands(std::span<const Rank> ranks, const Rules& rules) {
  std::vector<int> cards;
  std::vector<Hand> hands;
  add_hands(rules, ranks, 0, cards, hands);
  return hands;
}

bool is_sign(std::string_view piece) { return piece.find_first_not_of(kJoiners) == kNone; }

// Signs may stand between all the cards, as in "1 - 2 - 3 - 4", or around a full hand. Any other may stand
// for a missing card, as in "3 8 1 x", or be part of a number.
std::optional<std::string_view> stray_sign(const Pieces& pieces, std::size_t cards, const Rules& rules) {
  const auto first = std::find_if_not(pieces.begin(), pieces.end(), is_sign);
  const auto end = std::find_if_not(pieces.rbegin(), pieces.rend(), is_sign).base();
  const auto inner = static_cast<std::size_t>(std::count_if(first, end, is_sign));
  if (inner != 0 && inner != cards - 1) return *std::find_if(first, end, is_sign);
  if (cards == static_cast<std::size_t>(rules.cards)) return std::nullopt;
  if (first != pieces.begin()) return pieces.front();
  return end != pieces.end() ? std::optional(*end) : std::nullopt;
}

class Reader {
 public:
  Reader(std::string_view text, const Rules& rules, Language language)
      : folded_(text), rules_(rules), language_(language) {}

  Result<Hand> hand() {
    Pieces pieces = pieces_of(folded_.text());
    if (has_negative_cards(rules_) && has_loose_dash(pieces)) return refusal(messages::kAmbiguousDash);
    if (!pieces.empty() && pieces.back() == ".") pieces.pop_back();
    const Pieces typed = pieces;
    std::erase_if(pieces, is_sign);
    Result<Hand> read = hand_of(std::move(pieces));
    if (!read) return read;
    const std::optional<std::string_view> stray = stray_sign(typed, read->size(), rules_);
    return stray ? refusal(messages::kNotACard, {quote(folded_.typed(*stray))}) : read;
  }

  Result<Hand> hand_of(Pieces pieces) {
    if (pieces.size() == 1) pieces = split_joined(pieces.front());
    // "A H, 10 S" gives each card its suit apart.
    const auto is_suit = [](std::string_view piece) {
      return piece.size() == 1 && kSuitLetters.find(piece.front()) != kNone;
    };
    const bool suits_apart =
        2 * static_cast<std::size_t>(std::count_if(pieces.begin(), pieces.end(), is_suit)) == pieces.size();

    Ranks read;
    for (const std::string_view piece : pieces) {
      if (suits_apart && is_suit(piece)) {
        read.red.push_back(is_red(piece.front()));
      } else if (const Status status = read_piece(piece, read); !status) {
        return status.error();
      }
    }
    if (read.ranks.empty()) return refusal(messages::kNoCards);
    if (pieces.size() == 1 && read.red.empty() && !read.ranks.front().negative)
      return run_together(pieces.front(), read.ranks);
    if (const Status status = negate_red_cards(read); !status) return status.error();
    return separate(read.ranks);
  }

  Result<std::vector<Fraction>> values() const {
    // One number that is not a target has no next step, so "3388" can only be meant as a hand.
    const std::string_view text = trim(folded_.text());
    if (const auto number = parse_digits(text);
        number && (*number > kMaxTarget || !rules_.has_target(static_cast<int>(*number)))) {
      const std::vector<Hand> hands = possible_hands(std::array{Rank{text}}, rules_);
      if (hands.size() == 1) return std::vector<Fraction>(hands[0].begin(), hands[0].end());
    }
    std::vector<Fraction> values;
    for (const std::string_view piece : pieces_of(folded_.text())) {
      Ranks read;
      if (!read_ranks(piece, rules_.faces, read)) read = {{{piece}}, {}};
      if (const Status status = negate_red_cards(read); !status) return status.error();
      for (const Rank& rank : read.ranks) {
        auto value = rank.digits.empty() ? Fraction(rank.value) : parse_fraction(rank.digits);
        if (!value && language_ == Language::en) return value.error();
        if (!value)
          return Error{value.error().code,
                       say(messages::kNotAValue, language_, {quote(folded_.typed(piece))})};
        values.push_back(rank.negative ? -*value : *value);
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
    return refusal(messages::kNotACard, {quote(folded_.typed(piece))});
  }

  // In "1-2-3-4" and "- 3", a dash may be a separator or a minus.
  static bool has_loose_dash(const Pieces& pieces) {
    if (std::find(pieces.begin(), pieces.end(), "-") != pieces.end()) return true;
    const std::size_t joiner = pieces.size() == 1 ? pieces.front().find_first_of(kJoiners, 1) : kNone;
    return joiner != kNone && pieces.front()[joiner] == '-';
  }

  // Where the deck has negative cards, they are the red ones.
  Status negate_red_cards(Ranks& read) const {
    if (!has_negative_cards(rules_) || std::find(read.red.begin(), read.red.end(), true) == read.red.end())
      return Done{};
    if (read.red.size() != read.ranks.size()) return refusal(messages::kAmbiguousSuits);
    for (std::size_t index = 0; index < read.ranks.size(); ++index) {
      Rank& rank = read.ranks[index];
      rank.negative = rank.negative || (read.red[index] && rules_.copies_of(-size_of(rank).value_or(0)) > 0);
    }
    return Done{};
  }

  static std::optional<int> size_of(const Rank& rank) {
    const auto size = rank.digits.empty() ? rank.value : parse_digits(rank.digits);
    return size && *size <= kMaxCardValue ? std::optional(static_cast<int>(*size)) : std::nullopt;
  }

  Result<Hand> separate(std::span<const Rank> ranks) const {
    std::vector<int> cards;
    for (const Rank& rank : ranks) {
      const std::optional<int> size = size_of(rank);
      if (!size) return not_in_deck((rank.negative ? "-" : "") + std::string(rank.digits));
      cards.push_back(rank.negative ? -*size : *size);
    }
    if (cards.size() > kMaxLiveCards)
      return refusal(messages::kTooManyCards, {std::to_string(cards.size()), std::to_string(kMaxLiveCards)});
    return arrange(rules_, cards);
  }

  Result<Hand> run_together(std::string_view piece, std::span<const Rank> ranks) const {
    const std::vector<Hand> hands = possible_hands(ranks, rules_);
    if (hands.size() == 1) return hands.front();
    if (hands.size() > 1)
      return refusal(messages::kAmbiguousHand,
                     {quote(folded_.typed(piece)), to_string(hands[0]), to_string(hands[1])});
    // No hand of these rules. Give the plainest reading, so that `admit` can say what is wrong with it.
    const auto is_card = [&](const Rank& rank) {
      const std::optional<int> size = size_of(rank);
      return rank.digits.size() <= 2 || (size && rules_.copies_of(*size) > 0);
    };
    if (std::all_of(ranks.begin(), ranks.end(), is_card)) return separate(ranks);
    std::vector<Rank> singles;
    for (const Rank& rank : ranks) {
      if (rank.digits.empty()) singles.push_back(rank);
      for (const char digit : rank.digits) singles.push_back({{}, digit - '0'});
    }
    if (singles.size() <= static_cast<std::size_t>(rules_.cards)) return separate(singles);
    return refusal(messages::kUnsplitHand, {quote(folded_.typed(piece)), std::to_string(rules_.cards)});
  }

  Error not_in_deck(std::string_view number) const {
    constexpr std::size_t kLongest = 24;
    const std::string shown = number.size() > kLongest ? quote(number) : std::string(number);
    const std::string least =
        std::to_string(has_negative_cards(rules_) || number.starts_with('-') ? -kMaxCardValue : 0);
    return outside_rules(
        say(messages::kNotACardValue, language_, {shown, least, std::to_string(kMaxCardValue)}));
  }

  Error refusal(const Message& message, std::initializer_list<std::string_view> values = {}) const {
    return bad_input(say(message, language_, values));
  }

  Folded folded_;
  const Rules& rules_;
  Language language_;
};

Error too_long(Language language) {
  return too_large(say(messages::kHandTooLong, language, {std::to_string(kMaxHandBytes)}));
}

}  // namespace

Result<Hand> parse_hand(std::string_view text, const Rules& rules, Language language) {
  if (text.size() > kMaxHandBytes) return too_long(language);
  return Reader(text, rules, language).hand();
}

Result<std::vector<Fraction>> parse_values(std::string_view text, const Rules& rules, Language language) {
  if (text.size() > kMaxHandBytes) return too_long(language);
  return Reader(text, rules, language).values();
}

}  // namespace make24
