// The rules of a game. data/README.md explains each one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "make24/hand.hpp"
#include "make24/language.hpp"
#include "make24/result.hpp"

namespace make24 {

inline constexpr int kMinCards = 2;
inline constexpr int kMaxCopies = 1000;
inline constexpr int kMaxTarget = 1'000'000'000;
inline constexpr std::int64_t kMaxPowerLimit = 1'000'000'000'000'000'000;
inline constexpr int kMaxFactorial = 20;
// With `factorial` or `roots`, no step's numerator or denominator may pass this.
inline constexpr std::int64_t kMaxStep = 1'000'000'000'000'000'000;

// `join` writes two cards side by side. It is a step of a hint or a round; a solution has the plain number.
enum class Operator : std::uint8_t { add, subtract, multiply, divide, power, factorial, root, join };
// Those that the `operators` rule can name. Each of the others has a rule of its own.
inline constexpr std::array kOperators{Operator::add, Operator::subtract, Operator::multiply,
                                       Operator::divide, Operator::power};

// As in ASCII text: "+", "!", "sqrt", and "||" for a join.
std::string_view to_string(Operator op);
// Whether it takes one value, as a factorial does.
bool is_unary(Operator op);
// Only for kOperators.
constexpr char symbol(Operator op) { return "+-*/^"[static_cast<int>(op)]; }
// Sets of operators are masks of these bits.
constexpr unsigned bit(Operator op) { return 1U << static_cast<unsigned>(op); }
inline constexpr unsigned kFourOperators =
    bit(Operator::add) | bit(Operator::subtract) | bit(Operator::multiply) | bit(Operator::divide);

enum class Use { all, any };
enum class Dedup { distinct, algebraic };
enum class Keep { all, one, none };
enum class Order { any, fixed };
enum class Draw { deck, independent };

struct DeckCard {
  int value;
  int copies;
  friend bool operator==(const DeckCard&, const DeckCard&) = default;
};

struct TargetRange {
  int first;
  int last;
  friend bool operator==(const TargetRange&, const TargetRange&) = default;
};

// Starts as the classic game.
struct Rules {
  std::vector<DeckCard> deck = classic_deck();  // ascending, each value once
  std::array<int, 3> faces{11, 12, 13};
  int cards = 4;
  std::vector<TargetRange> targets{{24, 24}};  // ascending, neither overlapping nor touching
  unsigned operators = kFourOperators;
  std::int64_t power_limit = 1'000'000'000;
  bool fractions = true;
  bool negatives = true;
  Use use = Use::all;
  Dedup dedup = Dedup::distinct;
  Keep keep = Keep::all;
  Order order = Order::any;
  Draw draw = Draw::deck;
  bool target_card = false;
  std::vector<int> aces{1};  // what the card 1 may be played as, ascending
  int factorial = 0;         // the largest n for which n! is a step; 0 for no factorials
  bool roots = false;
  bool join = false;
  std::optional<int> brackets;  // the most pairs that a solution may have; empty for any number
  bool left_to_right = false;   // `precedence = left-to-right`

  static std::vector<DeckCard> classic_deck();

  // Every operator that a step may use.
  unsigned allowed_operators() const {
    return operators | (factorial > 0 ? bit(Operator::factorial) : 0) | (roots ? bit(Operator::root) : 0) |
           (join ? bit(Operator::join) : 0);
  }
  bool allows(Operator op) const { return (allowed_operators() & bit(op)) != 0; }
  int copies_of(int value) const;
  bool has_target(int target) const;
  std::int64_t target_count() const;

  friend bool operator==(const Rules&, const Rules&) = default;
};

struct RuleText {
  std::string key;
  std::string value;
};

// A rule's name in its canonical spelling: "power-limit" for "Power_Limit".
std::string rule_key(std::string_view typed);
// Sets one rule from its text, such as ("deck", "1-10x2,25,50"). Letter case and spacing are free.
Status set_rule(Rules& rules, std::string_view key, std::string_view value);
// Every rule in its one canonical spelling, in the manual's order. `set_rule` reads each back.
std::vector<RuleText> describe(const Rules& rules);
// Refuses rules that contradict each other, such as five cards from a deck of four.
Status validate(const Rules& rules);

// Reads and validates the UTF-8 text of a rule file: a `rule = value` on each line.
Result<Rules> parse_rules(std::string_view text);

// A rule file that is built into the library.
struct Preset {
  std::string name;
  std::string summary;
  std::string text;
};

// By name. They come from data/rules, so a copy of lookup/ that was built without that folder has none.
std::vector<Preset> presets();
Result<Preset> find_preset(std::string_view name);
Result<Rules> preset_rules(std::string_view name);

// The cards as these rules hold them: in the order given under `order = fixed`, else ascending.
Result<Hand> arrange(const Rules& rules, std::span<const int> cards);
Hand arrange(const Rules& rules, const Hand& hand);
// The values that a card may be played as, ascending.
std::vector<int> readings(const Rules& rules, int card);
// Whether a minus sign may stand only between two parts or before a negative card. It is so under a fixed
// order, a limit on brackets or left to right, and where a card or target is negative, since a free sign
// would there solve what the table calls unsolvable.
bool strict_minus(const Rules& rules);

// Fails with ErrorCode::outside_rules, naming the rule, unless the deck can deal the hand.
Status admit(const Rules& rules, const Hand& hand, Language language = Language::en);
// The same for a target, and for both.
Status admit_target(const Rules& rules, int target, Language language = Language::en);
Status admit(const Rules& rules, const Hand& hand, int target, Language language = Language::en);
// The target of a check, a hint or a round that names none: the only one, else an error.
Result<int> only_target(const Rules& rules);
// That of a lookup: the only one, else 24 if it is one of them and targets are not dealt as cards.
Result<int> default_target(const Rules& rules);
// The number of ways to draw the hand from the deck.
std::int64_t deals(const Rules& rules, const Hand& hand);
// The same, with the target drawn too under `target-card = yes`. It is 0 for a puzzle that cannot be drawn.
std::int64_t deals(const Rules& rules, const Hand& hand, int target);

}  // namespace make24
