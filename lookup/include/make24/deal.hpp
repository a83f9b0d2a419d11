// Dealing and listing puzzles. The specification in data/ fixes the sequence of deals.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/filter.hpp"
#include "make24/game.hpp"
#include "make24/puzzle.hpp"
#include "make24/result.hpp"
#include "make24/rules.hpp"

namespace make24 {

// The most puzzles that one call returns, and that a dealer skips.
inline constexpr std::size_t kMaxListed = 1'000'000;
inline constexpr std::size_t kMaxSkipped = 100'000'000;

enum class Weighting { uniform, deck };  // `deck`: each puzzle as often as the real deck gives it
enum class Sort { none, difficulty };    // `difficulty`: easiest first, unsolvable last, ties as they came

struct DealOptions {
  PuzzleFilter filter;
  std::string seed;  // any text; the library has no randomness of its own
  // From 0 to 1, to the nearest millionth: the chance of an unsolvable puzzle, to which only the filter's
  // targets and cards apply. Empty is the natural chance. `filter.solvable = false` deals nothing else.
  std::optional<double> unsolvable_share = 0.0;
  Weighting weighting = Weighting::uniform;
  std::size_t skip = 0;    // puzzles to pass over first, such as a saved `Dealer::position`
  Sort sort = Sort::none;  // for `Dealer::take` and `list_puzzles`
  // A date, "2027-07-20". The dealer then gives that day's puzzle, and after it those of the following days.
  // None comes twice within as many days as there are puzzles that match.
  std::string day{};
};

// Sets one option from its text, such as ("level", "easy,medium"). lookup/README.md lists the keys.
Status set_option(DealOptions& options, std::string_view key, std::string_view value);

// The options and the puzzles that match them fix the sequence. No puzzle comes again until its pool is used
// up. A dealer keeps its game open, and is for one thread at a time.
class Dealer {
 public:
  // Fails with ErrorCode::empty_pool when no puzzle matches.
  static Result<Dealer> create(const Game& game, const DealOptions& options);

  Dealer(Dealer&& other) noexcept;
  Dealer& operator=(Dealer&& other) noexcept;
  ~Dealer();

  // Under `relative_levels`, a puzzle's level is the relative one.
  Result<Puzzle> next();
  // The next `count` puzzles, in the order that `sort` asks for.
  Result<std::vector<Puzzle>> take(std::size_t count);
  // How many puzzles have been skipped or dealt.
  std::size_t position() const;

 private:
  struct State;
  explicit Dealer(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

// At most `count` of the puzzles that match the filter: by hand and then target, or a pack's by number,
// unless they are sorted. Of the other options, only `skip` applies.
Result<std::vector<Puzzle>> list_puzzles(const Game& game, const DealOptions& options,
                                         std::size_t count = kMaxListed);

enum class Suit { spades, hearts, diamonds, clubs };
// The enumerator's own name.
std::string_view to_string(Suit suit);

// It has a rank and a suit if the deck is one of playing cards. Where that holds negative cards, they are
// red.
struct DealtCard {
  int value = 0;
  std::string rank;  // "A", "2" to "10", "J", "Q" or "K"
  std::optional<Suit> suit;
};
// "Q♦", or else the value.
std::string to_string(const DealtCard& card);

// The cards of a hand as they fall: shuffled, unless `order = fixed`. The seed and the hand fix the result,
// and with a dealer's seed the order is that of `Puzzle::fallen`.
std::vector<DealtCard> fall(const Rules& rules, const Hand& hand, std::string_view seed);

}  // namespace make24
