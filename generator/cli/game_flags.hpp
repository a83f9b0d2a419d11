// The game that `solve`, `check`, `hint` and `deal` play: a table's, or that of rules alone, with --live
// or with rule flags and no table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "make24/game.hpp"
#include "support/failure.hpp"

namespace make24::cli {

// --db, --live, --encoding and the rule flags.
std::vector<Flag> game_flags();

class ChosenGame {
 public:
  // `command` is its name. Throws Failure.
  ChosenGame(const Arguments& arguments, std::string command);

  const Arguments& arguments() const { return arguments_; }
  const Game& game() const { return game_; }
  const Rules& rules() const { return game_.rules(); }
  // With no table the hand decides how many cards there are and which, unless --cards or --deck says
  // otherwise.
  bool any_card_count() const { return game_.table() == nullptr && !arguments_.has("cards"); }
  // Refuses a puzzle that those flags exclude. A table refuses its own when it is asked.
  Status admit(const Hand& hand, int target, Language language = Language::en) const;

  // --target, which the game must have.
  std::optional<int> given_target() const;
  // That, or else the only target; `solve` may also take 24. Without one, the error points to --target.
  Result<int> usual_target() const;

  // The same command with --live, ready for a shell.
  std::string live_command() const { return "make24 " + command_ + " --live" + arguments_.line(); }

  // Throws Failure for an error. That gives `live_command` if the table's rules are the obstacle, and a game
  // without one takes so many cards.
  template <typename T>
  T or_explain(Result<T> result, std::size_t cards = kMinCards) const {
    if (!result && result.error().code == ErrorCode::outside_rules && game_.table() != nullptr &&
        cards >= kMinCards && cards <= kMaxLiveCards)
      throw Failure(result.error().message + ". This needs no table: " + live_command());
    return or_throw(std::move(result));
  }

 private:
  Game open() const;

  Arguments arguments_;
  std::string command_;
  Game game_;
};

}  // namespace make24::cli
